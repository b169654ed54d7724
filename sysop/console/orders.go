package console

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openOrders() ansi.Step {
	return ansi.Open(menuPanel("Orders", func() ([]string, []widget.Item) {
		return []string{c.status.Place() + " " + report.Season(c.status.Settings) + "."}, c.orders()
	}))
}

// orders leaves out those that this board can never give, and dims those that must wait.
func (c *console) orders() (items []widget.Item) {
	s := c.status
	switch {
	case s.Sealed() && s.Seat.Coordinates():
		items = append(items, widget.Item{Key: 'I', Label: "Invite and admit boards", Do: c.openInvitations, Off: off(c.bars.Any)},
			widget.Item{Key: 'D', Label: "Disqualify or pardon", Do: c.openRulings, Off: off(c.bars.Any)}, c.scriptsOrder())
		items = append(items, c.calendarOrders()...)
	case s.Sealed() && s.Succession.Deputy.Node == s.Seat.Node:
		return []widget.Item{{Key: 'T', Label: "Take the league over", Do: c.takeOver, Off: off(c.Game.MayTakeOver(false))}}
	case s.Sealed():
		return nil
	}
	for _, kind := range edit.OrderKinds() {
		// A board is removed under Boards, where it can be picked.
		if s.Seat.Coordinates() && kind.FitsFormat(s.Seat.Format) && kind.Name != "remove" {
			items = append(items, widget.Item{Key: rune(strings.ToUpper(kind.Name)[0]), Label: kind.Summary, Off: off(c.orderBar()),
				Do: func() ansi.Step { return c.askOrder(kind) }})
		}
	}
	return append(items, widget.Item{Key: 'N', Label: "New season: reset the game", Off: off(c.bars.Any), Do: func() ansi.Step {
		return c.confirm("Reset", report.ResetQuestion(s.Seat), func() ([]string, error) {
			return []string{"A new season has begun. The old one is backed up."}, c.Game.Reset()
		})
	}})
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

func (c *console) takeOver() ansi.Step {
	before := c.status.Succession
	return c.confirm("Take over", report.TakeOverQuestion(before), func() ([]string, error) {
		if _, err := c.Maintain(); err != nil { // word from the coordinator may lie in the inbox
			c.Log.Error("maintenance failed", "error", err)
		}
		return []string{report.TakenOver(before)}, c.Game.TakeOver(false)
	})
}

func (c *console) openAnnouncements() ansi.Step {
	field := widget.Field{Label: "Words", Length: game.MaxAnnouncement}
	here := func() ansi.Step {
		return c.ask("Tell callers", "Every caller of this board sees it at their next screen.", field, func(words string) ([]string, error) {
			return report.Announced(nil), c.Game.Announce(words)
		})
	}
	if !c.status.Sealed() || !c.status.Seat.Coordinates() {
		return here()
	}
	everywhere := func() ansi.Step {
		return c.ask("Tell the league", "Each board's callers see it once its mail has come.", field, func(words string) ([]string, error) {
			newsOnly, err := c.Game.AnnounceToLeague(words)
			return report.Announced(newsOnly), err
		})
	}
	return ansi.Open(menuPanel("Tell callers", func() ([]string, []widget.Item) {
		return nil, []widget.Item{{Key: 'H', Label: "Here, on this board", Do: here},
			{Key: 'E', Label: "Everywhere in the league", Do: everywhere, Off: off(c.bars.Any)}}
	}))
}
