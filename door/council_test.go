package door

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/council"
)

const tollBridge = `[toll]
title = "The toll at Brack"
speaker = "treasurer"
weight = 1000
text = "The ferrymen of {empire} want a toll."
default = 2
[[toll.answer]]
label = "Buy them out"
effects = ["credits -100%", "reputation +5"]
after = "They retire."
news = "{empire} buys a ferry."
[[toll.answer]]
label = "Swim"
effects = ["reputation -7"]
after = "It is cold."
`

// councilMorning is a board on the morning after Nova's first call, with every dilemma of the game's own already met.
func councilMorning(t *testing.T) *board {
	t.Helper()
	b := newBoard(t, "Amber Lantern BBS", "[game]\ncomputer_empires = 0\n")
	dir := b.galaxy.Config().DilemmasDir()
	must(t, os.Mkdir(dir, 0o755))
	must(t, os.WriteFile(filepath.Join(dir, "ours.toml"), []byte(tollBridge), 0o644))
	must(t, b.grow("Nova", "Vega Union", 10).Leave())
	b.edit("Vega Union", func(e *game.Empire) {
		for _, d := range council.BuiltIn() {
			e.Council.Met = append(e.Council.Met, game.Mark{ID: d.ID, Day: e.Day})
		}
	})
	b.time = b.time.Add(24 * time.Hour)
	return b
}

// toCouncil passes over the screens that open a call before the council's.
func (c *call) toCouncil() *call {
	c.t.Helper()
	c.press(" ")
	for range 8 {
		if _, there := c.stack.Top().(*councilScreen); !there {
			c.press(back)
		}
	}
	return c.shows("The toll at Brack")
}

func TestADilemmaCanBePutOffAndIsAnsweredOnce(t *testing.T) {
	for _, plain := range []bool{false, true} {
		b := councilMorning(t)
		first := b.call("Nova", plain).toCouncil().shows("ferrymen of Vega Union", "-610,000 credits, +5 reputation", "takes answer 2")
		first.press("\r").shows("Buy them out").press("l").shows("Your council is waiting: The toll at Brack").press("u")
		second := b.call("Nova", plain).press(" ").press("u").shows("Buy them out")
		first.press("1").shows("They retire.", "-610,000 credits", "still owed").press(" ").lacks("council is waiting")
		second.press("2").shows("already been settled")
		if e := b.empire("Vega Union"); e.Credits+e.Bank != 0 || e.Council.Arrears == 0 || e.Reputation < 55 {
			t.Errorf("credits %d, bank %d, arrears %d, reputation %d", e.Credits, e.Bank, e.Council.Arrears, e.Reputation)
		}
		first.press("u").shows("nothing more to ask").press("t").shows("Arrears")
	}
}

func TestADilemmaLeftAloneTakesItsDefault(t *testing.T) {
	b := councilMorning(t)
	b.call("Nova", false).toCouncil()
	b.time = b.time.Add(24 * time.Hour)
	c := b.call("Nova", false).press(" ")
	for range 8 {
		if !strings.Contains(c.frame().String(), "While you were away") {
			c.press(back)
		}
	}
	c.shows("The toll at Brack: the council chose")
}

func TestEveryDilemmaFitsTheScreenWithTheLongestNames(t *testing.T) {
	c := councilMorning(t).call("Nova", false).toCouncil()
	screen, e := c.stack.Top().(*councilScreen), c.empire
	e.Ruler.Name, e.Heirs[0].Name = "Quillon VIII", "Evander"
	e.Ruler.Virtue, e.Heirs[0].Virtue = 9, 9
	// The realm is huge and has nothing to spare, so that figures are long and every loss also costs credits.
	e.Holdings = game.Holdings{Planets: game.Planets{Urban: 900}, Goods: game.Goods{Food: 20_000, Ore: 5000, People: 45_000},
		Forces: game.Forces{Troops: 4000, Generals: 40, Fighters: 400, Stations: 400, Spies: 40}, Science: 5000}
	squash := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	for _, d := range council.BuiltIn() {
		m := d.Widest(&council.Realm{State: c.state, Empire: e})
		screen.matter, screen.ruling = m, nil
		speeches, frame := []string{`"` + m.Text + `"`}, squash(c.frame().String())
		answers, _ := screen.answers()
		for i, o := range m.Options {
			for _, line := range answers[i] {
				if ansi.Len(line) > ansi.Width || !strings.Contains(frame, strings.TrimSpace(squash(ansi.Strip(line)))) {
					t.Errorf("%s: there is no room for %q", d.ID, ansi.Strip(line))
				}
			}
			for _, u := range []*game.Upshot{&o.Sure, o.Won, o.Lost} {
				if u != nil {
					speeches = append(speeches, u.Aftermath)
				}
			}
		}
		for _, speech := range speeches {
			if lines := ansi.Wrap(speechWidth, speech); len(lines) > speechRows {
				t.Errorf("%s: %q takes %d lines", d.ID, speech, len(lines))
			}
		}
	}
}
