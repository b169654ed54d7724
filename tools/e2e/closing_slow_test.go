//go:build slow

package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestAMemberOnReleaseOneIsToldScoresAndNotWaitedFor(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "season_days = 2\ncomputer_empires = 2\n", 3)
	one, two, old := l.Node(1), l.Node(2), l.Node(3)
	old.Found("Rook", "Iron Reach")
	old.Set("Iron Reach", "troops=1000000")
	two.Found("Nova", "Vega Union")
	two.Set("Vega Union", "troops=500000")
	l.Settle()
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	sysopSees(t, two.Run("league", "status"), "Night 1 is resolved")
	// The other two hear what the night did to each other's scores with the next report. The old board gets none.
	for _, b := range []*rig.Board{one, two} {
		sysopEqual(t, b.Name+"'s scores on the old board", scoresOfNode(t, old, b.Node), scoresOfNode(t, b, b.Node))
		sysopEqual(t, "the old board's scores on "+b.Name, scoresOfNode(t, b, old.Node), scoresOfNode(t, old, old.Node))
	}

	l.Clock.Advance(24 * time.Hour)
	one.Run("maint")
	sysopSees(t, one.Run("league", "status"), "provisional", "It waits for "+two.Name+", until")
	l.Carry()
	two.Run("maint")
	l.Carry()
	one.Run("maint")
	// Iron Reach has the best score, but its board is no side on the Frontier.
	sysopSees(t, one.Run("seasons", "1"), "Its champion is Vega Union", "Iron Reach", "It could win no title")
	l.Settle()
	sysopSees(t, old.Read("save/news.asc"), "Vega Union of "+two.Name+" won")
}

// scoresOfNode is what a board believes of one node's empires.
func scoresOfNode(t *testing.T, b *rig.Board, node int) map[string]int64 {
	t.Helper()
	scores := map[string]int64{}
	for _, row := range b.LeagueScores() {
		if row.Node == node {
			scores[row.Empire] = row.Score
		}
	}
	if len(scores) == 0 {
		t.Errorf("%s lists no empire of node %d", b.Name, node)
	}
	return scores
}

func TestNoNightClosesUnderACoordinatorOnReleaseOne(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "season_days = 2\ncomputer_empires = 0\n", 1)
	two := l.Node(2)
	two.Found("Rook", "Iron Reach")
	l.Settle()
	l.Clock.Advance(48 * time.Hour)
	two.Run("maint")
	if status := two.Run("league", "status"); strings.Contains(status, "Night") || strings.Contains(status, "verdict") {
		t.Errorf("the member closes nights by itself:\n%s", status)
	}
	l.Settle()
	sysopSees(t, two.Read("save/news.asc"), "Iron Reach of "+two.Name+" won")
}
