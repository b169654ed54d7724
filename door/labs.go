package door

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// labs shows the whole tree of advances, a line for each.
func (v *visit) labs() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Research", Width: widget.MaxWidth}, Load: func(m *widget.Menu) {
		tree := v.rules.Research
		m.Note = fmt.Sprintf("%s science, %s a turn", figure(v.empire.Science), change(v.ledger.Science, 9))
		m.Items = nil
		for n := range tree.Advances {
			item := v.advanceItem(n)
			m.Items = append(m.Items, item)
			if m.Start == 0 && item.Off == "" {
				m.Start = item.Key
			}
		}
	}}
}

func (v *visit) advanceItem(n int) widget.Item {
	tree := v.rules.Research
	advance := tree.Advances[n]
	lead, twig := "", "└ "
	switch advance.Tier {
	case 1:
		lead, twig = ansi.Title(advance.Branch), ""
	case 2:
		twig = "├ "
	}
	intro := advance.Name + " brings " + game.DescribeBoons(advance.Boons) + ", for good."
	cost := column(advance.Cost, 8)
	item := widget.Item{Key: nthLetter(n)}
	if rival, exists := tree.Rival(n); exists {
		lead = ansi.Right("either", 8)
		if rival < n {
			lead = ansi.Right("or", 8)
		}
		item.Help = "Choosing it rules out " + tree.Advances[rival].Name + "."
		intro += " " + ansi.Warn(item.Help)
	}
	name, boons := advance.Name, game.DescribeBoons(advance.Boons)
	switch tree.Progress(v.empire, n) {
	case game.Known:
		name, boons, cost = ansi.Good(name), ansi.Good(boons), ansi.Right(ansi.Good("known"), 8)
		item.Off = "You have this already."
	case game.RuledOut:
		cost, item.Off = ansi.Right("-", 8), "You chose the other path."
	case game.Locked:
		item.Off = "It needs the advance before it."
	case game.Open:
		if lack := advance.Cost - v.empire.Science; lack > 0 {
			name, boons, cost, item.Off = ansi.Accent(name), ansi.Accent(boons), ansi.Accent(cost), v.scienceLacking(lack)
		} else {
			name = ansi.Strong(name)
		}
	}
	item.Label = ansi.Left(lead, 9) + ansi.Drawn(ansi.Frame(twig)) + ansi.Spoken(strings.Repeat(" ", ansi.Len(twig))) + name
	item.Detail = ansi.Left(boons, 32) + cost
	item.Do = opens(func() ansi.Screen {
		return v.confirmAction(advance.Name, intro, "Research it?",
			game.Discover{Advance: n}, "Your scholars unveil "+ansi.Strong(advance.Name)+".")
	})
	return item
}

func (v *visit) scienceLacking(lack int64) string {
	need := "It needs " + widget.Compact(lack, 9) + " more science"
	if rate := v.ledger.Science; rate > 0 {
		return need + ": " + text.Count((lack+rate-1)/rate, "turn", "turns") + " at this rate."
	}
	return need + ", from research planets."
}
