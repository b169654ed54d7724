package console

import (
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openLog() ansi.Step {
	lines, err := c.LogTail()
	slices.Reverse(lines)
	table := listPanel("Log, newest first", 1, func() (report.List, error) {
		list := report.List{Heading: []string{"Time", "Entry"}, Empty: "The log is empty."}
		for _, line := range lines {
			list.Add(logRow(report.OneLine(line))...)
		}
		return list, err
	})
	table.Choose = func(row int) ansi.Step {
		return ansi.Open(&widget.Text{Panel: widget.Panel{Title: "Log", Width: widget.MaxWidth},
			Body: []string{report.OneLine(lines[row])}})
	}
	return ansi.Open(table)
}

func logRow(line string) []string {
	const stampStart, stampEnd = len("time=2030-"), len("time=2030-01-02T15:04")
	head, entry, found := strings.Cut(line, " msg=")
	if !found || len(head) < stampEnd {
		return []string{"", line}
	}
	if strings.HasSuffix(head, "=WARN") {
		entry = ansi.Warn(entry)
	} else if strings.HasSuffix(head, "=ERROR") {
		entry = ansi.Bad(entry)
	}
	return []string{strings.Replace(head[stampStart:stampEnd], "T", " ", 1), entry}
}
