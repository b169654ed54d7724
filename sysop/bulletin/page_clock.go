package bulletin

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Clock is how far the season has come. The page may be read days later, so all that it says has its date.
type Clock struct {
	Calendar game.Calendar
	Today    game.Day
	Hold     game.Hold
}

func (c Clock) html(m *markup) {
	label, figure, detail := c.words()
	m.line(`<div class="clock"><dt>%s</dt><dd class="big">%s</dd><dd>%s</dd>`, label, figure, detail)
	if pause, found := c.Calendar.PauseOn(c.Today); found {
		m.line(`<dd>%s</dd>`, pause.Describe(c.Today))
	}
	if days := c.Calendar.Days; days > 0 {
		m.line(`<dd class="gone" aria-hidden="true"><i style="width:%d%%"></i></dd>`, 100*(days-c.daysLeft())/days)
	}
	m.line(`</div>`)
}

// daysLeft counts today if it is played, as the Gazette does.
func (c Clock) daysLeft() int64 {
	return max(c.Calendar.Days-max(c.Calendar.Count(c.Today-1), 0), 0)
}

func (c Clock) words() (label, figure string, detail trusted) {
	today := c.Today.Date().Format("Mon 2 Jan")
	switch {
	case c.Hold.Kind == game.HoldGap:
		return "The season opens on", c.Hold.Until.Spoken(), "Play begins " + moment(c.Hold.Until.Start(c.Calendar.Zone))
	case c.Calendar.Days == 0:
		return "On " + today, fmt.Sprint("Day ", c.Calendar.Count(c.Today)), "This season has no closing date"
	}
	end, known := c.Calendar.End()
	switch {
	case c.Hold.Kind == game.HoldVerdict:
		return "On " + today, "Awaiting the verdict", "Closed " + deadline(end) + ". The tables are provisional"
	case c.Calendar.Over(c.Today):
		return "On " + today, "Overtime", "Due to end " + deadline(end) + ". Play goes on until the next season begins"
	}
	label, figure = "Time left on "+today, text.Count(c.daysLeft(), "day", "days")
	if !known {
		return label, figure, "The closing date follows the pause"
	}
	if c.Calendar.Over(c.Today + 1) {
		figure = "The last day"
	}
	return label, figure, "Ends " + deadline(end)
}
