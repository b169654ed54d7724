package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// succession is the ruler, the heirs and the way to the empire's past reigns.
func (v *visit) succession() *widget.Menu {
	return &widget.Menu{Panel: widget.Panel{Width: widget.MaxWidth}, Load: func(m *widget.Menu) {
		e, court := v.empire, v.rules.Court
		m.Title, m.Intro, m.Items = "The house of "+e.Name, v.reign(), v.heirs()
		retire := widget.Item{Key: 'R', Label: "Retire", Detail: "Crown the heir now, at no cost in approval",
			Do: opens(func() ansi.Screen {
				return v.confirmAction("Retire", e.Ruler.Name+" would give up the throne.",
					"Crown the heir?", game.Retire{}, "The crown has passed.")
			})}
		if _, err := v.state.Preview(e, game.Retire{}); err != nil {
			retire.Off = err.Error()
		}
		m.Items = append(m.Items, retire,
			widget.Item{Key: 'C', Label: "Chronicle", Detail: "The line and its deeds", Do: opens(v.chronicle)})
		m.Note = "a year is " + text.Count(court.TurnsPerYear, "turn", "turns")
	}}
}

func (v *visit) heirs() (items []widget.Item) {
	for i, heir := range v.empire.Heirs {
		item := widget.Item{Key: nthDigit(i), Label: fmt.Sprintf("%s, %d", heir.Name, heir.Age), Detail: v.traitsText(heir),
			Do: func() ansi.Step { return v.doFromMenu(game.NameHeir{Heir: i}, ansi.Strong(heir.Name)+" is your heir.") }}
		if heir.Named {
			item.Label = ansi.Strong(item.Label + " (heir)")
		}
		items = append(items, item)
	}
	return items
}

func (v *visit) traitsText(ruler game.Ruler) string {
	virtue, flaw := v.rules.Court.Traits(ruler)
	return ansi.Good(virtue.String()) + ", " + ansi.Bad(flaw.String())
}

func (v *visit) reign() []string {
	e, court := v.empire, v.rules.Court
	health := fmt.Sprintf("In good health until %d.", court.OldAge)
	if frailty := court.DeathChance(e.Ruler); frailty > 0 {
		health = ansi.Warn(fmt.Sprintf("The chance of dying this year is %d%%.", frailty))
	}
	return []string{
		fmt.Sprintf("%s is %d and has reigned %s. %s", ansi.Strong(e.Ruler.Name),
			e.Ruler.Age, text.Count(court.Years(e.Ruler), "year", "years"), health),
		v.traitsText(e.Ruler), v.predecessor(),
		ansi.Accent("In all, with advances, treaties and ship: ") + game.DescribeBoons(v.rules.Perks(e).Boons()) + ".", "",
		fmt.Sprintf("Name an heir: a death then costs %d approval, not %d.", court.Mourning, court.Crisis),
	}
}

// predecessor says how the crown came to the ruler. It is empty in the first reign, and in a season without houses.
func (v *visit) predecessor() string {
	reigns, court := v.empire.Chronicle, v.rules.Court
	if len(reigns) == 0 || v.rules.Houses == nil {
		return ""
	}
	old := reigns[len(reigns)-1]
	virtue, _ := court.Traits(old)
	return ansi.Warn(fmt.Sprintf("Succeeded %s the %s, who %s at %d after %s.", old.Name, virtue.Name, old.Fate, old.Age,
		text.Count(court.Years(old), "year", "years")))
}

func (v *visit) chronicle() ansi.Screen {
	page := &widget.Text{Panel: widget.Panel{Title: "The chronicle of " + v.empire.Name, Width: 70}}
	for _, ruler := range append(slices.Clone(v.empire.Chronicle), v.empire.Ruler) {
		virtue, _ := v.rules.Court.Traits(ruler)
		years := text.Count(v.rules.Court.Years(ruler), "year", "years")
		fate := "has reigned " + years
		if ruler.Fate != "" {
			fate = fmt.Sprintf("reigned %s, and %s at %d", years, ruler.Fate, ruler.Age)
		}
		page.Body = append(page.Body, "", ansi.Title(ruler.Name+" the "+virtue.Name)+" "+fate+".")
		if len(ruler.Deeds) > 0 {
			page.Body = append(page.Body, strings.Join(ruler.Deeds, ". ")+".")
		}
	}
	page.Body = page.Body[1:]
	return page
}
