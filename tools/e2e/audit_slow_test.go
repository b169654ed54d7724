//go:build slow

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestTheAuditWithABoardOnReleaseOne(t *testing.T) {
	t.Parallel()
	for _, released := range []int{1, 3} {
		t.Run(fmt.Sprint("node ", released), func(t *testing.T) {
			t.Parallel()
			l := rig.NewMixedLeague(t, 3, sealedGame, released)
			old, editor, reader := l.Node(released), l.Node(2), l.Node(4-released)
			old.Found("Rook", "Old Realm")
			editor.Found("Lyra", "New Realm")
			editor.Write("events.lua", "gd_set_food(500)\n")
			l.Settle()
			old.Set("Old Realm", "troops=999999999")
			editor.Set("New Realm", "troops=300")
			l.Settle()
			l.Clock.Advance(24 * time.Hour)
			l.Settle()

			for _, b := range []*rig.Board{old, reader} {
				sysopEqual(t, "the news of the edit", strings.Count(b.Read("save/news.asc"), "The sysop of "+editor.Name), 1)
				sysopSees(t, b.Run("league", "status", "--json"), `"set_aside": 0`)
				sysopSees(t, b.Run("scores", "--league"), "New Realm")
			}
			sysopSees(t, reader.Run("scores", "--league"), "(edited) "+editor.Name)
			sysopSees(t, unwrapped(reader.Run("league", "audit")),
				"Version 1.0.0 Turns does not say Edits does not say Restores does not say Script does not say Clock not ahead")
			b := auditOf(reader, released)
			sysopEqual(t, "the JSON", fmt.Sprint(b.TurnsPlayed, b.Edits, b.Script, b.Findings), "<nil> <nil> <nil> [{score Old Realm}]")
		})
	}
}

func TestABoardObeysTheBanOnScriptsOnceItUpgrades(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, sealedGame, 2)
	old := l.Node(2)
	old.Write("events.lua", "gd_set_food(500)\n")
	sysopSees(t, unwrapped(l.Node(1).Run("league", "scripts", "forbid")), "cannot obey until it upgrades", old.Name)
	l.Settle()
	sysopSees(t, old.Run("league", "status", "--json"), `"set_aside": 0`, `"warnings": []`)
	old.Upgrade()
	l.Settle()
	sysopSees(t, unwrapped(old.Run("check")), "has forbidden scripts")
	sysopEqual(t, "whether the script is disclosed", len(auditOf(l.Node(1), 2).Script.Hash), 64)
}

func TestASeasonThatReleaseOneBeganWithMoreTurnsAccusesNobody(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "turns_per_day = 300\ncomputer_empires = 4\n", 1, 2)
	for range 3 {
		l.Clock.Advance(24 * time.Hour)
		l.Settle()
	}
	l.Node(1).Run("league", "turns", "5", "45")
	l.Settle()
	for _, b := range l.Boards {
		b.Upgrade()
		l.Clock.Advance(24 * time.Hour)
		l.Settle()
		sysopSees(t, unwrapped(b.Run("league", "audit")), "kept no record", "No turns, clock, score or force is beyond the rules.")
	}
}
