package door

import (
	"strings"
	"testing"

	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
)

func TestThePiratesMenuOpensOnTheAdvisedBand(t *testing.T) {
	b := newBoard(t, "Amber Lantern BBS", "")
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false)
	c.state.Board.Pirates = []game.Band{{Name: "Red Wolves"}, {Name: "Wolves"}}
	c.advice = advisor.Advice{Text: "Hunt the Red Wolves", Cure: advisor.CureAttack, Band: 0}
	menu := c.pirates().(*widget.Menu)
	menu.Load(menu)
	if menu.Start != menu.Items[0].Key {
		t.Errorf("it opens on %q, not on %q", menu.Start, menu.Items[0].Key)
	}
}

func TestARunOfTurnsGivesItsReasonOnce(t *testing.T) {
	for reason, cause := range map[string]func(*game.Empire){
		"Food is running out":       func(e *game.Empire) { e.Food, e.Planets.Food = 0, 0 },
		"Your protection has ended": func(e *game.Empire) { e.TotalTurns = 89 },
	} {
		b := classicBoard(t)
		b.grow("Nova", "Vega Union", 10)
		b.edit("Vega Union", cause)
		c := b.call("Nova", false).press("\rr").shows("Ran 1 turn")
		drawn := ""
		for line := range strings.Lines(c.frame().String()) {
			if !strings.Contains(line, "│") { // the box of notices has its own copy
				drawn += line
			}
		}
		if n := strings.Count(drawn, reason); n != 1 {
			t.Errorf("%q is given %d times in\n%s", reason, n, drawn)
		}
	}
}
