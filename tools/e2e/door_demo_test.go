package e2e

import (
	"os"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestTheDemoFliesAnArmadaAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	for rules, attack := range map[string]string{"dynasty": "ai", "classic": "a"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			b := rig.NewBoard(t, "")
			b.Env = []string{"TMPDIR=" + b.Dir}
			c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "demo", "--rules", rules, "--hop", "50ms")
			c.Resume()
			c.WaitFor("Mail from Draco Hold")
			c.Press(attack+"Draco\r", "against Draco Hold")
			report := map[string]string{"dynasty": "You lost", "classic": "sent        lost"}[rules]
			c.Press("\r\r\ry", report) // the report opens by itself
			c.Press("xd", "Iron Reach")
			c.Leave()
			if left, _ := os.ReadDir(b.Dir); len(left) > 0 {
				t.Errorf("the demo left %v", left)
			}
		})
	}
}

func TestTheDemoOpensInASiegeThatThreeKeysBreak(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	b.Env = []string{"TMPDIR=" + b.Dir}
	c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "demo")
	c.WaitFor("Welcome back")
	c.Press("\r", "It falls if beaten")
	c.Press("s", "to break the siege")
	c.Press("\r", "Ordered to")
	c.Press("z", "the siege of")
	c.Press("m", "Night 6 closes")
	c.Leave()
}
