package console

import (
	"path/filepath"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openFleets() ansi.Step {
	return ansi.Open(listPanel("Fleets away", 4,
		func() (report.List, error) { return report.Fleets(c.flights, c.Game.Now()), nil }))
}

func (c *console) openAside() ansi.Step {
	var packets []galaxy.Aside
	table := listPanel("Packets set aside", 3, func() (_ report.List, err error) {
		packets, err = c.Game.SetAside()
		return report.Aside(packets, c.Game.Now()), err
	})
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.packetPanel(packets[row])) }
	return ansi.Open(table)
}

func (c *console) packetPanel(p galaxy.Aside) *widget.Text {
	body := []string{ansi.Warn("Set aside: " + report.OneLine(p.Reason)), ""}
	if found, err := report.Inspect(filepath.Join(c.Game.AsideDir(), p.File), c.Game.Now()); err != nil {
		body = append(body, errorLine(err))
	} else {
		body = append(body, factLines(found.Facts)...)
	}
	retry := func(numbers ...int64) func() ansi.Step {
		return func() ansi.Step {
			if err := edit.Retry(c.Game, numbers); err != nil {
				return ansi.Swap(resultPanel("Retry", err))
			}
			return ansi.Swap(c.maintenancePanel())
		}
	}
	keys := []widget.Item{
		{Key: 'R', Label: "Retry", Do: retry(p.ID)},
		{Key: 'D', Label: "Discard", Do: func() ansi.Step { return c.discard(p.ID) }},
	}
	if len(c.status.Aside) > 1 {
		keys = append(keys, widget.Item{Key: 'A', Label: "Retry all", Do: retry()},
			widget.Item{Key: 'X', Label: "Discard all", Do: func() ansi.Step { return c.discard() }})
	}
	return &widget.Text{Panel: widget.Panel{Title: report.OneLine(p.Name), Width: 70}, Body: body, Keys: keys}
}

// discard takes the packets with these numbers, or with none given, all.
func (c *console) discard(numbers ...int64) ansi.Step {
	numbers, err := edit.OrAllAside(c.Game, numbers)
	if err != nil {
		return ansi.Open(resultPanel("Discard", err))
	}
	return c.confirm("Discard", report.DiscardQuestion(c.status.Seat, len(numbers)), func() ([]string, error) {
		return []string{"Discarded " + text.Count(int64(len(numbers)), "packet", "packets") + "."}, c.Game.Discard(numbers...)
	})
}

func (c *console) runMaintenance() ansi.Step { return ansi.Open(c.maintenancePanel()) }

func (c *console) maintenancePanel() *widget.Text {
	summary, err := c.Maintain()
	count := func(label string, n int) report.Fact {
		return report.Fact{Label: label, Value: ansi.Right(widget.Number(int64(n)), 7)}
	}
	body := factLines(report.Facts{count("Packets applied", summary.Applied), count("Forwarded", summary.Forwarded),
		count("Duplicates", summary.Duplicates), count("Ignored", summary.Ignored),
		count("Set aside", summary.SetAside), count("Sent", summary.Sent)})
	if left, _ := c.Game.SetAside(); len(left) > 0 { // the first screen reports a fault in reading
		body = append(body, "", ansi.Warn(text.Count(int64(len(left)), "packet is", "packets are")+" still set aside."))
	}
	if err != nil {
		c.Log.Error("maintenance failed", "error", err)
		body = append(body, "", errorLine(err))
	}
	return widget.Message("Maintenance", body...)
}
