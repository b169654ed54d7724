package console

import (
	"cmp"
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openBoards() ansi.Step {
	var s report.Status
	table := listPanel("Boards", 1, func() (report.List, error) {
		s = c.status
		return s.List(), nil
	})
	table.Intro = []string{c.status.Place()}
	if c.status.Succession.Deputy.Node != 0 || !c.status.Seat.Coordinates() && c.status.Offices() != "" {
		table.Intro = append(table.Intro, c.status.Offices())
	}
	table.Detail = func(row int) string {
		switch b := s.Boards[row]; {
		case b.OutboxErr != nil:
			return errorLine(b.OutboxErr)
		case b.Outbox != "":
			return "Outbox: " + b.Outbox
		case s.ByMailer:
			return ansi.Warn("It has no outbox. Set default_outbox under [league].")
		}
		return "The live link carries its packets."
	}
	if len(c.status.Boards) > 0 && len(c.boardActions(c.status.Boards[0].RosterEntry)) > 0 {
		table.Choose = func(row int) ansi.Step {
			b := s.Boards[row].RosterEntry
			return ansi.Open(menuPanel(report.Board(b), func() ([]string, []widget.Item) { return nil, c.boardActions(b) }))
		}
	}
	return ansi.Open(table)
}

// boardActions is what this board can do about another.
func (c *console) boardActions(b galaxy.RosterEntry) (items []widget.Item) {
	s, barred := c.status, off(c.orderBar())
	if s.Sealed() && s.Member.Admitted {
		items = append(items, widget.Item{Key: 'W', Label: "Write to its sysop", Off: off(c.Game.Moderation().MayWrite(b.Node)),
			Do: func() ansi.Step { return c.writeTo(b) }})
	}
	if !s.Seat.Coordinates() || !c.onRoster(b.Node) {
		return items
	}
	if s.Sealed() {
		deputy := widget.Item{Key: 'D', Label: "Make it the deputy", Off: off(c.bars.Deputy[b.Node]),
			Help: "The deputy can take the league over if this board is lost.", Do: func() ansi.Step { return c.nameDeputy(b) }}
		if s.Succession.Deputy.Node == b.Node {
			deputy.Label, deputy.Do = "Dismiss it as the deputy", func() ansi.Step { return c.nameDeputy(galaxy.RosterEntry{}) }
		}
		items = append(items,
			widget.Item{Key: 'N', Label: "Give it another name", Off: barred, Do: func() ansi.Step { return c.renameBoard(b) }},
			deputy,
			widget.Item{Key: 'H', Label: "Hand the league to it", Off: off(c.bars.Heir[b.Node]), Do: func() ansi.Step { return c.handOver(b) }},
			widget.Item{Key: 'K', Label: "Invite it to bring a new key", Off: barred, Help: "For a board that has lost its key.",
				Do: func() ansi.Step {
					return c.showInvitation(c.Game.Invite(galaxy.Invite{Name: b.Name, Node: b.Node, Replace: true}))
				}})
	}
	return append(items, widget.Item{Key: 'R', Label: "Remove it from the league", Off: barred, Do: func() ansi.Step {
		question := "Remove " + report.Board(b) + "? Its empires leave the tables, and fleets sent there come home."
		return c.confirm("Remove", question, func() ([]string, error) {
			return []string{"Removed " + report.Board(b) + "."}, c.Game.Order(galaxy.Order{Remove: b.Node})
		})
	}})
}

func (c *console) onRoster(node int) bool {
	return slices.ContainsFunc(c.status.Boards, func(b galaxy.Health) bool { return b.Node == node })
}

// orderBar is why the coordinator can give no order just now, or nil.
func (c *console) orderBar() error { return cmp.Or(c.bars.Any, c.status.Conflict) }

func (c *console) renameBoard(b galaxy.RosterEntry) ansi.Step {
	field := widget.Field{Label: "New name", Length: game.MaxBoardName}
	return c.ask("Rename "+b.Name, "Past seasons keep the old name.", field, func(name string) ([]string, error) {
		return []string{fmt.Sprintf("Node %d is now %s. Every board will be told.", b.Node, name)}, c.Game.RenameBoard(b.Node, name)
	})
}

func (c *console) nameDeputy(b galaxy.RosterEntry) ansi.Step {
	question, done := "Leave the league without a deputy?", "The league has no deputy."
	if b.Node != 0 {
		question, done = "Let "+report.Board(b)+" take the league over if this board is lost?", report.Board(b)+" is the deputy."
	}
	return c.confirm("Deputy", question, func() ([]string, error) { return []string{done}, c.Game.NameDeputy(b.Node) })
}

func (c *console) handOver(b galaxy.RosterEntry) ansi.Step {
	return c.confirm("Hand over", report.HandOverQuestion(b.Node), func() ([]string, error) {
		return []string{report.HandedOver(b)}, c.Game.HandOver(b.Node)
	})
}
