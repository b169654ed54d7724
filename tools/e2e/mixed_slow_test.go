//go:build slow

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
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
			two.Set("Realm 2", "troops=20000")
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

func TestABoardOnReleaseOneIsGivenLongerToBeHeard(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "season_days = 90\ncomputer_empires = 0\n", 3)
	old, upgraded := l.Node(3), l.Boards[:2]
	old.Found("Rook", "Iron Reach")
	l.Settle()
	pass := func(days int) {
		for range days {
			l.Clock.Advance(24 * time.Hour)
			l.Settle()
		}
	}
	warnings := func(b *rig.Board) string { return strings.Join(b.Status().Warnings, "\n") }
	for day := range 21 { // by the last of which it writes only weekly
		pass(1)
		for _, b := range l.Boards {
			sysopEqual(t, fmt.Sprint(b.Name, "'s warnings on day ", day+1), warnings(b), "")
		}
	}
	unheard := func(days int) {
		for range days {
			l.Clock.Advance(24 * time.Hour)
			for _, b := range []*rig.Board{l.Node(2), l.Node(1), l.Node(2)} {
				b.Run("maint")
				l.Carry()
			}
		}
	}
	unheard(9)
	for _, b := range upgraded {
		sysopEqual(t, b.Name+"'s warnings with one weekly packet lost", warnings(b), "")
	}
	unheard(8)
	for _, b := range upgraded {
		sysopSees(t, warnings(b), "node 3 has been silent for")
	}
}

func TestLettersFromReleaseOneCrossTheVerdict(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "season_days = 2\ncomputer_empires = 0\n", 2)
	one, old := l.Node(1), l.Node(2)
	one.Found("Nova", "Vega")
	old.Found("Rook", "Iron Reach")
	l.Settle()
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	write := func(words string) {
		call := old.Resume(rig.Caller{Alias: "Rook"})
		call.Write("Vega", words)
		call.Leave()
	}
	write("Unread words")
	l.Settle()
	write("Late words")
	l.Clock.Advance(24 * time.Hour)
	one.Run("maint")
	sysopSees(t, one.Run("seasons", "1"), "Its champion is")
	l.Settle()
	one.Found("Nova", "Vega Reborn")
	l.Clock.Advance(12 * time.Hour)
	l.Settle()
	sysopEqual(t, "letters for the new empire", one.Empire("Vega Reborn").UnreadMail, 2)
	sysopSees(t, one.Run("league", "status", "--json"), `"set_aside": 0`, `"warnings": []`)
}

func TestABoardOnReleaseOneHearsOfADisqualification(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "season_days = 3\ncomputer_empires = 0\n", 3)
	one, two, old := l.Node(1), l.Node(2), l.Node(3)
	for _, b := range l.Boards {
		b.Found("Rook", fmt.Sprint("Realm ", b.Node))
	}
	two.Set("Realm 2", "troops=20000")
	for range 5 {
		l.Settle()
		l.Clock.Advance(24 * time.Hour)
	}
	sysopSees(t, one.Run("league", "disqualify", "2", "Realm 2", "--season", "1"), "Its champion is Realm 1", "1.0.0")
	one.Run("league", "disqualify", "2")
	one.Run("league", "rename", "3", "Far", "Shore")
	l.Settle()
	sysopSees(t, old.Read("save/news.asc"), "has disqualified Realm 2", "is now the champion")
	sysopSees(t, old.Read("save/scores.html"), "<bdi>Realm 1</bdi>")
	sysopSees(t, old.Run("league", "status", "--json"), `"set_aside": 0`, `"warnings": []`)

	old.Upgrade()
	l.Settle()
	sysopSees(t, old.Run("seasons", "1"), "Its champion is Realm 1", "DQ  Realm 2")
	sysopEqual(t, "the boards", old.Run("league", "table"), one.Run("league", "table"))
	sysopSees(t, old.Run("league", "table"), "(disqualified)", "Far Shore")
}
