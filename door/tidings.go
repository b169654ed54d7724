package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
)

// openTidings opens what the caller must be told, if there is anything, over the screen that they are on.
// It takes one panel at a time; closing that brings the next.
func (v *visit) openTidings() {
	if !v.view.HasTidings || v.stack.Depth() == 0 || v.telling != nil && v.stack.Depth() >= v.tellingDepth {
		return
	}
	told, err := v.session.TakeTidings()
	if v.callerError(err) != nil || v.callerError(v.load()) != nil {
		return
	}
	switch {
	case told.SeasonEnd != nil:
		v.telling, v.toldOfSeason = v.seasonEnd(*told.SeasonEnd), true
	case len(told.Announcements) > 0:
		v.telling = v.announcements(told.Announcements)
	default:
		return // it was read on another line
	}
	v.stack.Go(ansi.Open(v.telling))
	v.tellingDepth = v.stack.Depth()
}

// tellAfterKey waits for a change of screen, and lets the title be.
func (v *visit) tellAfterKey(before ansi.Screen) {
	if v.stack.Depth() < v.tellingDepth {
		v.telling = nil
	}
	if top := v.stack.Top(); top != before && !isTitle(top) || v.onDashboard() {
		v.openTidings()
	}
}

// interrupt tells a caller who has pressed no key. One who is typing gets a line now, and the panel at their next screen.
func (v *visit) interrupt() {
	if !v.view.HasTidings {
		return
	}
	switch top := v.stack.Top(); top.(type) {
	case *title:
	case *widget.Editor, *widget.Form, *crestForm, *sendPanel, *systemFinder, *overMap:
		v.alert = waitingTidings
	default:
		if v.openTidings(); v.stack.Top() != top {
			v.interruptedAt = v.clock.now()
		}
	}
}

const waitingTidings = "There is an announcement. You will see it when you leave this screen."

func isTitle(s ansi.Screen) bool {
	_, is := s.(*title)
	return is
}

func (v *visit) announcements(list []galaxy.Announcement) ansi.Screen {
	if v.alert == waitingTidings {
		v.alert = ""
	}
	page := &widget.Text{Panel: widget.Panel{Title: "Hear this", Width: 66}}
	for i, a := range list {
		if i > 0 {
			page.Body = append(page.Body, "")
		}
		page.Body = append(page.Body, ansi.Accent(a.At.In(v.now().Location()).Format("Monday 2 January, 15:04")),
			ansi.Strong(a.Text))
	}
	return page
}
