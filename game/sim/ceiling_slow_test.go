//go:build slow && !race

package sim

import (
	"testing"

	"galacticdynasty/gd/game"
)

func TestManySeasonsStayFarBelowTheCeiling(t *testing.T) {
	proveDynastyCeiling(t, ceilingCases(30), 20)
	proveDynastyCeiling(t, []ceilingCase{
		{"a season extended to a year", game.NewDynasty, 365, []int64{15}},
		{"one that 1.0.0 began, extended to a year", game.Dynasty, 365, []int64{15}},
		{"500 turns a day", game.NewDynasty, 10, []int64{500}},
	}, 2)
	proveClassicCeiling(t, 40)
}
