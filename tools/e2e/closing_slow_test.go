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
	l.Settle()
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	sysopSees(t, two.Run("league", "status"), "Night 1 is resolved")
	for _, b := range []*rig.Board{two, old} {
		sysopEqual(t, b.Name+"'s table", leagueRows(b), leagueRows(one))
	}

	l.Clock.Advance(24 * time.Hour)
	one.Run("maint")
	sysopSees(t, one.Run("league", "status"), "provisional", "It waits for "+two.Name+", until")
	l.Carry()
	two.Run("maint")
	l.Carry()
	one.Run("maint")
	sysopSees(t, one.Run("seasons", "1"), "Its champion is Iron Reach")
	l.Settle()
	sysopSees(t, old.Read("save/news.asc"), "Iron Reach of "+old.Name+" won")
}

func leagueRows(b *rig.Board) string {
	return strings.Join(strings.Fields(b.Run("scores", "--league", "--json")), " ")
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
