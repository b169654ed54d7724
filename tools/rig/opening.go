package rig

import (
	"io"
	"strings"
	"time"
)

// OnDashboard reports whether a screen is the dashboard, which names this key only while nothing is open over it.
// The rig knows no other screen of the opening by its words: dice and date choose them, and an alert may cover any row.
func OnDashboard(screen string) bool { return strings.Contains(screen, "[Q]uit") }

const (
	// EscapePause outlasts the time in which the door waits to see whether an Esc begins a longer key.
	EscapePause = 300 * time.Millisecond
	// escapeRetry is when an unanswered Esc is sent again. The door drops a key that comes just as a screen opens by itself.
	escapeRetry = 2 * time.Second
)

// PassOpening waits for the answer to the last keys, and closes, unanswered, whatever then stands before the dashboard.
// It uses Esc, which closes every screen and which the dashboard ignores, so a key too many for a slow door does no harm.
func (c *Call) PassOpening() {
	c.t.Helper()
	c.await("the door's answer", func() bool { return len(c.raw) > c.typedAt || OnDashboard(c.view()) })
	var answered int // how much had come at the last Esc
	var sent time.Time
	for deadline := time.Now().Add(Patience); !c.reachesDashboard(EscapePause); {
		if time.Now().After(deadline) {
			c.t.Fatalf("Esc does not lead to the dashboard. The screen:\n%s", c.Screen())
		}
		if come := len(c.Raw()); come > answered || time.Since(sent) > escapeRetry {
			answered, sent = come, time.Now()
			// Type would begin a plain terminal's screen afresh, and lose a dashboard that has just come.
			_, _ = io.WriteString(c.keyboard, "\x1b") // a door that has left is reported at the deadline
		}
	}
}

func (c *Call) reachesDashboard(within time.Duration) bool {
	for timeUp := time.After(within); ; {
		c.mu.Lock()
		arrived := OnDashboard(c.view())
		c.mu.Unlock()
		if arrived {
			return true
		}
		select {
		case <-c.changed:
		case <-timeUp:
			return false
		}
	}
}
