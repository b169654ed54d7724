package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// destinations are the places between which the ruler chooses, for the forces that the advisor would send.
func (v *visit) destinations() []advisor.Destination {
	if v.advice.Cure != advisor.CureFrontier {
		return nil
	}
	return advisor.Destinations(v.rules, v.empire, v.front.Map, v.advice)
}

// outnumbering is the side's strength to the foe's, which tells two sure fights apart.
func outnumbering(f frontier.Forecast) string {
	ratio := float64(f.Strength) / float64(max(f.Against, 1))
	if ratio < 3 {
		return fmt.Sprintf("%.1f to 1", ratio)
	}
	return fmt.Sprintf("%.0f to 1", min(ratio, 99))
}

func (v *visit) destinationMenu(places []advisor.Destination) ansi.Screen {
	a, m := v.advice, v.newMap(v.advice.System)
	forces := ansi.Strong(v.rules.Describe(a.Send)) + " can fly tonight"
	if a.Raise != (game.Forces{}) {
		forces += ", after you spend " + figure(frontier.Cost(v.rules, a.Raise)) + " credits"
	}
	menu := &widget.Menu{Panel: widget.Panel{Title: "Tonight's orders", Width: widget.MaxWidth, Note: v.nightClock(v.front)},
		Intro: []string{forces + ". Where to? The odds cannot count what rivals send tonight."}}
	for i, d := range places {
		help := m.gifts(d.Seen) + "."
		if d.Holder == m.shown.Side && d.Besieged() {
			help = "It falls tonight if it is beaten. " + help
		} else if d.OnWinning == frontier.Besieged {
			help = "Two wins running take it. " + help
		}
		menu.Items = append(menu.Items, widget.Item{Key: nthDigit(i), Label: d.Name, Help: help,
			Detail: ansi.Left(text.Count(frontier.Pay(v.rules, &d.System), "crown", "crowns"), 10) +
				ansi.Left(ansi.Cut(m.holderWords(d.Seen), 17), 18) + ansi.Left(outnumbering(d.Forecast), 9) +
				oddsColour(d.Chance)(fmt.Sprintf("%3d%%", d.Chance)) + " to " + aim(d.OnWinning),
			Do: func() ansi.Step {
				a.System = d.ID
				v.orderAsAdvised(a)
				return ansi.Home()
			}})
	}
	menu.Items = append(menu.Items, widget.Item{Key: frontierKey, Label: "View map", Help: "Choose the place and the forces yourself.",
		Do: func() ansi.Step { return ansi.Swap(v.frontierMap()) }})
	return menu
}
