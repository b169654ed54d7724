package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func (v *visit) shop() ansi.Screen {
	const width = 10
	advised, _ := v.advice.Action.(game.Buy)
	return &widget.Menu{
		Panel: widget.Panel{Title: "Buy", Width: 66},
		Head:  heads(width, "price", "wage", "owned", "can buy"),
		Load: func(m *widget.Menu) {
			m.Note, m.Items = v.creditsText(), nil
			for _, ware := range v.rules.Wares {
				can, price := v.state.CanBuy(v.empire, ware.Item), v.state.Cost(v.empire, ware.Item, 1)
				item := widget.Item{
					Label: capital(ware.Many),
					Detail: column(price, width) + column(ware.Wage, width) +
						column(*v.empire.At(ware.Item), width) + ansi.Strong(column(can, width)),
					Help: aboutWare(ware),
					Do:   opens(func() ansi.Screen { return v.buy(ware) }),
				}
				if ware.Item == game.Food {
					item.Key = 'O' // F is for fighters
				}
				if can == 0 {
					item.Off = v.whyNoMore(ware.Item, "You cannot afford one.")
				}
				m.Items = append(m.Items, item)
			}
			m.Items = assignKeys(append(m.Items, v.shipItem(width),
				widget.Item{Key: 'X', Label: "Disband", Help: "Dismiss forces to save their wages.", Do: opens(v.disbandMenu)}))
			if _, shipAdvised := v.advice.Action.(game.BuildShip); shipAdvised {
				m.Start = m.Items[len(v.rules.Wares)].Key
			}
			for i, ware := range v.rules.Wares {
				if advised.Count > 0 && ware.Item == advised.Item {
					m.Start = m.Items[i].Key
				}
			}
		},
	}
}

func aboutWare(ware game.Ware) string {
	switch {
	case ware.Attack > 0 && ware.Defence > 0:
		return fmt.Sprintf("%s (attack %d, defence %d).", ware.About, ware.Attack, ware.Defence)
	case ware.Attack > 0:
		return fmt.Sprintf("%s (attack %d).", ware.About, ware.Attack)
	case ware.Defence > 0:
		return fmt.Sprintf("%s (defence %d).", ware.About, ware.Defence)
	}
	return ware.About + "."
}

// suggestedBuy is what the advisor asks for, or else what a quarter of the purse buys.
func (v *visit) suggestedBuy(item game.Item) int64 {
	if advised, ok := v.advice.Action.(game.Buy); ok && advised.Item == item {
		return advised.Count
	}
	return max(1, v.state.CanBuy(v.empire, item)/4)
}

func (v *visit) buy(ware game.Ware) ansi.Screen {
	cost := func(n int64) string { return figure(v.state.Cost(v.empire, ware.Item, n)) + " credits" }
	return v.amountForm(amountAction{
		title: "Buy " + ware.Many, intro: aboutWare(ware), label: "How many", suggest: v.suggestedBuy(ware.Item),
		most:   func() int64 { return v.state.CanBuy(v.empire, ware.Item) },
		action: func(n int64) game.Action { return game.Buy{Item: ware.Item, Count: n} },
		terms:  func(n int64) string { return "Price of " + ware.Count(n) + ": " + cost(n) + "." },
		done:   func(n int64) string { return "Bought " + ansi.Strong(ware.Count(n)) + " for " + cost(n) + "." },
	})
}

func (v *visit) shipItem(width int) widget.Item {
	item := widget.Item{Label: "Command ship", Help: "Built from sprockets, one percent at a time.", Do: opens(v.buildShip)}
	if war := v.rules.War; war != nil {
		item.Help = fmt.Sprintf("Built from sprockets. Whole, it adds %d%% to attack and defence.", war.ShipPercent)
	}
	can, step := v.state.CanBuildShip(v.empire), v.state.ShipCost(v.empire, 1)
	item.Detail = column(step, width) + ansi.Left(" sprockets", width) +
		ansi.Right(fmt.Sprint(v.empire.Ship, "%"), width) + ansi.Strong(ansi.Right(fmt.Sprint(can, "%"), width))
	if v.empire.Ship >= 100 {
		item.Detail, item.Off = ansi.Right("100%", 3*width), "Your command ship is complete."
	} else if can == 0 {
		item.Off = "Industrial planets make the sprockets for it, from ore."
	}
	return item
}

func (v *visit) buildShip() ansi.Screen {
	return v.amountForm(amountAction{
		title: "Build the command ship", intro: "Each percent takes more sprockets than the last.",
		label: "Percent to add", unit: "%",
		most: func() int64 { return v.state.CanBuildShip(v.empire) }, suggest: 100,
		action: func(n int64) game.Action { return game.BuildShip{Percent: n} },
		terms:  func(n int64) string { return "Price: " + figure(v.state.ShipCost(v.empire, n)) + " sprockets." },
		done:   func(n int64) string { return "Your command ship is " + figure(v.empire.Ship+n) + "% built." },
	})
}

func (v *visit) disbandMenu() ansi.Screen {
	const width = 10
	return &widget.Menu{Panel: widget.Panel{Title: "Disband", Width: 46}, Head: heads(width, "wage", "owned"),
		Load: func(m *widget.Menu) {
			m.Items = nil
			for _, unit := range units(v.rules) {
				held := *v.empire.At(unit.Item)
				item := widget.Item{Label: capital(unit.Many),
					Detail: column(unit.Wage, width) + ansi.Strong(column(held, width)),
					Do:     opens(func() ansi.Screen { return v.disband(unit) })}
				if held == 0 {
					item.Off = "You have none at home."
				}
				m.Items = assignKeys(append(m.Items, item))
			}
		}}
}

func (v *visit) disband(unit game.Ware) ansi.Screen {
	return v.amountForm(amountAction{
		title: "Disband " + unit.Many, intro: "You get nothing back, but their wages stop.", label: "How many",
		most:   func() int64 { return *v.empire.At(unit.Item) },
		action: func(n int64) game.Action { return game.Disband{Item: unit.Item, Count: n} },
		done:   func(n int64) string { return "Disbanded " + ansi.Strong(unit.Count(n)) + "." },
	})
}
