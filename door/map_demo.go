package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
)

// closeNightKey ends the day at once, where Options.CloseNight allows it.
const closeNightKey = 'Z'

// demoMap is the screen that the demo opens with.
func (v *visit) demoMap() ansi.Screen {
	if v.CloseNight == nil || v.front == nil {
		return nil
	}
	v.setStatus(ansi.Warn("Demo:") + " press " + ansi.Key("S") + " and " + ansi.Key("Enter") + " to send forces, then " +
		ansi.Key(string(closeNightKey)) + " to close the night.")
	return v.frontierMap()
}

func (m *mapScreen) closeNight() ansi.Step {
	if err := m.callerError(m.CloseNight()); err != nil {
		return m.refuse(widget.Sentence(err))
	}
	m.reload()
	m.refresh()
	return ansi.Open(m.lastNight())
}
