package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) treasury() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Treasury", Width: 66}, Load: func(m *widget.Menu) {
		e := v.empire
		deposit := widget.Item{Key: 'D', Label: "Deposit", Do: opens(v.deposit),
			Detail: "Savings earn " + text.PerMille(v.rules.SavingsPerMille) + " a day"}
		if e.Credits == 0 {
			deposit.Off = "You have no credits in hand."
		} else if v.state.CanDeposit(e) == 0 {
			deposit.Off = "The bank can hold no more."
		}
		withdraw := widget.Item{Key: 'W', Label: "Withdraw", Do: opens(v.withdraw),
			Detail: "Up to " + widget.Compact(v.state.CanWithdraw(e), 11) +
				". Debt costs " + text.PerMille(v.rules.DebtPerMille) + " a day"}
		if v.state.CanWithdraw(e) == 0 {
			withdraw.Off = v.whyNoMore(game.Credits, "The bank will lend you no more.")
		}
		balance := shortFigure(e.Bank) + " banked"
		if e.Bank < 0 {
			balance = shortFigure(-e.Bank) + " owed"
		}
		m.Note, m.Intro = v.creditsText()+", "+balance, v.accounts()
		m.Items = []widget.Item{deposit, withdraw, {Key: 'O', Label: "Orders", Do: opens(v.orders),
			Detail: fmt.Sprintf("Pay %d%% of wages, give %d%% of food", e.Orders.Wages, e.Orders.Food)}}
		if v.rules.Economy != nil {
			m.Items = append(m.Items, widget.Item{Key: 'T', Label: "Tax rate", Do: opens(v.tax),
				Detail: fmt.Sprintf("%d%%, with approval heading for %d", e.TaxRate, v.ledger.ApprovalTarget)})
		}
		if _, advised := v.advice.Action.(game.SetTax); advised {
			m.Start = 'T'
		}
	}}
}

// accounts sets out the coming turn's credits and food side by side.
func (v *visit) accounts() []string {
	l := v.ledger
	entry := func(label string, n int64) string { return ansi.Left(label, 16) + ansi.Right(change(n, 12), 13) }
	const gap = "      "
	lines := []string{
		ansi.Accent(ansi.Left("Credits next turn", 29) + gap + "Food next turn"),
		entry("Taxes", l.Tax) + gap + entry("Harvest", l.Harvest),
		entry("Wages", -l.WagesPaid) + gap + entry("Eaten", -l.FoodEaten),
	}
	if v.rules.Economy != nil {
		lines = append(lines, entry("Upkeep", -l.Upkeep))
	}
	if l.Instalment > 0 {
		lines = append(lines, entry("Arrears", -l.Instalment))
	}
	return append(lines, entry(ansi.Strong("In all"), l.After.Credits-v.empire.Credits-l.Borrowed)+
		gap+entry(ansi.Strong("In all"), l.After.Food-v.empire.Food))
}

func (v *visit) interest(balance int64) string {
	daily := v.rules.Interest(balance, 1)
	if balance >= 0 {
		return "That balance earns " + figure(daily) + " a day."
	}
	cost := "That debt costs " + ansi.Bad(text.Commas(-daily)) + " a day"
	if v.rules.Economy == nil {
		return cost + "."
	}
	return cost + ", and approval. Past " + text.Commas(v.state.ForeclosureAt(v.empire)) + " the bank seizes planets."
}

func (v *visit) deposit() ansi.Screen {
	suggest := v.empire.Credits / 2
	if v.empire.Bank < 0 {
		suggest = -v.empire.Bank
	}
	return v.amountForm(amountAction{
		title: "Deposit", intro: "A deposit pays off debt first.", label: "Credits", suggest: suggest,
		most:   func() int64 { return v.state.CanDeposit(v.empire) },
		action: func(n int64) game.Action { return game.Deposit{Amount: n} },
		terms:  func(n int64) string { return v.interest(v.empire.Bank + n) },
		done:   func(n int64) string { return "Deposited " + figure(n) + " credits." },
	})
}

func (v *visit) withdraw() ansi.Screen {
	return v.amountForm(amountAction{
		title: "Withdraw", label: "Credits", suggest: v.empire.Bank,
		intro:  "The bank lets you go " + figure(v.state.Overdraft(v.empire)) + " into debt.",
		most:   func() int64 { return v.state.CanWithdraw(v.empire) },
		action: func(n int64) game.Action { return game.Withdraw{Amount: n} },
		terms:  func(n int64) string { return v.interest(v.empire.Bank - n) },
		done:   func(n int64) string { return "Withdrew " + figure(n) + " credits." },
	})
}

func percentField(label string, now, most int64) *widget.Field {
	return &widget.Field{Label: label, Unit: "%", Most: func() int64 { return most }, Suggest: func() int64 { return now }}
}

func (v *visit) orders() ansi.Screen {
	wages, food := percentField("Wages paid", v.empire.Orders.Wages, 100), percentField("Food given", v.empire.Orders.Food, 100)
	action := func() game.Action {
		return game.SetOrders{Orders: game.Orders{Wages: wages.Amount(), Food: food.Amount()}}
	}
	return &widget.Form{
		Panel:   widget.Panel{Title: "Standing orders", Width: 64},
		Intro:   []string{"The share of what is due that you pay as each turn ends."},
		Fields:  []*widget.Field{wages, food},
		Preview: func() []string { return v.effect(action()) },
		Submit:  func() (ansi.Step, error) { return v.doFromForm(action(), "Your orders stand until you change them.") },
	}
}

func (v *visit) tax() ansi.Screen {
	suggest := v.empire.TaxRate
	if advised, ok := v.advice.Action.(game.SetTax); ok {
		suggest = advised.Rate
	}
	economy := v.rules.Economy
	rate := percentField("Tax rate", suggest, economy.MaxTax)
	action := func() game.Action { return game.SetTax{Rate: rate.Amount()} }
	return &widget.Form{
		Panel: widget.Panel{Title: "Tax rate", Width: 64}, Fields: []*widget.Field{rate},
		Intro: []string{fmt.Sprintf("Each point of tax costs %d approval at once. Approval "+
			"makes people work and multiply; below %d there is unrest, and below %d revolt.",
			economy.ApprovalPerTax, economy.Unrest, economy.Revolt)},
		Preview: func() []string {
			changed, _ := v.state.Preview(v.empire, action())
			mood := v.state.Forecast(changed).ApprovalTarget
			return append([]string{"Approval would settle at " + figure(mood) + ": " + v.approvalWord(mood) + ".", ""},
				v.effect(action())...)
		},
		Submit: func() (ansi.Step, error) {
			return v.doFromForm(action(), "The tax rate is "+figure(rate.Amount())+"%.")
		},
	}
}
