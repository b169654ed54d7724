package e2e

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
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
	for name, env := range map[string][]string{
		"at noon":                 nil,
		"just before midnight":    {"GD_NOW=2030-06-30T23:59:59Z"},
		"as the clocks are moved": {"GD_NOW=2030-03-11T05:10:00Z", "TZ=CST6CDT,M3.2.0,M11.1.0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := rig.NewBoard(t, "")
			b.Env = append(env, "TMPDIR="+b.Dir)
			c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "demo", "--hop", "1h")
			c.WaitFor("Welcome back")
			c.Press("\r", "It falls if beaten")
			c.WaitUntil("tonight's number", nightCloses.MatchString)
			tonight, err := strconv.Atoi(nightCloses.FindStringSubmatch(c.Screen())[1])
			sysopMust(t, err)
			c.Press("s", "to break the siege")
			c.Press("\r", "Ordered to")
			c.WaitUntil("the system's name", orderedTo.MatchString)
			system := orderedTo.FindStringSubmatch(c.Screen())[1]
			c.Press("z", "LAST NIGHT")
			c.Press("m", fmt.Sprint("Night ", tonight+1, " closes"))
			c.Press("f"+system+"\r", "─ "+system+", ")
			c.WaitUntil("the siege to be over", func(screen string) bool {
				return strings.Contains(screen, " ours ─") && !strings.Contains(screen, "It falls if beaten")
			})
			c.Leave()
		})
	}
}

var (
	nightCloses = regexp.MustCompile(`Night (\d+) closes`)
	orderedTo   = regexp.MustCompile(`Ordered to (\w+):`)
)
