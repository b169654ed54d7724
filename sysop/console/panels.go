package console

import (
	"errors"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/report"
)

// columnsFor sizes each column to its content, but for the one that takes the room left.
func columnsFor(list report.List, stretch int) []widget.Column {
	const widest = 28
	rows := list.WithHeading()
	columns := make([]widget.Column, len(rows[0]))
	for i, title := range rows[0] {
		columns[i].Title = title
		if i == stretch {
			continue
		}
		columns[i].Right = len(rows) > 1
		for n, row := range rows {
			columns[i].Width = max(columns[i].Width, min(ansi.Len(row[i]), widest))
			columns[i].Right = columns[i].Right && (n == 0 || isFigure(row[i]))
		}
	}
	return columns
}

func isFigure(cell string) bool {
	return cell == text.Place(0) || strings.Trim(ansi.Strip(cell), "0123456789,-") == ""
}

// alignRows lays a list out in lines of a width, its heading first.
func alignRows(list report.List, stretch, width int) (lines []string) {
	const gap = "  "
	columns := columnsFor(list, stretch)
	for _, column := range columns {
		width -= column.Width + len(gap)
	}
	columns[stretch].Width = max(width+len(gap), 3)
	for _, row := range list.WithHeading() {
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
func listPanel(title string, stretch int, load func() (report.List, error)) *widget.Table {
	return &widget.Table{Panel: widget.Panel{Title: title, Width: widget.MaxWidth}, Load: func(t *widget.Table) {
		list, err := load()
		if err != nil {
			t.Rows, t.Empty = nil, errorLine(err)
			return
		}
		t.Columns, t.Rows, t.Empty = columnsFor(list, stretch), list.Rows, list.Empty
	}}
}

func errorLine(err error) string {
	return ansi.Bad(sentence(report.OneLine(err.Error())))
}

// resultPanel is the panel that says how an action went.
func resultPanel(title string, err error, done ...string) *widget.Text {
	if err != nil {
		return widget.Message(title, errorLine(err))
	}
	return &widget.Text{Panel: widget.Panel{Title: title, Width: 70}, Body: paragraphs(done)}
}

// paragraphs puts an empty line between texts, and keeps the line breaks within each.
func paragraphs(texts []string) []string {
	return strings.Split(inConsole(strings.Join(texts, "\n\n")), "\n")
}

// off is why an item is dimmed, or empty if nothing bars it.
func off(bar error) string {
	if bar == nil {
		return ""
	}
	return sentence(bar.Error())
}

// menuPanel keeps its items fresh, so that it never offers what has stopped being possible.
func menuPanel(title string, load func() (intro []string, items []widget.Item)) *widget.Menu {
	return &widget.Menu{Panel: widget.Panel{Title: title, Width: 70}, Load: func(m *widget.Menu) { m.Intro, m.Items = load() }}
}

// confirm asks before a change, and then says on the first screen how it went.
func (c *console) confirm(title, question string, change func() (done []string, err error)) ansi.Step {
	return ansi.Open(widget.Confirm(title, question, func() ansi.Step {
		done, err := change()
		return ansi.Home().Then(resultPanel(title, c.afterChange(err), done...))
	}))
}

// confirmHere is confirm, but leads back to the panel that asked.
func (c *console) confirmHere(title, question string, change func() (done []string, err error)) ansi.Step {
	return ansi.Open(widget.Confirm(title, question, func() ansi.Step {
		done, err := change()
		return ansi.Swap(resultPanel(title, c.afterChange(err), done...))
	}))
}

// quoted sets another's words off, so that none can pass for the console's.
func quoted(words string, width int) (lines []string) {
	for _, line := range ansi.Wrap(width-2, strings.Split(words, "\n")...) {
		lines = append(lines, ansi.Accent("> ")+ansi.Strong(line))
	}
	return lines
}

// ask is confirm for a change that takes one line of text. An empty one calls it off, and a refusal leaves the form open.
func (c *console) ask(title, intro string, field widget.Field, change func(answer string) (done []string, err error)) ansi.Step {
	return form(title, intro, []*widget.Field{&field}, func(answers []string) (ansi.Step, error) {
		if answers[0] == "" {
			return ansi.Close(), nil
		}
		done, err := change(answers[0])
		return ansi.Home().Then(resultPanel(title, nil, done...)), c.afterChange(err)
	})
}

func factLines(list report.Facts) (lines []string) {
	width := len(slices.MaxFunc(list, func(a, b report.Fact) int { return len(a.Label) - len(b.Label) }).Label)
	for _, f := range list {
		lines = append(lines, ansi.Left(f.Label, width+2)+ansi.Strong(f.Value))
	}
	return lines
}

// prompt opens a form of text fields.
func prompt(title, intro string, labels []string, submit func(answers []string) (ansi.Step, error)) ansi.Step {
	var fields []*widget.Field
	for _, label := range labels {
		fields = append(fields, &widget.Field{Label: label, Length: 40})
	}
	return form(title, intro, fields, submit)
}

func form(title, intro string, fields []*widget.Field, submit func(answers []string) (ansi.Step, error)) ansi.Step {
	form := &widget.Form{Panel: widget.Panel{Title: title, Width: 70}, Intro: []string{intro}, Fields: fields}
	if last := fields[len(fields)-1]; last.Length > form.Width { // it scrolls, so show it whole
		form.Preview = func() []string { return []string{last.Text()} }
	}
	form.Submit = func() (ansi.Step, error) {
		var answers []string
		for _, field := range form.Fields {
			answers = append(answers, strings.TrimSpace(field.Text()))
		}
		step, err := submit(answers)
		if err != nil {
			err = errors.New(inConsole(err.Error()))
		}
		return step, err
	}
	return ansi.Open(form)
}
