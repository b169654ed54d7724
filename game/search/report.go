package search

import (
	"fmt"

	"galacticdynasty/gd/game/sim"
)

// Goals judges the report.
func (r Report) Goals() []sim.Goal {
	return []sim.Goal{
		{Text: fmt.Sprintf("The best plan wins at most 40%%: %.1f%%", r.Record.Wins), Met: r.Record.Wins <= 40},
		{Text: fmt.Sprintf("It scores at most 1.2 times its best rival: %.2f", r.Record.OfBest/100), Met: r.Record.OfBest <= 120},
	}
}
