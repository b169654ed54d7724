package door

import (
	"fmt"
	"time"

	"galacticdynasty/gd/game/text"
)

const (
	// longestCall is the most time that a BBS can mean. More is its way of saying "no limit".
	longestCall = 24 * time.Hour
	// lastMinutes is when the warnings begin, one a minute.
	lastMinutes = 3
	// warningTime is how long a warning stays before a key can dismiss it, so that one who is typing sees it.
	warningTime = 8 * time.Second
)

// clock keeps a caller's time limit and idleness.
type clock struct {
	now       func() time.Time
	deadline  time.Time // zero: none
	idleLimit time.Duration
	lastKey   time.Time
	// keyMinutes is the minutes that were left when a key last dismissed a warning.
	keyMinutes int64
	shown      string
}

func newClock(now func() time.Time, left, idleLimit time.Duration) clock {
	c := clock{now: now, idleLimit: idleLimit, lastKey: now()}
	if left > 0 && left <= longestCall {
		c.deadline = now().Add(left)
	}
	return c
}

func (c *clock) keyPressed() {
	c.lastKey = c.now()
	minuteBegan := c.deadline.Add(-time.Duration(c.minutes()) * time.Minute)
	if c.lastKey.Sub(minuteBegan) >= warningTime {
		c.keyMinutes = c.minutes()
	}
}

func (c *clock) short() bool { return !c.deadline.IsZero() && c.minutes() <= lastMinutes }

// minutes is the time left, rounded up, or 0 with no limit.
func (c *clock) minutes() int64 {
	if c.deadline.IsZero() {
		return 0
	}
	return max(1, int64((c.deadline.Sub(c.now())+time.Minute-1)/time.Minute))
}

func (c *clock) caption() string {
	if c.deadline.IsZero() {
		return ""
	}
	return fmt.Sprintf("%d min", c.minutes())
}

func (c *clock) idleLeft() time.Duration { return c.idleLimit - c.now().Sub(c.lastKey) }

func (c *clock) warning() string {
	if notice := min(time.Minute, c.idleLimit/2); c.idleLimit > 0 && c.idleLeft() <= notice {
		return fmt.Sprintf("Are you still there? Press a key within %.0f seconds to stay.", notice.Seconds())
	}
	if left := c.minutes(); c.short() && left != c.keyMinutes {
		return "Your time is nearly up: " + text.Count(left, "minute", "minutes") + " left."
	}
	return ""
}

// expired says why the visit must end, if it must.
func (c *clock) expired() string {
	switch {
	case !c.deadline.IsZero() && !c.now().Before(c.deadline):
		return "Your time is up."
	case c.idleLimit > 0 && c.idleLeft() <= 0:
		return "You were idle for too long."
	}
	return ""
}

// moved reports whether what the clock shows has changed since it was last asked.
func (c *clock) moved() bool {
	before := c.shown
	c.shown = c.caption() + c.warning()
	return c.shown != before
}
