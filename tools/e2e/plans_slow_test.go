//go:build slow

package e2e

import (
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestPlansCountExceptWithABoardOnReleaseOne(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "computer_empires = 0\nturns_in_protection = 0\n", 3)
	rook := rig.Caller{Alias: "Rook"}
	for i, name := range []string{"Vega", "Draco", "Lyra"} {
		l.Boards[i].Found(rook.Alias, name)
		l.Boards[i].Set(name, "troops=5000")
	}
	l.Settle()
	// Ten troops lose, so nobody is shielded from the next attack.
	raid := func(node int, target, sees, key string) {
		t.Helper()
		c := l.Node(node).Resume(rook)
		c.Press("ar"+target+"\r10\r\r\r", sees)
		c.Press(key, "on its way")
		c.HangUp()
		c.Wait()
		l.Settle()
	}
	report := func(node int, dispatch string, wants ...string) {
		t.Helper()
		c := l.Node(node).Resume(rook)
		c.Press("d"+dispatch+"\r", wants[0])
		sysopSees(t, strings.Join(strings.Fields(c.Screen()), " "), wants...)
		c.HangUp()
		c.Wait()
	}

	c := l.Node(2).Resume(rook)
	c.Press("ada", "Your posture is Ambush")
	c.Leave()
	raid(1, "Draco", "Prowl", "p")
	report(1, "by Draco", "You lost", "found the ambush first")
	report(2, "Vega raided", "You lost", "found the ambush first")

	raid(1, "Lyra", "Plans do not count there", "y")
	report(1, "by Lyra", "Plans and postures did not count", "Escape: Lyra routs Vega")
	report(3, "Vega raided", "Escape: Lyra routs Vega")
	raid(3, "Draco", "Launch the armada?", "y")
	report(2, "Lyra raided", "Plans and postures did not count")
	report(3, "by Draco", "Escape: Draco routs Lyra")
	for _, b := range l.Boards {
		sysopSees(t, b.Run("league", "status", "--json"), `"set_aside": 0`)
	}

	l.Node(3).Upgrade()
	l.Settle()
	raid(2, "Lyra", "Prowl", "f")
	report(2, "by Lyra", "You lost", "Draco Flank")
}
