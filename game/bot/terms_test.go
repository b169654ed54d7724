package bot

import (
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

// suedForPeace has a beaten, craven builder offer to pay for peace.
func suedForPeace(t *testing.T) (c *court, rival *game.Empire, l game.RivalLetter) {
	t.Helper()
	c = loneCourt(t)
	rival = c.rivals["builder"]
	rival.Persona.Temper = game.Craven
	c.beat(rival)
	c.dawn()
	had := wealth(rival)
	if l = c.letter(rival, game.ItSues); l.Terms.Purse <= 0 || !strings.Contains(l.Text, credits(l.Terms.Purse)) {
		t.Fatalf("no purse is named: %+v", l)
	}
	c.wantWealth(rival, had-l.Terms.Purse)
	return c, rival, l
}

func TestPeaceIsPaidForOnceHoweverItIsSigned(t *testing.T) {
	for _, byLetter := range []bool{true, false} {
		c, rival, l := suedForPeace(t)
		ours, theirs := wealth(c.you), wealth(rival)
		if byLetter {
			c.answer(l, true)
		} else {
			c.do(c.you, game.AnswerTreaty{From: rival.Ref(), Accept: true})
		}
		if c.try(c.you, game.AnswerLetter{ID: l.ID, Accept: true}) == nil || !c.you.Bound(rival.Ref()) || !rival.Bound(c.you.Ref()) {
			t.Errorf("it was answered twice, or not signed: %+v", c.you.Treaties)
		}
		c.wantReply(l, game.Accepted)
		c.wantWealth(c.you, ours+l.Terms.Purse)
		c.wantWealth(rival, theirs)
	}
}

func TestAPeaceNotTakenReturnsThePurseAndIsNotOfferedAgain(t *testing.T) {
	for _, reply := range []game.Reply{game.Refused, game.Lapsed} {
		c, rival, l := suedForPeace(t)
		ours, theirs := wealth(c.you), wealth(rival)
		rival.Credits, rival.Bank = theirs, 0 // so that no interest runs
		if reply == game.Refused {
			c.answer(l, false)
		}
		for range c.Rules.Rivals.PurseDays {
			c.dawn()
		}
		c.wantReply(l, reply)
		c.wantWealth(c.you, ours)
		c.wantWealth(rival, theirs+l.Terms.Purse)
		c.beat(rival)
		c.dawn()
		c.letter(rival, game.YouWon)
	}
}

// hired has the person take the builder's bounty on the raider.
func hired(t *testing.T) (c *court, patron, quarry *game.Empire, l game.RivalLetter) {
	t.Helper()
	c = loneCourt(t)
	patron, quarry = c.rivals["builder"], c.rivals["raider"]
	quarry.Rivalry.Memory(patron.ID).Points = -50
	if l = c.letter(patron, game.ItHires); l.Terms.Purse <= 0 || !l.Terms.Quarry.Is(quarry.Ref()) {
		t.Fatalf("not a bounty on the raider: %+v", l)
	}
	ours := wealth(c.you)
	c.answer(l, true)
	c.wantReply(l, game.Promised)
	c.wantWealth(c.you, ours)
	return c, patron, quarry, l
}

func TestABountyIsPaidForBeatingTheQuarryAndNobodyElse(t *testing.T) {
	c, patron, quarry, l := hired(t)
	c.beat(c.rivals["trader"])
	c.wantReply(l, game.Promised)
	for c.Board.Day < l.Terms.Until {
		c.dawn()
	}
	quarry.Renown = c.Rules.Score(c.you) // or it is too small for a person with so great a fleet
	together, theirs := wealth(c.you)+wealth(quarry), wealth(patron)
	c.beat(quarry)
	c.wantReply(l, game.Kept)
	c.wantWealth(c.you, together-wealth(quarry)+l.Terms.Purse)
	c.wantWealth(patron, theirs)
	if c.regard(patron) <= 0 {
		t.Errorf("regard is %d", c.regard(patron))
	}
	c.dawn()
	c.letter(patron, game.YouKept)
}

func TestAWinOverAMuchSmallerQuarryEarnsNoBounty(t *testing.T) {
	c, _, quarry, l := hired(t)
	c.you.Renown = c.Rules.Score(quarry) / 2
	c.beat(quarry)
	c.wantReply(l, game.Promised)
}

func TestABountyNotEarnedIsResentedUnlessTheQuarryHasGone(t *testing.T) {
	for _, reply := range []game.Reply{game.NotKept, game.Lapsed} {
		c, patron, quarry, l := hired(t)
		ours, theirs := wealth(c.you), wealth(patron)
		if reply == game.Lapsed {
			c.do(quarry, game.Abdicate{})
		}
		for c.Board.Day <= l.Terms.Until {
			c.dawn()
		}
		c.wantReply(l, reply)
		c.wantWealth(c.you, ours)
		c.wantWealth(patron, theirs+l.Terms.Purse)
		if resented := c.regard(patron) < 0; resented != (reply == game.NotKept) {
			t.Errorf("%s: regard is %d", reply, c.regard(patron))
		}
	}
}

func TestATradeLetterIsTheOfferItself(t *testing.T) {
	for _, reply := range []game.Reply{game.Accepted, game.Refused, game.Lapsed} {
		c := loneCourt(t)
		trader := c.rivals["trader"]
		trader.Sprockets, c.you.Sprockets = 100, 0
		_, each := c.PriceRange(game.Sprockets)
		c.do(trader, game.Offer{To: c.you.Ref(), Item: game.Sprockets, Count: 100, Each: each})
		l, ours := c.letter(trader, game.ItOffers), wealth(c.you)
		if !strings.Contains(l.Text, "100 sprockets") {
			t.Errorf("the goods are not named: %s", l.Text)
		}
		if reply != game.Lapsed {
			c.answer(l, reply == game.Accepted)
		}
		for c.Board.Day <= l.Terms.Until {
			c.dawn()
		}
		c.wantReply(l, reply)
		var bought int64
		if reply == game.Accepted {
			bought = 100
		}
		c.wantWealth(c.you, ours-bought*each)
		if c.you.Sprockets != bought || trader.Sprockets != 100-bought || len(c.you.Tenders) > 0 {
			t.Errorf("%s: %d and %d sprockets, and the offers %v", reply, c.you.Sprockets, trader.Sprockets, c.you.Tenders)
		}
	}
}

func TestAPurseGoesBackWhenThePersonsEmpireEnds(t *testing.T) {
	for _, bySysop := range []bool{false, true} {
		c, patron, _, l := hired(t)
		theirs := wealth(patron)
		if bySysop {
			c.Dissolve(c.you, c.now)
		} else {
			c.do(c.you, game.Abdicate{})
		}
		c.wantWealth(patron, theirs+l.Terms.Purse)
	}
}

func TestADemandEndsWhenNoAttackCanFollow(t *testing.T) {
	restart := func(c *court, e *game.Empire) {
		e.People = 0
		c.do(e, game.Restart{})
	}
	for name, event := range map[string]func(c *court, rival *game.Empire){
		"the rival leaves":        func(c *court, rival *game.Empire) { c.do(rival, game.Abdicate{}) },
		"the rival is deleted":    func(c *court, rival *game.Empire) { c.Dissolve(rival, c.now) },
		"the rival starts again":  restart,
		"the person starts again": func(c *court, _ *game.Empire) { restart(c, c.you) },
	} {
		for _, refused := range []bool{false, true} {
			c := loneCourt(t)
			rival := c.rivals["raider"]
			c.do(rival, game.SendLetter{To: c.you.Ref(),
				Terms: game.Terms{Kind: game.TributeTerms, Until: c.Board.Day, Tribute: 100, Threat: true}})
			if refused {
				c.answer(*c.you.Threat(), false)
			}
			if event(c, rival); c.you.Threat() != nil || c.you.Rivalry.Letters[0].Open() {
				t.Errorf("%s, and the demand stands: %+v", name, c.you.Rivalry.Letters[0])
			}
		}
	}
}

func TestAPatronWhoLeavesTakesBackAnOfferButPaysForAPromise(t *testing.T) {
	c, rival, l := suedForPeace(t)
	c.do(rival, game.Abdicate{})
	c.wantReply(l, game.Lapsed)

	c, patron, quarry, l := hired(t)
	c.do(patron, game.Abdicate{})
	quarry.Renown = 3 * c.Rules.Score(c.you) // large enough for full spoils
	c.beat(quarry)
	c.wantReply(l, game.Kept)
}
