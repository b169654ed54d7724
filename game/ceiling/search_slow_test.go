//go:build slow && !race

package ceiling_test

import (
	"slices"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/ceiling"
	"galacticdynasty/gd/game/search"
	"galacticdynasty/gd/game/sim"
)

// A plan is searched for each length of season, since the best for a short one is what comes nearest early in a long one.
func TestTheBestPlansFoundStayFarBelowTheCeiling(t *testing.T) {
	for name, newRules := range map[string]func() *game.Rules{"new rules": game.NewDynasty, "the rules of 1.0.0": game.Dynasty} {
		for _, days := range []int64{3, 10, 30} {
			rules := newRules()
			rules.Season.Days = days
			table := sim.Table{Rules: rules, Computers: bot.Characters()}
			found := search.Run(search.Config{Table: table, Seasons: 1, Seed: 1, Done: func(played int) bool { return played >= 500 }})
			best := slices.Max(sim.PlaySeeds(40, sim.ReportedSeed, func(seed uint64) int64 { return table.Play(&found.Plan, seed).Score }))
			highest := ceiling.Score(rules, ceiling.Span{Days: days, Turns: days * rules.TurnsPerDay})
			t.Logf("%s, %d days: %d of %d", name, days, best, highest)
			if 3*best > highest {
				t.Errorf("%s, %d days: that is over a third of the ceiling", name, days)
			}
		}
	}
}
