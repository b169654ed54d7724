package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) market() ansi.Screen {
	const width = 11
	return &widget.Menu{
		Panel: widget.Panel{Title: "Market", Width: 68},
		Intro: []string{"Every trade on this board moves the price. It drifts back nightly."},
		Head:  heads(width, "price", "usually", "owned", "next turn"),
		Load: func(m *widget.Menu) {
			m.Note, m.Items = v.creditsText(), nil
			var buys []widget.Item
			for i, good := range v.rules.Market.Goods {
				held, price := *v.empire.At(good.Item), v.state.Price(good.Item)
				sell := widget.Item{Label: "Sell " + good.Name, Key: rune(capital(good.Name)[0]),
					Detail: ansi.Strong(column(price, width)) + column(good.Price, width) + column(held, width) +
						ansi.Right(change(*v.ledger.After.At(good.Item)-held, width-1), width),
					Do: opens(func() ansi.Screen { return v.sell(good) })}
				if held == 0 {
					sell.Off = "You have none."
				} else if v.state.CanSell(v.empire, good.Item) == 0 {
					sell.Off = "The market wants no more today."
				}
				buy := widget.Item{Label: "Buy " + good.Name, Key: nthDigit(i), Detail: ansi.Strong(column(price, width)),
					Do: opens(func() ansi.Screen { return v.purchase(good) })}
				if v.state.CanBuy(v.empire, good.Item) == 0 {
					buy.Off = v.whyNoMore(good.Item, "You cannot afford any, or it is sold out today.")
				}
				if advised, ok := v.advice.Action.(game.Sell); ok && advised.Item == good.Item {
					m.Start = sell.Key
				} else if advised, ok := v.advice.Action.(game.Buy); ok && advised.Item == good.Item {
					m.Start = buy.Key
				}
				m.Items, buys = append(m.Items, sell), append(buys, buy)
			}
			m.Items = append(m.Items, buys...)
		},
	}
}

func (v *visit) marketTerms(good game.Commodity, credits, bought int64) string {
	return fmt.Sprintf("%s credits, fee included. The price moves from %s to %s.",
		figure(credits), text.Commas(v.state.Price(good.Item)), text.Commas(v.state.PriceAfter(good.Item, bought)))
}

func (v *visit) sell(good game.Commodity) ansi.Screen {
	suggest := v.state.CanSell(v.empire, good.Item)
	if advised, ok := v.advice.Action.(game.Sell); ok && advised.Item == good.Item {
		suggest = advised.Count
	} else if good.Item == game.Food {
		suggest /= 2
	}
	proceeds := func(n int64) int64 { return v.state.Proceeds(v.empire, good.Item, n) }
	return v.amountForm(amountAction{
		title: "Sell " + good.Name, intro: "The more you sell, the less each fetches.", label: "How much", suggest: suggest,
		most:   func() int64 { return v.state.CanSell(v.empire, good.Item) },
		action: func(n int64) game.Action { return game.Sell{Item: good.Item, Count: n} },
		terms:  func(n int64) string { return "You get " + v.marketTerms(good, proceeds(n), -n) },
		done: func(n int64) string {
			return "Sold " + figure(n) + " " + good.Name + " for " + figure(proceeds(n)) + " credits."
		},
	})
}

func (v *visit) purchase(good game.Commodity) ansi.Screen {
	cost := func(n int64) int64 { return v.state.Cost(v.empire, good.Item, n) }
	return v.amountForm(amountAction{
		title: "Buy " + good.Name, intro: "The more you buy, the more each costs.",
		label: "How much", suggest: v.suggestedBuy(good.Item),
		most:   func() int64 { return v.state.CanBuy(v.empire, good.Item) },
		action: func(n int64) game.Action { return game.Buy{Item: good.Item, Count: n} },
		terms:  func(n int64) string { return "You pay " + v.marketTerms(good, cost(n), n) },
		done: func(n int64) string {
			return "Bought " + figure(n) + " " + good.Name + " for " + figure(cost(n)) + " credits."
		},
	})
}
