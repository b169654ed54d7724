package console

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) calendarOrders() []widget.Item {
	s := c.status
	items := []widget.Item{{Key: 'P', Label: "Pause the league, from tomorrow", Do: c.pause, Off: off(c.bars.Pause)}}
	if _, paused := s.Calendar.PauseOn(s.Today); paused {
		items[0].Label = "Change the day that the pause ends"
		items = append(items, widget.Item{Key: 'R', Label: "Resume play", Do: c.resume, Off: off(c.bars.Calendar)})
	}
	if days := s.Rules.Season.Days; days > 0 && days < config.MaxSeasonDays {
		items = append(items, widget.Item{Key: 'E', Label: "Extend the season", Do: c.extend, Off: off(c.bars.Calendar)})
	}
	return items
}

// calendarChanged says where an order has left the season.
func (c *console) calendarChanged(calendar game.Calendar, err error) ([]string, error) {
	return []string{report.Calendar(calendar, c.status.Today), "The callers of every board will be told."}, err
}

func (c *console) pause() ansi.Step {
	const openEnded = "when I say"
	const intro = "Callers can look and write, but not play, and the season ends that much later. " +
		"Give the day that play resumes as year-month-day, or press Enter to decide later."
	return c.ask("Pause", intro, widget.Field{Label: "Play resumes", Length: 12, Default: openEnded}, func(date string) ([]string, error) {
		if date == openEnded {
			date = ""
		}
		until, err := edit.ResumingDay(date)
		if err != nil {
			return nil, err
		}
		return c.calendarChanged(c.Game.Pause(until))
	})
}

func (c *console) resume() ansi.Step {
	const question = "End the pause? Play resumes at once, or tomorrow if less than six hours of the league's day are left."
	return c.confirm("Resume", question, func() ([]string, error) { return c.calendarChanged(c.Game.Resume()) })
}

func (c *console) extend() ansi.Step {
	intro := report.Calendar(c.status.Calendar, c.status.Today) + " A season cannot be shortened again."
	return c.ask("Extend", intro, widget.Field{Label: "Days to add", Length: 5}, func(answer string) ([]string, error) {
		days, err := edit.WholeNumber("the number of days", answer, 1, config.MaxSeasonDays-c.status.Rules.Season.Days)
		if err != nil {
			return nil, err
		}
		return c.calendarChanged(c.Game.Extend(days))
	})
}
