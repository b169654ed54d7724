package console

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openBoasts() ansi.Step {
	const wordsColumn = 4
	var boasts []galaxy.Boast
	table := listPanel("Boasts for the Gazette", wordsColumn, func() (list report.List, err error) {
		boasts, err = c.Game.Boasts()
		slices.Reverse(boasts)
		return report.Boasts(boasts), err
	})
	table.Detail = func(row int) string { return boasts[row].Text }
	table.Choose = func(row int) ansi.Step {
		b := boasts[row]
		return ansi.Open(widget.Confirm("Remove", fmt.Sprintf(`Take "%s" out of the Gazette?`, b.Text), func() ansi.Step {
			return ansi.Swap(resultPanel("Remove", c.afterChange(c.Game.RemoveBoast(b.ID)), "It is out of the Gazette."))
		}))
	}
	return ansi.Open(table)
}
