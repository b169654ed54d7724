package rig

import (
	"slices"
	"strings"
	"time"
)

// openingMarks has words from each screen in door/opening.go. Which of them a call meets depends on the dice and the date.
var openingMarks = []string{
	"Close the night", // the demo's map
	"LAST NIGHT",
	"While you were away",
	"[R]efuse   [L]ater", "[R]efuse or [L]ater", // a rival's letter with terms, drawn and plain
	"Press Enter to go on", // a rival's letter without
	"THE COUNCIL",
}

// InOpening reports whether a screen is one of those that a call may open with.
func InOpening(screen string) bool {
	return slices.ContainsFunc(openingMarks, func(mark string) bool { return strings.Contains(screen, mark) })
}

// OnDashboard reports whether a screen is the dashboard, with nothing of the opening over it.
func OnDashboard(screen string) bool { return strings.Contains(screen, "[Q]uit") && !InOpening(screen) }

// escapePause outlasts the time in which the door waits to see whether an Esc begins a longer key.
const escapePause = 300 * time.Millisecond

// PassOpening closes, unanswered, whatever the door opens by itself on the way to the dashboard.
// It uses Esc, which the dashboard ignores, so a key too many for a slow door does no harm.
func (c *Call) PassOpening() {
	c.t.Helper()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(escapePause) {
		arrived := false
		c.WaitUntil("the dashboard", func(screen string) bool {
			arrived = OnDashboard(screen)
			return arrived || InOpening(screen)
		})
		if arrived {
			return
		}
		c.Type("\x1b")
	}
	c.t.Fatalf("Esc does not lead to the dashboard. The screen:\n%s", c.Screen())
}
