package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game/guide"
)

// guide offers the ruleset's whole guide, a topic at a time.
func (v *visit) guide() ansi.Screen {
	m := &widget.Menu{Panel: widget.Panel{Title: "The full guide", Width: 40}}
	for _, t := range guide.Topics(v.rules) {
		m.Items = append(m.Items, widget.Item{Key: nthLetter(len(m.Items)),
			Label: t.Title, Do: opens(func() ansi.Screen { return guidePage(t) })})
	}
	return m
}

func guidePage(t guide.Topic) ansi.Screen {
	var body []string
	for _, paragraph := range t.Text {
		body = append(body, "", paragraph)
	}
	for _, table := range t.Tables {
		body = append(append(body, ""), tabulate(table)...)
	}
	return &widget.Text{Panel: widget.Panel{Title: t.Title, Width: widget.MaxWidth}, Body: body[1:]}
}

func tabulate(table guide.Table) []string {
	rows := append([][]string{table.Head}, table.Rows...)
	lines := make([]string, len(rows))
	for column := range table.Head {
		width := 0
		for _, row := range rows {
			width = max(width, ansi.Len(row[column]))
		}
		for i, row := range rows {
			switch column {
			case 0:
				lines[i] = ansi.Left(row[column], width)
			case len(table.Head) - 1:
				lines[i] += "  " + row[column]
			default:
				lines[i] += "  " + ansi.Left(row[column], width)
			}
		}
	}
	lines[0] = ansi.Accent(lines[0])
	return lines
}
