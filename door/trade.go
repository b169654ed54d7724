package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) offerMenu() ansi.Screen {
	const width = 11
	m := &widget.Menu{Panel: widget.Panel{Title: "Offer a trade"}, Head: heads(width, "owned", "price"),
		Intro: []string{"A private sale does not move the market's price, however large."}}
	for _, good := range v.rules.Market.Goods {
		held := *v.empire.At(good.Item)
		offer := func(target game.Standing) ansi.Screen { return v.offer(good, target) }
		item := widget.Item{Label: capital(good.Name),
			Detail: ansi.Strong(column(held, width)) + column(v.state.Price(good.Item), width),
			Do: opens(func() ansi.Screen {
				return v.pickTarget(targetRequest{title: "Offer " + good.Name + " to whom?", then: offer})
			})}
		if held == 0 {
			item.Off = "You have none."
		}
		m.Items = assignKeys(append(m.Items, item))
	}
	return m
}

func (v *visit) offer(good game.Commodity, target game.Standing) ansi.Screen {
	low, high := v.state.PriceRange(good.Item)
	each := &widget.Field{Label: "Credits each", Most: func() int64 { return high },
		Suggest: func() int64 { return v.state.Price(good.Item) }}
	most := func() int64 { return min(*v.empire.At(good.Item), v.state.TradeRoom(v.empire)/max(1, each.Amount())) }
	count := &widget.Field{Label: "How much", Most: most, Suggest: most}
	return &widget.Form{
		Panel:  widget.Panel{Title: "Offer " + good.Name + " to " + target.Name, Width: 66},
		Fields: []*widget.Field{each, count}, Confirm: "Make the offer?",
		Intro: []string{fmt.Sprintf("Ask from %d to %d each. What they do not take comes back.", low, high)},
		Preview: func() []string {
			return []string{
				fmt.Sprintf("They would pay %s credits, of which %d%% goes in duty.",
					figure(each.Amount()*count.Amount()), v.rules.Diplomacy.DutyPercent),
				"The market would give you " + figure(v.state.Proceeds(v.empire, good.Item, count.Amount())) + ".",
			}
		},
		Submit: func() (ansi.Step, error) {
			return v.doFromForm(game.Offer{To: target.Ref, Item: good.Item, Count: count.Amount(), Each: each.Amount()},
				"Your offer waits for the answer of "+ansi.Strong(target.Name)+".")
		},
	}
}

func (v *visit) pickAidTarget() ansi.Screen {
	return v.pickTarget(targetRequest{title: "Send aid to whom?", then: v.aid, check: func(target game.Ref) error {
		return v.check(func(s *game.State, e *game.Empire) error { return s.CanAid(e, target) })
	}})
}

// aidTerms says who can take aid, and how much.
func (v *visit) aidTerms(target game.Standing) string {
	who := fmt.Sprintf("For an empire with under %d%% of your score", v.rules.Diplomacy.AidPercent)
	if most := v.rules.Fairness.PeopleAidPercent; most > 0 && target.Local() && !target.Computer {
		who = fmt.Sprintf("For a caller under %d%% of your score and %d%% of the board's middle score",
			v.rules.Diplomacy.AidPercent, most)
	}
	return who + ": up to " + text.Commas(v.rules.Diplomacy.AidPerPlanet) + " credits' worth a day for each planet they own."
}

func (v *visit) aid(target game.Standing) ansi.Screen {
	var fields []*widget.Field
	var items []game.Item
	ask := func(label string, item game.Item) {
		if *v.empire.At(item) > 0 {
			fields = append(fields, &widget.Field{Label: label, Most: func() int64 { return *v.empire.At(item) }})
			items = append(items, item)
		}
	}
	for _, g := range goods {
		if g.item != game.People {
			ask(g.label, g.item)
		}
	}
	for _, unit := range units(v.rules) {
		ask(capital(unit.Many), unit.Item)
	}
	action := func() game.Aid {
		var load game.Holdings
		for i, item := range items {
			*load.At(item) = fields[i].Amount()
		}
		return game.Aid{To: target.Ref, Goods: load.Goods, Forces: load.Forces}
	}
	return &widget.Form{
		Panel: widget.Panel{Title: "Aid for " + target.Name, Width: 68}, Fields: fields, Confirm: "Send it?",
		Intro: []string{v.aidTerms(target)},
		Preview: func() []string {
			return []string{"This is worth " + figure(v.rules.Value(action().Goods, action().Forces)) + " credits."}
		},
		Submit: func() (ansi.Step, error) {
			return v.doAndReport(action(), "Your aid is on its way to "+ansi.Strong(target.Name)+".")
		},
	}
}
