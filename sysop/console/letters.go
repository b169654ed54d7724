package console

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

// typedLetter is as much as a form can show.
const typedLetter = 700

func (c *console) openLetters() ansi.Step {
	const wordsColumn = 4
	var letters []galaxy.SysopLetter
	table := listPanel("Sysop mail, newest first", wordsColumn, func() (_ report.List, err error) {
		letters, err = c.Game.Moderation().Letters()
		slices.Reverse(letters)
		return report.SysopLetters(letters, c.Game.Now()), err
	})
	if len(c.status.Boards) > 0 {
		table.Intro = []string{"To write to a sysop, choose their board under Boards."}
	}
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.letterPanel(letters[row])) }
	return ansi.Open(table)
}

func (c *console) letterPanel(l galaxy.SysopLetter) *widget.Text {
	desk, board := c.Game.Moderation(), galaxy.RosterEntry{Node: l.Node, Name: l.Board}
	if err := desk.MarkRead(l.ID); err != nil {
		return resultPanel("Sysop mail", err)
	}
	way, label := "From", "Answer"
	if l.Ours {
		way, label = "To", "Add a word"
	}
	page := &widget.Text{Panel: widget.Panel{Title: way + " " + ansi.Cut(l.Board, 40), Note: report.Ago(l.At, c.Game.Now()), Width: 70}}
	page.Body = quoted(l.Text, page.Width)
	if desk.MayWrite(l.Node) == nil {
		page.Keys = []widget.Item{{Key: 'A', Label: label, Do: func() ansi.Step { return c.writeTo(board) }}}
	}
	return page
}

func (c *console) writeTo(b galaxy.RosterEntry) ansi.Step {
	intro := "To the sysop of " + report.Board(b) + ". No caller sees it."
	return c.ask("Write", intro, widget.Field{Label: "Words", Length: typedLetter}, func(words string) ([]string, error) {
		board, err := c.Game.Moderation().Write(b.Node, words)
		return []string{"It is on its way to the sysop of " + board + "."}, err
	})
}
