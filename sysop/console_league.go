package sysop

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
)

func (c *console) openBoards() ansi.Step {
	var s leagueStatus
	table := listPanel("Boards", noBoards, 1, func() ([][]string, error) {
		s = c.status
		return s.rows(c.app), nil
	})
	table.Intro = []string{c.status.place()}
	table.Detail = func(row int) string {
		if err := s.boards[row].OutboxErr; err != nil {
			return faultLine(err)
		}
		return "Outbox: " + cmp.Or(s.boards[row].Outbox, "none; the live link carries its packets")
	}
	return ansi.Open(table)
}

func (c *console) openFleets() ansi.Step {
	return ansi.Open(listPanel("Fleets away", noFleets, 4, func() ([][]string, error) { return c.fleetRows(c.game) }))
}

func (c *console) openAside() ansi.Step {
	var packets []galaxy.Aside
	table := listPanel("Packets set aside", nothingAside, 3, func() (rows [][]string, err error) {
		packets, err = c.game.SetAside()
		return c.asideRows(packets), err
	})
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.packetPanel(packets[row])) }
	return ansi.Open(table)
}

func (c *console) packetPanel(p galaxy.Aside) *widget.Text {
	body := []string{ansi.Warn("Set aside: " + oneLine(p.Reason)), ""}
	if found, err := explainPacket(readStart(filepath.Join(c.game.AsideDir(), p.File), maxPacket)); err != nil {
		body = append(body, faultLine(err))
	} else {
		body = append(body, factLines(found.facts)...)
	}
	retry := func(numbers ...int64) func() ansi.Step {
		return func() ansi.Step {
			if err := markForRetry(c.game, numbers); err != nil {
				return ansi.Swap(outcome("Retry", err))
			}
			return ansi.Swap(c.maintenancePanel())
		}
	}
	return &widget.Text{Panel: widget.Panel{Title: oneLine(p.Name), Width: 70}, Body: body, Keys: []widget.Item{
		{Key: 'R', Label: "Retry", Do: retry(p.ID)},
		{Key: 'A', Label: "Retry all", Do: retry()},
	}}
}

func (c *console) runMaintenance() ansi.Step { return ansi.Open(c.maintenancePanel()) }

func (c *console) maintenancePanel() *widget.Text {
	summary, err := c.maintain(c.game, nil)
	count := func(label string, n int) fact { return fact{label, ansi.Right(widget.Number(int64(n)), 7)} }
	body := factLines(facts{count("Packets applied", summary.Applied), count("Forwarded", summary.Forwarded),
		count("Duplicates", summary.Duplicates), count("Ignored", summary.Ignored), count("Set aside", summary.SetAside), count("Sent", summary.Sent)})
	if err != nil {
		c.log.Error("maintenance failed", "error", err)
		body = append(body, "", faultLine(err))
	}
	return widget.Message("Maintenance", body...)
}

func (c *console) openOrders() ansi.Step {
	seat, off := c.status.Seat, ""
	if !seat.InLeague() {
		off = "This board is in no league."
	} else if !seat.Coordinates() {
		off = "Only the coordinator, node 1, gives this order."
	}
	menu := &widget.Menu{Panel: widget.Panel{Title: "Orders"}, Intro: []string{c.status.place()}}
	for _, kind := range orderKinds() {
		menu.Items = append(menu.Items, widget.Item{Key: rune(strings.ToUpper(kind.name)[0]), Label: kind.summary, Off: off,
			Do: func() ansi.Step { return c.askOrder(kind) }})
	}
	menu.Items = append(menu.Items, widget.Item{Key: 'N', Label: "New season: reset the game", Do: func() ansi.Step {
		return ansi.Open(widget.Confirm("Reset", resetQuestion(seat), func() ansi.Step {
			return ansi.Home().Then(outcome("Reset", c.published(c.game.Reset()), "A new season has begun. The old one is backed up."))
		}))
	}})
	return ansi.Open(menu)
}

func (c *console) askOrder(kind orderKind) ansi.Step {
	intro := fmt.Sprintf("Every board obeys this. The league plays %v.", c.status.turns())
	return prompt(kind.summary, intro, kind.labels, func(answers []string) (ansi.Step, error) {
		order, done, err := kind.parse(answers)
		if err == nil {
			err = c.published(c.game.Order(order))
		}
		return ansi.Home().Then(widget.Message("Order given", done)), err
	})
}

// published takes the outcome of a change, and brings the bulletins up to date with it.
func (c *console) published(err error) error {
	if err == nil {
		if err := c.writeBulletins(c.game); err != nil {
			c.log.Error("bulletins not written", "error", err)
		}
	}
	return err
}
