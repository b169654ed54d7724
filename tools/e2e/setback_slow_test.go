//go:build slow

package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// It follows docs/troubleshooting.md, first beside release 1.0.0 and then after its upgrade.
func TestRestoreBesideABoardThatUpgrades(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, sealedGame, 2)
	one, two := l.Node(1), l.Node(2)
	one.Found("Vega", "Vega Union")
	two.Found("Orion", "Orion Reach")
	one.Set("Vega Union", "troops=10000", "planets.urban=50")
	two.Set("Orion Reach", "troops=1000", "planets.urban=20")
	l.Settle()
	// aidAndRestore gives aid that the backup does not know of, and returns what gd restore says.
	aidAndRestore := func() string {
		backup := strings.TrimSpace(one.Run("backup"))
		c := one.Resume(rig.Caller{Alias: "Vega"})
		c.Type("psOrion\r0\r0\r100\r0\r0\ry")
		rig.Eventually(t, "the aid to leave", func() bool { return one.Empire("Vega Union").FleetsAway == 1 })
		c.Leave()
		l.Settle()
		l.Clock.Advance(time.Hour)
		return one.Run("restore", backup, "--yes")
	}
	expect := func(what, output, text string, troops int64) {
		t.Helper()
		l.Settle()
		sum := one.Empire("Vega Union").Troops + two.Empire("Orion Reach").Troops
		if !strings.Contains(output, text) || sum != troops {
			t.Fatalf("%s: %d troops, want %d, and %q in:\n%s", what, sum, troops, text, output)
		}
	}

	expect("beside 1.0.0", aidAndRestore(), "node 2, "+two.Name+", cannot replay", 11_100)
	one.Set("Vega Union", "troops=9900")

	two.Upgrade()
	two.Set("Orion Reach", "planets.urban=21") // its next scores state its level
	l.Settle()
	output := aidAndRestore()
	if refused := one.Try("league", "turns", "20", "0"); !strings.Contains(refused.Stderr, "heard from "+two.Name) {
		t.Errorf("an order before the members were heard: %v", refused)
	}
	expect("after the upgrade", output, "has yet to come back from "+two.Name, 11_000)
	expect("gd check", one.Run("check"), "have given back 1 dealing", 11_000)
	one.Run("league", "turns", "20", "0")
}
