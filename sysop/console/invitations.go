package console

import (
	"fmt"
	"strconv"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openInvitations() ansi.Step {
	var invited []galaxy.Invited
	table := listPanel("Invitations", 1, func() (list report.List, err error) {
		invited, err = c.Game.Invitations()
		list = report.Invitations(invited)
		list.Rows = append([][]string{{"", ansi.Accent("Invite a board..."), "", "", ""}}, list.Rows...)
		return list, err
	})
	table.Intro = []string{"Maintenance admits a board as soon as its request comes with a good invitation."}
	table.Choose = func(row int) ansi.Step {
		if row == 0 {
			return c.invite()
		}
		i := invited[row-1]
		if i.State == "admitted" {
			return ansi.Open(widget.Message(i.Name, "It is in the league. Its actions are under Boards, on the first screen."))
		}
		return ansi.Open(&widget.Menu{Panel: widget.Panel{Title: report.Board(i.RosterEntry)}, Items: c.invitationActions(i)})
	}
	return ansi.Open(table)
}

func (c *console) invitationActions(i galaxy.Invited) (items []widget.Item) {
	node := strconv.Itoa(i.Node)
	if i.Refused() {
		items = append(items, widget.Item{Key: 'A', Label: "Admit it after all", Do: func() ansi.Step {
			question := fmt.Sprintf("Admit %s? Ask its sysop whether its key is %s.", i.Name, i.Key)
			return c.confirm("Admit", question, func() ([]string, error) { return []string{i.Name + " is admitted."}, c.Game.Admit(node) })
		}})
	}
	items = append(items, widget.Item{Key: 'I', Label: "Invite it again", Help: "Its earlier line then stops working.", Do: func() ansi.Step {
		return c.showInvitation(c.Game.Invite(galaxy.Invite{Name: i.Name, Node: i.Node, Replace: c.onRoster(i.Node)}))
	}})
	if i.Open() {
		items = append(items, widget.Item{Key: 'W', Label: "Withdraw the invitation", Do: func() ansi.Step {
			reason := widget.Field{Label: "Reason", Length: 60, Default: "the invitation was withdrawn"}
			return c.ask("Withdraw", "If its request comes, this is the answer.", reason, func(reason string) ([]string, error) {
				return []string{"The invitation of " + i.Name + " is withdrawn."}, c.Game.Refuse(node, reason)
			})
		}})
	}
	return items
}

func (c *console) invite() ansi.Step {
	fields := []*widget.Field{{Label: "Its name", Length: game.MaxBoardName}}
	return form("Invite a board", "You get a line to hand to its sysop.", fields, func(answers []string) (ansi.Step, error) {
		inv, err := c.Game.Invite(galaxy.Invite{Name: answers[0]})
		if err != nil {
			return ansi.Stay(), err
		}
		return c.showInvitation(inv, nil), nil
	})
}

func (c *console) showInvitation(inv galaxy.Invitation, err error) ansi.Step {
	if err != nil {
		return ansi.Open(resultPanel("Invite", err))
	}
	c.PrintLater(fmt.Sprintf("For the sysop of %s:\ngd league join %s", report.Board(inv.RosterEntry), inv.Line))
	notes := []string{fmt.Sprintf("It is good until %s. Hand it over privately: whoever uses it first is admitted as that board. "+
		"It is printed again in one piece when you quit the console.", inv.Expires.Format(time.DateOnly))}
	for _, advice := range report.InvitationAdvice(c.Game.Config().League, c.status.Member, inv) {
		notes = append(notes, "Note: "+advice)
	}
	return ansi.Home().Then(&invitation{inv, paragraphs(notes)})
}

// invitation has the whole screen and no frame, so that its line can be copied.
type invitation struct {
	galaxy.Invitation
	notes []string
}

func (*invitation) Update(ev ansi.Event) ansi.Step {
	if ev.Key == tcell.KeyEnter || ev.Key == tcell.KeyEscape || ev.Letter() == 'Q' {
		return ansi.Close()
	}
	return ansi.Stay()
}

func (i *invitation) Draw(canvas *ansi.Canvas) {
	canvas.Clear(ansi.Rect{W: ansi.Columns, H: ansi.Rows})
	widget.Banner(canvas, "An invitation for "+report.Board(i.RosterEntry), "")
	lines := []string{"Its sysop runs gd league join, followed by this line in quotes:", ""}
	for rest := i.Line; rest != ""; rest = rest[min(len(rest), ansi.Width):] {
		lines = append(lines, ansi.Strong(rest[:min(len(rest), ansi.Width)]))
	}
	lines = append(append(lines, ""), ansi.Wrap(ansi.Width, i.notes...)...)
	canvas.Lines(ansi.Rect{Y: 2, W: ansi.Width, H: ansi.Rows - 4}, lines...)
	canvas.Put(0, ansi.Rows-1, widget.Hint("Enter", "close"))
}
