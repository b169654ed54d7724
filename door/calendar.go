package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// dayLeft counts down to the day's end, which need not be the caller's midnight.
func (v *visit) dayLeft() string {
	now := v.view.Now
	return text.Countdown((game.DayOf(now) + 1).Start(now.Location()).Sub(now))
}

// season says how long is left, of the season and of the day.
func (v *visit) season() string {
	left, counted := v.state.DaysLeft()
	switch hold := v.view.Hold; {
	case hold.Holds() && hold.Until == game.DayOf(v.view.Now)+1:
		return ansi.Warn("Play opens in " + v.dayLeft())
	case hold.Holds() && hold.Until != 0:
		return ansi.Warn(fmt.Sprintf("Play opens in %d days", hold.Until-game.DayOf(v.view.Now)))
	case hold.Kind == game.HoldPause:
		return ansi.Warn("Paused")
	case hold.Holds():
		return ansi.Warn("The season has closed")
	case !counted:
		return "The day ends in " + v.dayLeft()
	case left == 0: // the end waits for a doubted clock, or for a coordinator's order
		return ansi.Warn("Overtime: the season is due to end")
	case left == 1:
		return ansi.Warn("The season ends in " + v.dayLeft())
	case v.state.Finale():
		return ansi.Warn(fmt.Sprintf("Finale: %d days, %s left today", left, v.dayLeft()))
	}
	return fmt.Sprintf("%d days left, today ends in %s", left, v.dayLeft())
}

// mustWait answers a key that plays while play is held. The advisor's line has the reason.
const mustWait = "That must wait until play opens."

// shut says why the screen behind a key of the dashboard is of no use now, if that is so.
func (d *dashboard) shut(key rune) string {
	if d.view.Hold.Holds() && strings.ContainsRune("BCAE", key) {
		return mustWait
	}
	if err := d.state.CanSpend(d.empire); err != nil && (key == 'B' || key == 'C') {
		return err.Error()
	}
	return ""
}
