//go:build slow

package e2e

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// Node 3 is the hub. One board is upgraded each day, and those left out end the season on release 1.0.0.
func TestALeagueUpgradesOneBoardAtATime(t *testing.T) {
	t.Parallel()
	for name, order := range map[string][]int{"old hub": {1, 2}, "old member": {3, 1}, "old coordinator": {2, 3}, "all": {2, 1, 3}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := rig.NewMixedLeague(t, 3, "season_days = 5\ncomputer_empires = 0\n", 1, 2, 3)
			one, two, hub := l.Node(1), l.Node(2), l.Node(3)
			one.Edit("gd.toml", `"out2"`, `"out3"`)
			two.Edit("gd.toml", `"out1"`, `"out3"`)
			hub.Write("gd.toml", hub.Read("gd.toml")+"\n[[league.link]]\nnode = 2\noutbox = \"out2\"\n")
			for _, folder := range []string{two.Path("out3"), hub.Path("out2")} {
				if err := os.Mkdir(folder, 0o755); err != nil {
					t.Fatal(err)
				}
			}
			for _, b := range l.Boards {
				b.Found("Rook", fmt.Sprint("Realm ", b.Node))
			}
			two.Set("Realm 2", "troops=1000000")
			for day := range 5 {
				if day < len(order) {
					l.Node(order[day]).Upgrade()
				}
				l.Settle()
				for _, b := range l.Boards {
					sysopEqual(t, b.Name+"'s table", fmt.Sprint(b.LeagueScores()), fmt.Sprint(one.LeagueScores()))
					sysopEqual(t, b.Name+"'s turns", b.Empire(fmt.Sprint("Realm ", b.Node)).TurnsLeft, one.Empire("Realm 1").TurnsLeft)
				}
				l.Clock.Advance(24 * time.Hour)
			}
			l.Settle()
			for _, b := range l.Boards {
				sysopSees(t, b.Read("save/news.asc"), "Realm 2 of "+two.Name+" won")
				if b == one && !slices.Contains(order, 1) {
					continue // release 1.0.0 sets aside the scores that cross its reset
				}
				sysopSees(t, b.Run("league", "status", "--json"), `"set_aside": 0`, `"warnings": []`)
			}
		})
	}
}
