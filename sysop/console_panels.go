package sysop

import (
	"errors"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
)

// columnsFor sizes each column to its content, but for the one that takes the room left.
// The first row is the column names.
func columnsFor(rows [][]string, stretch int) []widget.Column {
	const widest = 28
	columns := make([]widget.Column, len(rows[0]))
	for i, title := range rows[0] {
		columns[i].Title = title
		if i == stretch {
			continue
		}
		columns[i].Right = len(rows) > 1
		for n, row := range rows {
			columns[i].Width = max(columns[i].Width, min(ansi.Len(row[i]), widest))
			columns[i].Right = columns[i].Right && (n == 0 || strings.Trim(row[i], "0123456789,-") == "")
		}
	}
	return columns
}

func alignRows(rows [][]string, stretch, width int) (lines []string) {
	const gap = "  "
	columns := columnsFor(rows, stretch)
	for _, column := range columns {
		width -= column.Width + len(gap)
	}
	columns[stretch].Width = max(width+len(gap), 3)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cells[i] = ansi.Left(cell, columns[i].Width); columns[i].Right {
				cells[i] = ansi.Right(cell, columns[i].Width)
			}
		}
		lines = append(lines, strings.Join(cells, gap))
	}
	return lines
}

// listPanel shows the rows that a command would print, and keeps them fresh.
func listPanel(title, empty string, stretch int, load func() ([][]string, error)) *widget.Table {
	return &widget.Table{Panel: widget.Panel{Title: title, Width: widget.MaxWidth}, Load: func(t *widget.Table) {
		rows, err := load()
		if err != nil {
			t.Rows, t.Empty = nil, faultLine(err)
			return
		}
		t.Columns, t.Rows, t.Empty = columnsFor(rows, stretch), rows[1:], empty
	}}
}

func faultLine(err error) string { return ansi.Bad(widget.Sentence(errors.New(oneLine(err.Error())))) }

// outcome is the panel that says how an action went.
func outcome(title string, err error, done ...string) *widget.Text {
	if err != nil {
		return widget.Message(title, faultLine(err))
	}
	return widget.Message(title, done...)
}

func factLines(list facts) (lines []string) {
	width := len(slices.MaxFunc(list, func(a, b fact) int { return len(a.label) - len(b.label) }).label)
	for _, f := range list {
		lines = append(lines, ansi.Left(f.label, width+2)+ansi.Strong(f.value))
	}
	return lines
}

// prompt opens a form of text fields.
func prompt(title, intro string, labels []string, submit func(answers []string) (ansi.Step, error)) ansi.Step {
	form := &widget.Form{Panel: widget.Panel{Title: title, Width: 66}, Intro: []string{intro}}
	for _, label := range labels {
		form.Fields = append(form.Fields, &widget.Field{Label: label, Length: 40})
	}
	form.Submit = func() (ansi.Step, error) {
		var answers []string
		for _, field := range form.Fields {
			answers = append(answers, strings.TrimSpace(field.Text()))
		}
		return submit(answers)
	}
	return ansi.Open(form)
}

func (c *console) openLog() ansi.Step {
	lines, err := c.logFile.Tail()
	slices.Reverse(lines)
	table := listPanel("Log, newest first", "The log is empty.", 1, func() ([][]string, error) {
		rows := [][]string{{"Time", "Entry"}}
		for _, line := range lines {
			rows = append(rows, logRow(oneLine(line)))
		}
		return rows, err
	})
	table.Choose = func(row int) ansi.Step {
		return ansi.Open(&widget.Text{Panel: widget.Panel{Title: "Log", Width: widget.MaxWidth}, Body: []string{oneLine(lines[row])}})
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

func (c *console) saveBackup() ansi.Step {
	path, err := c.game.Backup("")
	return ansi.Open(outcome("Backup", err, "Saved as "+path))
}
