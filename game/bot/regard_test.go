package bot

import (
	"strings"
	"testing"

	"galacticdynasty/gd/game"
)

func (c *court) befriend(characters ...string) {
	for _, name := range characters {
		c.you.Rivalry.Memory(c.rivals[name].ID).Points = 40
	}
}

func (c *court) sign(a, b *game.Empire, kind game.TreatyKind) {
	until := c.Board.Day + 7
	a.Treaties = append(a.Treaties, game.Treaty{ID: b.ID, With: b.Ref(), Kind: kind, Stage: game.InForce, Until: until})
	b.Treaties = append(b.Treaties, game.Treaty{ID: b.ID, With: a.Ref(), Kind: kind, Stage: game.InForce, Until: until})
}

func TestARivalSaysWhyItRefusesATreaty(t *testing.T) {
	for _, test := range []struct {
		why, character string
		kind           game.TreatyKind
		setUp          func(c *court, rival *game.Empire)
	}{
		{"", "builder", game.Peace, func(*court, *game.Empire) {}},
		{"", "raider", game.TradePact, func(c *court, _ *game.Empire) { c.befriend("raider") }},
		{"", "spy", game.Alliance, func(c *court, rival *game.Empire) { c.you.Renown = c.Rules.Score(rival) / 2 }},
		{"broken your word", "builder", game.Peace, func(c *court, rival *game.Empire) {
			c.sign(c.you, rival, game.Peace)
			c.do(c.you, game.BreakTreaty{With: rival.Ref()})
			c.befriend("builder")
			c.you.Reputation = 100
		}},
		{"my demand", "raider", game.TradePact, func(c *court, rival *game.Empire) {
			c.do(rival, game.SendLetter{To: c.you.Ref(), Terms: game.Terms{Kind: game.TributeTerms, Until: c.Board.Day, Threat: true}})
		}},
		{"near winning", "builder", game.Peace, func(c *court, _ *game.Empire) { c.Board.NearWinner = c.you.Ref() }},
		{"that kind", "raider", game.Peace, func(c *court, _ *game.Empire) { c.befriend("raider") }},
		{"too small", "builder", game.Alliance, func(c *court, rival *game.Empire) { rival.Renown = c.Rules.Score(rival) }},
		{"only one treaty", "raider", game.TradePact, func(c *court, rival *game.Empire) { c.sign(rival, c.rivals["trader"], game.Peace) }},
		{"one of my kind", "raider", game.TradePact, func(c *court, _ *game.Empire) { c.sign(c.you, c.rivals["spy"], game.Alliance) }},
		{"one of my kind", "conqueror", game.TradePact, func(c *court, _ *game.Empire) {
			c.do(c.rivals["spy"], game.Propose{To: c.you.Ref(), Kind: game.Alliance})
		}},
		{"worth nothing", "builder", game.Peace, func(_ *court, rival *game.Empire) { rival.Reputation = 0 }},
		{"as prey", "conqueror", game.TradePact, func(*court, *game.Empire) {}},
		{"all the treaties", "builder", game.Alliance, func(c *court, rival *game.Empire) {
			for _, other := range []string{"trader", "scientist", "spy"} {
				c.sign(rival, c.rivals[other], game.Peace)
			}
		}},
		{"not forgotten", "builder", game.Peace, func(c *court, rival *game.Empire) { // though it fades before the letter is written
			c.you.Rivalry.Memory(rival.ID).Points = c.Rules.Rivals.Foe
		}},
	} {
		t.Run(test.character+" "+test.why, func(t *testing.T) {
			c := loneCourt(t)
			rival := c.rivals[test.character]
			test.setUp(c, rival)
			c.you.Rivalry.Unsaid = nil
			c.do(c.you, game.Propose{To: rival.Ref(), Kind: test.kind})
			if signed := c.you.Bound(rival.Ref()); signed != (test.why == "") {
				t.Fatalf("signed: %v", signed)
			}
			if test.why == "" {
				return
			}
			c.dawn()
			if l := c.letter(rival, game.ItDeclined); !strings.Contains(l.Text, test.why) {
				t.Errorf("it wrote %q", l.Text)
			}
		})
	}
}

func huntersBound(s *game.State, e *game.Empire) (n int) {
	for _, rival := range computers(s) {
		if characterOf(rival).hunts() && e.Bound(rival.Ref()) {
			n++
		}
	}
	return n
}

func TestABeatenHunterDoesNotSueARulerWhoIsBoundToAnother(t *testing.T) {
	c := loneCourt(t)
	raider := c.rivals["raider"]
	raider.Persona.Temper = game.Craven
	c.sign(c.you, c.rivals["spy"], game.Alliance)
	c.beat(raider)
	c.dawn()
	c.letter(raider, game.YouWon)
}

// The ruler is liked by all, and lets proposals pile up before signing them.
func TestOneRulerCannotBindTheRaiderTheConquerorAndTheSpy(t *testing.T) {
	var signed int
	for seed := range uint64(20) {
		r := game.NewDynasty()
		r.Council = nil
		s, _ := newBoard(r)
		c := &court{State: s, t: t, dice: game.NewDice(seed, 1), now: opening, rivals: computers(s)}
		var err error
		if c.you, _, err = s.Found("Vega Union", c.dice, c.now); err != nil {
			t.Fatal(err)
		}
		hunters := []string{"raider", "conqueror", "spy"}
		for day := 2; day <= 8; day++ {
			c.you.Holdings, c.you.TotalTurns = c.rivals["builder"].Holdings, c.rivals["builder"].TotalTurns
			c.befriend(hunters...)
			c.now = c.now.AddDate(0, 0, 1)
			Dawn(s, 7, c.dice, c.now)
			if day < 5+int(seed%4) {
				continue
			}
			for _, name := range hunters {
				rival := c.rivals[name]
				if c.try(c.you, game.AnswerTreaty{From: rival.Ref(), Accept: true}) != nil {
					_ = c.try(c.you, game.Propose{To: rival.Ref(), Kind: characterOf(rival).Pacts[0]}) // most are refused
				}
			}
			if n := huntersBound(s, c.you); n > 1 {
				t.Fatalf("seed %d: %d are bound on day %d", seed, n, day)
			}
		}
		signed += huntersBound(s, c.you)
	}
	if signed == 0 {
		t.Error("no hunter ever signed")
	}
}
