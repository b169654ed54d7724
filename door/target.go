package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// aim says what a target is being picked for.
type aim struct {
	title     string
	localOnly bool
	hostile   bool                      // puts the protected last, and says what is known of each
	check     func(game.Ref) error      // if set, why the target will not do
	spoils    func(game.Standing) int64 // if set, the percentage of full spoils that a target would yield
	then      func(game.Standing) ansi.Screen
}

// pick lists the other empires, on this board and on the others alike.
func (v *visit) pick(a aim) ansi.Screen {
	load := v.Galaxy.LeagueScores
	if a.localOnly {
		load = v.Galaxy.BoardScores
	}
	rivals, err := load()
	if err != nil {
		return refusal(v.note(err))
	}
	rivals = slices.DeleteFunc(rivals, func(r galaxy.Row) bool { return r.Is(v.empire.Ref()) })
	if a.hostile {
		slices.SortStableFunc(rivals, func(a, b galaxy.Row) int {
			if a.Protected == b.Protected {
				return 0
			} else if a.Protected {
				return 1
			}
			return -1
		})
	}
	table := &widget.Table{
		Panel: widget.Panel{Title: a.title, Width: widget.MaxWidth},
		Columns: []widget.Column{
			{Title: "Empire", Width: game.MaxName}, {Title: "Galaxy"}, {Title: "Score", Width: 9, Right: true}, {Width: 19},
		},
		Empty: "No other empire is within reach yet.",
		Choose: func(row int) ansi.Step {
			if a.check != nil {
				if err := a.check(rivals[row].Ref); err != nil {
					return sorry(err)
				}
			}
			return ansi.Open(a.then(rivals[row].Standing))
		},
	}
	if a.hostile {
		table.Detail = func(row int) string { return v.knownOf(rivals[row].Standing) }
	}
	if a.spoils != nil {
		table.Columns = slices.Insert(table.Columns, 3, widget.Column{Title: "Spoils", Width: 6, Right: true})
	}
	for _, r := range rivals {
		name := ansi.Strong(r.Name)
		if a.hostile && (r.Protected || v.empire.Bound(r.Ref)) {
			name = ansi.Dim(r.Name)
		}
		row := []string{name, r.BBS, widget.Compact(r.Score, 9)}
		if a.spoils != nil {
			row = append(row, fmt.Sprint(a.spoils(r.Standing), "%"))
		}
		table.Rows = append(table.Rows, append(row, v.remarks(r.Standing)))
	}
	return table
}

// remarks is what else a table says of an empire.
func (v *visit) remarks(s game.Standing) string {
	var parts []string
	if s.Computer {
		parts = append(parts, "computer")
	}
	switch {
	case v.empire.Bound(s.Ref):
		parts = append(parts, ansi.Good("treaty"))
	case s.Protected:
		parts = append(parts, "protected")
	case v.state.IsNearWinner(s.Ref):
		parts = append(parts, ansi.Warn("near win"))
	}
	return ansi.Accent(strings.Join(parts, ", "))
}
