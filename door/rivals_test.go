package door

import (
	"testing"

	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/game"
)

// pastLetters closes any rivals' letters that are on show.
func (c *call) pastLetters() *call {
	for {
		if _, reading := c.stack.Top().(*letterScreen); !reading {
			return c
		}
		c.press(back)
	}
}

// underThreat is a board on which a rival has demanded 20,000 credits of Vega Union.
func underThreat(t *testing.T) (b *board, rival string) {
	t.Helper()
	b = newBoard(t, "Amber Lantern BBS", "")
	var from *game.Empire
	must(t, b.grow("Nova", "Vega Union", 10).Check(func(s *game.State, _ *game.Empire) error {
		for _, e := range s.Empires.All() {
			if e.IsRival() {
				from = e
			}
		}
		return nil
	}))
	b.edit("Vega Union", func(e *game.Empire) {
		e.Rivalry.Letters = []game.RivalLetter{{ID: 1, Day: e.Day, From: from.Ref(), Signed: from.Signature(), Face: from.Persona.Face,
			Text:  "I have counted your guns. It did not take long. Send 20,000 credits, and I shall overlook you.",
			Terms: game.Terms{Kind: game.TributeTerms, Until: e.Day, Tribute: 20_000, Threat: true}}}
	})
	return b, from.Name
}

func (c *call) toLetter() *call {
	for range 5 {
		if _, reading := c.stack.Top().(*letterScreen); !reading {
			c.press("\r")
		}
	}
	return c.shows("counted your guns", "Tribute: answer today", "They attack tomorrow", "Silence counts as a refusal")
}

func TestADemandSaysWhereTheTributeWouldComeFrom(t *testing.T) {
	b, _ := underThreat(t)
	for want, purse := range map[string][2]int64{
		"You have 25,000.": {25_000, -9000}, "You have 21,000 with your savings.": {1000, 20_000},
		"borrow 15,000 of it.": {5000, -100}, "You can raise only 300 now.": {300, -1e9},
	} {
		b.edit("Vega Union", func(e *game.Empire) { e.Credits, e.Bank = purse[0], purse[1] })
		b.call("Nova", false).toLetter().shows("today and tomorrow.", want)
	}
}

func TestAThreatStaysOnTheDashboardUntilItIsMet(t *testing.T) {
	for _, plain := range []bool{false, true} {
		for answer, want := range map[string]string{"l": " attacks unless you meet its demand today.", "r": " means to attack you tomorrow.", "a": ""} {
			b, rival := underThreat(t)
			c := b.call("Nova", plain).toLetter().press(answer)
			for !c.onDashboard() {
				c.press(back)
			}
			if c.press("u1\r" + back); want == "" { // the council's reminder comes first
				c.lacks("attacks unless", "means to attack")
			} else {
				c.shows(rival + want)
			}
		}
	}
}

func TestTributeIsPaidWithOneKeyAndOnlyOnce(t *testing.T) {
	for _, plain := range []bool{false, true} {
		b, rival := underThreat(t)
		ours, theirs := b.empire("Vega Union").Credits, b.empire(rival).Credits
		b.call("Nova", plain).toLetter() // and hangs up
		c := b.call("Nova", plain).toLetter()
		c.press("a")
		if _, err := c.do(game.AnswerLetter{ID: 1, Accept: true}); err == nil {
			t.Error("it was paid twice")
		}
		e := b.empire("Vega Union")
		if e.Credits != ours-20_000 || b.empire(rival).Credits != theirs+20_000 || e.Threat() != nil {
			t.Errorf("%d credits became %d, with the threat %+v", ours, e.Credits, e.Threat())
		}
		page := c.describeRival(c.state, b.empire(rival), e, nil)
		page.portrait = c.picture(art.Portrait(page.face))
		c.resetScreens(c.title(), page)
		c.shows("You paid tribute", "Your tribute keeps them off")
	}
}
