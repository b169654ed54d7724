package console

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openBoards() ansi.Step {
	var s report.Status
	table := listPanel("Boards", 1, func() (report.List, error) {
		s = c.status
		return s.List(), nil
	})
	table.Intro = []string{c.status.Place()}
	table.Detail = func(row int) string {
		if err := s.Boards[row].OutboxErr; err != nil {
			return errorLine(err)
		}
		return "Outbox: " + cmp.Or(s.Boards[row].Outbox, "none; the live link carries its packets")
	}
	return ansi.Open(table)
}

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
	return &widget.Text{Panel: widget.Panel{Title: report.OneLine(p.Name), Width: 70}, Body: body, Keys: []widget.Item{
		{Key: 'R', Label: "Retry", Do: retry(p.ID)},
		{Key: 'A', Label: "Retry all", Do: retry()},
	}}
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

func (c *console) openOrders() ansi.Step {
	seat, off := c.status.Seat, ""
	if !seat.InLeague() {
		off = "This board is in no league."
	} else if !seat.Coordinates() {
		off = fmt.Sprintf("Only the coordinator, node %d, gives this order.", seat.CoordinatorNode())
	}
	menu := &widget.Menu{Panel: widget.Panel{Title: "Orders"}, Intro: []string{c.status.Place()}}
	for _, kind := range edit.OrderKinds() {
		menu.Items = append(menu.Items, widget.Item{Key: rune(strings.ToUpper(kind.Name)[0]), Label: kind.Summary, Off: off,
			Do: func() ansi.Step { return c.askOrder(kind) }})
	}
	menu.Items = append(menu.Items, widget.Item{Key: 'N', Label: "New season: reset the game", Do: func() ansi.Step {
		return ansi.Open(widget.Confirm("Reset", report.ResetQuestion(seat), func() ansi.Step {
			return ansi.Home().Then(resultPanel("Reset", c.afterChange(c.Game.Reset()),
				"A new season has begun. The old one is backed up."))
		}))
	}})
	return ansi.Open(menu)
}

func (c *console) askOrder(kind edit.OrderKind) ansi.Step {
	intro := fmt.Sprintf("Every board obeys this. The league plays %v.", c.status.Turns())
	return prompt(kind.Summary, intro, kind.Labels, func(answers []string) (ansi.Step, error) {
		order, done, err := kind.Parse(answers)
		if err == nil {
			err = c.afterChange(c.Game.Order(order))
		}
		return ansi.Home().Then(widget.Message("Order given", done)), err
	})
}
