package door

import (
	"galacticdynasty/gd/ansi"
)

// openingScreen is one of the screens that a call opens with.
type openingScreen struct {
	open   func() ansi.Screen // returns nil if there is nothing to show
	recurs bool               // it is offered again whenever the caller is on the dashboard
}

// opening lists what a call opens with after the title, in order.
func (v *visit) opening() []openingScreen {
	return []openingScreen{
		{open: v.demoMap},
		{open: v.unseenNights, recurs: true},
		{open: v.whileAway},
		{open: v.newRivalLetter, recurs: true},
		{open: v.morningCouncil},
	}
}

// continueOpening opens the next screen of the opening, if the caller is on the dashboard, and reports whether it did.
// Each is made only when its turn comes, so that one who hangs up early has missed nothing.
func (v *visit) continueOpening() bool {
	if !v.onDashboard() {
		return false
	}
	for i, next := range v.opening() {
		if i < v.opened && !next.recurs {
			continue
		}
		v.opened = max(v.opened, i+1)
		if screen := next.open(); screen != nil {
			v.stack.Go(ansi.Open(screen))
			return true
		}
	}
	return false
}

// skipOpening is for a ruler who has only just founded an empire, and so has missed nothing.
func (v *visit) skipOpening() {
	v.opened, v.nightShown = len(v.opening()), 0
	if v.nightIsNew() {
		v.nightShown = v.front.Map.Night
		_ = v.callerError(v.session.MarkNightsSeen(v.nightShown)) // at worst, the next call shows them
	}
}
