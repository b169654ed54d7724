package console

import (
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openReports() ansi.Step {
	const wordsColumn = 4
	var reports []galaxy.Report
	table := listPanel("Reports of abuse, open ones first", wordsColumn, func() (_ report.List, err error) {
		reports, err = c.Game.Moderation().Reports()
		slices.SortStableFunc(reports, func(a, b galaxy.Report) int { return data.Last(!a.Open(), !b.Open()) })
		return report.Reports(reports, c.Game.Now()), err
	})
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.reportPanel(reports[row].ID)) }
	return ansi.Open(table)
}

func (c *console) reportPanel(id int64) *widget.Text {
	return &widget.Text{Panel: widget.Panel{Title: "Report", Width: widget.MaxWidth}, Load: func(t *widget.Text) {
		r, err := c.Game.Moderation().Report(id)
		if err != nil {
			t.Body, t.Keys = []string{errorLine(err)}, nil
			return
		}
		t.Body = slices.Concat(factLines(report.ReportFacts(r, c.Game.Now())), []string{""}, quoted(r.Text, t.Width))
		if r.CannotPass != nil && !r.Author.Local() && r.Open() {
			t.Body = append(t.Body, "", ansi.Dim("It cannot be passed on: "+r.CannotPass.Error()+"."))
		}
		t.Keys = c.reportActions(r)
	}}
}

func (c *console) reportActions(r galaxy.Report) (items []widget.Item) {
	desk := c.Game.Moderation()
	offer := func(fits bool, label string, do func() ansi.Step) {
		if fits {
			items = append(items, widget.Item{Key: rune(label[0]), Label: label, Do: do})
		}
	}
	offer(r.Open(), "Dismiss", func() ansi.Step {
		if err := desk.Dismiss(r.ID); err != nil {
			return ansi.Open(resultPanel("Dismiss", err))
		}
		return ansi.Close()
	})
	offer(r.Mutable(), "Mute", func() ansi.Step {
		return c.confirmHere("Mute", muteQuestion(r.Author.Name), func() ([]string, error) {
			muted, err := desk.MuteAuthor(r.ID)
			return report.MuteOutcome(muted), err
		})
	})
	offer(r.Bannable(), "Ban", func() ansi.Step {
		return c.confirmHere("Ban", "Bar "+r.Caller+" from the game? Their empire stays.", func() ([]string, error) {
			outcome, err := desk.BanAuthor(r.ID)
			return report.BanOutcome(outcome, true), err
		})
	})
	offer(r.CannotPass == nil, "Pass on", func() ansi.Step { return c.passReport(r) })
	from := galaxy.RosterEntry{Node: r.Referral.Node, Name: r.Referral.Board}
	offer(from.Node != 0 && desk.MayWrite(from.Node) == nil, "Answer", func() ansi.Step { return c.writeTo(from) })
	return items
}

func (c *console) passReport(r galaxy.Report) ansi.Step {
	intro := "The sysop of " + r.Board + " gets the words and your comment, which may be empty, but not who reported them."
	return form("Pass on", intro, []*widget.Field{{Label: "Comment", Length: typedLetter}}, func(answers []string) (ansi.Step, error) {
		board, err := c.Game.Moderation().Pass(r.ID, answers[0])
		return ansi.Swap(widget.Message("Pass on", "It is on its way to the sysop of "+board+".")), err
	})
}
