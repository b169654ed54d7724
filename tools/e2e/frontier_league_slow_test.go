//go:build slow

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// frontierSides returns the night that a board's map is of, and each side with its crowns and systems.
func frontierSides(t *testing.T, b *rig.Board) (int64, []string) {
	t.Helper()
	g := b.Open()
	h, err := g.Frontier()
	if closeErr := g.Close(); err != nil || closeErr != nil || h == nil {
		t.Fatalf("%s has no map: %v, %v", b.Name, err, closeErr)
	}
	var sides []string
	for _, side := range h.Sectors[0].Sides {
		sides = append(sides, fmt.Sprint(side.Name, side.Crowns, side.Systems))
	}
	return h.Night, sides
}

func TestBoardsOnReleaseOneAreNoSideUntilTheyUpgrade(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "season_days = 4\ncomputer_empires = 1\n", 2, 3)
	one, upgrades, stays := l.Node(1), l.Node(2), l.Node(3)
	one.Found("Rook", "Home Realm")
	stays.Found("Rook", "Old Realm")
	stays.Set("Old Realm", "troops=1000000")
	pass := func(days int) {
		for range days {
			l.Clock.Advance(24 * time.Hour)
			l.Settle()
		}
	}
	pass(2)
	sysopSees(t, one.Run("league", "status"), "no side on the Frontier: "+upgrades.Name)
	_, sides := frontierSides(t, one)
	sysopEqual(t, "sides", len(sides), 1)

	upgrades.Upgrade()
	l.Settle()
	pass(1)
	night, sides := frontierSides(t, one)
	sysopEqual(t, "sides after an upgrade", len(sides), 2)
	sysopEqual(t, "the upgraded board's map", fmt.Sprint(frontierSides(t, upgrades)), fmt.Sprint(night, sides))

	pass(2)
	for _, b := range l.Boards {
		sysopSees(t, b.Run("league", "status"), "Season 2")
	}
	sysopSees(t, upgrades.Run("league", "status", "--json"), `"warnings": []`)
	sysopSees(t, one.Run("seasons", "1"), "Old Realm")
	if news := one.Read("save/news.asc"); strings.Contains(news, "Old Realm of "+stays.Name+" won") || !strings.Contains(news, " won") {
		t.Errorf("the title did not go to a side's ruler:\n%s", news)
	}
}
