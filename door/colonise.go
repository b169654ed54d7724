package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) colonies() ansi.Screen {
	const width = 9
	advised, _ := v.advice.Action.(game.Colonise)
	return &widget.Menu{
		Panel: widget.Panel{Title: "Colonise", Width: 70},
		Head:  heads(width, "price", "owned", "can buy") + "  each gives",
		Load: func(m *widget.Menu) {
			m.Note, m.Items = v.creditsText(), nil
			for i, planet := range v.rules.Planets {
				can := v.state.CanColonise(v.empire, planet.Kind)
				item := widget.Item{
					Label: capital(planet.Name),
					Detail: column(v.state.ColonyCost(v.empire, planet.Kind, 1), width) +
						column(*v.empire.Planets.At(planet.Kind), width) +
						ansi.Strong(column(can, width)) + "  " + yieldOf(planet),
					Do: opens(func() ansi.Screen { return v.colonise(planet) }),
				}
				if can == 0 {
					item.Off = "You cannot afford one yet. Taxes come in as each turn ends."
				}
				m.Items = assignKeys(append(m.Items, item))
				if advised.Count > 0 && advised.Kind == planet.Kind {
					m.Start = m.Items[i].Key
				}
			}
		},
	}
}

// landPricing explains why two planets do not cost twice what one does.
func (v *visit) landPricing(planet game.Planet) string {
	one, two := v.state.ColonyCost(v.empire, planet.Kind, 1), v.state.ColonyCost(v.empire, planet.Kind, 2)
	switch {
	case two > 2*one:
		return "The next always costs more."
	case two < 2*one:
		return "Large orders are cheaper."
	}
	return ""
}

func yieldOf(planet game.Planet) string {
	if planet.Kind == game.UrbanPlanet {
		return "room for " + text.Commas(planet.Yield) + "m people"
	}
	return text.Commas(planet.Yield) + " " + planet.Gives
}

func (v *visit) colonise(planet game.Planet) ansi.Screen {
	suggest := int64(1)
	if advised, ok := v.advice.Action.(game.Colonise); ok && advised.Kind == planet.Kind {
		suggest = advised.Count
	}
	cost := func(n int64) string { return figure(v.state.ColonyCost(v.empire, planet.Kind, n)) + " credits" }
	return v.amountForm(amountAction{
		title: "Colonise " + planet.Name + " planets",
		intro: "Each gives " + yieldOf(planet) + ". " + v.landPricing(planet),
		label: "How many", suggest: suggest,
		most:   func() int64 { return v.state.CanColonise(v.empire, planet.Kind) },
		action: func(n int64) game.Action { return game.Colonise{Kind: planet.Kind, Count: n} },
		terms:  func(n int64) string { return "Price of " + planetCount(planet, n) + ": " + cost(n) + "." },
		done: func(n int64) string {
			return "Colonised " + ansi.Strong(planetCount(planet, n)) + " for " + cost(n) + "."
		},
	})
}
