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

// targetRequest says what a target is being picked for.
type targetRequest struct {
	title     string
	localOnly bool
	hostile   bool                      // puts those out of reach last, and says what is known of each
	check     func(game.Ref) error      // if set, why the target will not do
	spoils    func(game.Standing) int64 // if set, the percentage of full spoils that a target would yield
	then      func(game.Standing) ansi.Screen
}

// pickTarget lists the other empires, on this board and on the others alike.
func (v *visit) pickTarget(a targetRequest) ansi.Screen {
	load := v.Galaxy.LeagueScores
	if a.localOnly {
		load = v.Galaxy.BoardScores
	}
	rivals, err := load()
	if err != nil {
		return refusalPanel(v.callerError(err))
	}
	rivals = slices.DeleteFunc(rivals, func(r galaxy.Row) bool { return r.Is(v.empire.Ref()) })
	barred := a.barred(rivals)
	outOfReach := func(r galaxy.Row) bool {
		return a.hostile && (r.Protected || v.empire.Bound(r.Ref) || barred[r.Ref] != nil)
	}
	unreachable := slices.DeleteFunc(slices.Clone(rivals), func(r galaxy.Row) bool { return !outOfReach(r) })
	rivals = append(slices.DeleteFunc(rivals, outOfReach), unreachable...)
	table := &widget.Table{
		Panel: widget.Panel{Title: a.title, Width: widget.MaxWidth},
		Columns: []widget.Column{
			{Title: "Empire", Width: game.MaxName}, {Title: "Galaxy"}, {Title: "Score", Width: 9, Right: true}, {Width: 19},
		},
		Empty: "No other empire is within reach yet.",
		Choose: func(row int) ansi.Step {
			if a.check != nil {
				if err := a.check(rivals[row].Ref); err != nil {
					return showRefusal(err)
				}
			}
			return ansi.Open(a.then(rivals[row].Standing))
		},
	}
	if a.hostile {
		table.Detail = func(row int) string {
			if why := barred[rivals[row].Ref]; why != nil {
				return ansi.Warn(why.Error())
			}
			return v.intelSummary(rivals[row].Standing)
		}
	}
	if a.spoils != nil {
		table.Columns = slices.Insert(table.Columns, 3, widget.Column{Title: "Spoils", Width: 6, Right: true})
	}
	for _, r := range rivals {
		name := ansi.Strong(r.Name)
		if outOfReach(r) {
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

// barred says why this board's leading empires cannot be moved against now,
// such as a shield. Each costs a query, so the rest are checked when chosen.
func (a targetRequest) barred(rivals []galaxy.Row) map[game.Ref]error {
	const most = 40
	barred := map[game.Ref]error{}
	for _, r := range rivals {
		if a.hostile && a.check != nil && r.Local() && len(barred) < most {
			barred[r.Ref] = a.check(r.Ref)
		}
	}
	return barred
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
