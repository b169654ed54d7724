package widget

import (
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
)

// anyWordStartsWithQ decides whether Q is the start of a name or the way out.
func (t *Table) anyWordStartsWithQ() bool {
	for row := range t.Rows {
		if strings.Contains(t.searchable(row), " q") {
			return true
		}
	}
	return false
}

func (t *Table) searchable(row int) string {
	if len(t.index) != len(t.Rows) {
		t.index = make([]string, len(t.Rows))
		var folded []byte
		for i, cells := range t.Rows {
			folded = append(folded[:0], cellBreak...)
			for _, cell := range cells {
				folded = append(ansi.AppendFolded(folded, cell), cellBreak...)
			}
			t.index[i] = string(folded)
		}
	}
	return t.index[row]
}

func (t *Table) narrow(filter string) {
	t.filter, t.at = string(ansi.AppendFolded(nil, strings.TrimSpace(filter))), 0
	t.match()
}

// match lists the rows that hold the filter: first those with a cell that is the filter, then those with one that starts with it.
func (t *Table) match() {
	var exact, starting, others []int
	start := cellBreak + t.filter
	for i := range t.Rows {
		switch {
		case t.filter == "":
			others = append(others, i)
		case !strings.Contains(t.searchable(i), t.filter):
		case !strings.Contains(t.searchable(i), start):
			others = append(others, i)
		case t.named(i):
			exact = append(exact, i)
		default:
			starting = append(starting, i)
		}
	}
	t.matches = slices.Concat(exact, starting, others)
	t.at = max(0, min(t.at, len(t.matches)-1))
}

func (t *Table) named(row int) bool {
	return strings.Contains(t.searchable(row), cellBreak+t.filter+cellBreak)
}
