package door

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// openingScreen is one of the screens that a call opens with.
type openingScreen struct {
	open   func() ansi.Screen // returns nil if there is nothing to show
	recurs bool               // it is offered again whenever the caller is on the dashboard
}

// opening lists what a call opens with after the title, in order.
func (v *visit) opening() []openingScreen {
	return []openingScreen{
		{open: v.accession, recurs: true},
		{open: v.demoMap},
		{open: v.unseenNights, recurs: true},
		{open: v.weightyDispatches},
		{open: v.newRivalLetter, recurs: true},
		{open: v.morningCouncil},
	}
}

// weightyDispatches is whileAway, but a season with a council has enough to open with.
// There, a few harmless dispatches are left to the dashboard's box, which marks them as unread.
func (v *visit) weightyDispatches() ansi.Screen {
	const boxRows = lowerRows - frontierRows
	if v.rules.Council == nil || v.thread != nil || v.plain || v.view.Unread > boxRows {
		return v.whileAway()
	}
	missed, err := v.session.Unseen()
	weighty := func(d galaxy.StoredNotice) bool {
		if d.Battle == nil && d.Tone != game.Bad && v.lettersAwait(d.From) { // the letter comes next, and says the same
			return false
		}
		return d.Kind != game.Event || d.Tone == game.Bad || d.Ruling != nil
	}
	if err != nil || slices.ContainsFunc(missed, weighty) {
		return v.whileAway()
	}
	return nil
}

func (v *visit) lettersAwait(from game.Ref) bool {
	return slices.ContainsFunc(v.empire.Rivalry.Letters, func(l game.RivalLetter) bool { return !l.Read && l.Open() && l.From.Is(from) })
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
