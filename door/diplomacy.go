package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

func (v *visit) diplomacy() ansi.Screen {
	return &widget.Menu{Panel: widget.Panel{Title: "Pacts and trade", Width: widget.MaxWidth}, Load: func(m *widget.Menu) {
		m.Note, m.Items = "reputation "+figure(v.empire.Reputation), v.treatyAndOfferItems()
		offer := widget.Item{Key: 'O', Label: "Offer a trade",
			Detail: "Goods wait in escrow for their answer", Do: opens(v.offerMenu)}
		aid := widget.Item{Key: 'S', Label: "Send aid", Detail: "Credits, goods or forces for a weaker empire",
			Do: opens(v.pickAidTarget)}
		if v.rules.Protected(v.empire) {
			offer.Off, aid.Off = v.whyCannotFight(), v.whyCannotFight()
		} else if err := v.state.CanDeal(v.empire); err != nil {
			offer.Off, aid.Off = err.Error(), err.Error()
		}
		m.Items = assignKeys(append(m.Items, widget.Item{Key: 'P', Label: "Propose a treaty",
			Detail: "The game enforces it, on any board", Do: opens(v.pacts)}, offer, aid))
	}}
}

// treatyAndOfferItems lists the treaties and offers, with those that wait for an answer first.
func (v *visit) treatyAndOfferItems() []widget.Item {
	var waiting, settled []widget.Item
	for _, t := range v.empire.Treaties {
		pact := v.rules.Pact(t.Kind)
		item := widget.Item{Label: ansi.Strong(t.With.Name), Do: opens(func() ansi.Screen { return v.treaty(t, pact) })}
		switch t.Stage {
		case game.Received:
			item.Detail = ansi.Warn("Proposes: " + pact.Name)
			waiting = append(waiting, item)
			continue
		case game.Proposed:
			item.Detail = capital(pact.Name) + ", not yet answered"
		case game.InForce:
			item.Detail = ansi.Good(capital(pact.Name)) + " until " + dayName(v.state.TreatyDeadline(t.Until))
		}
		settled = append(settled, item)
	}
	for _, t := range v.empire.Tenders {
		waiting = append(waiting, widget.Item{Label: ansi.Strong(t.From.Name),
			Do:     opens(func() ansi.Screen { return v.answerOffer(t) }),
			Detail: ansi.Warn(fmt.Sprintf("Offers %v for %s credits", t.Goods, widget.Compact(t.Price, 11)))})
	}
	all := append(waiting, settled...)
	for i := range all {
		all[i].Key = nthDigit(i)
	}
	return all
}

func (v *visit) awaitsAnswer(from game.Ref) bool {
	treaty, exists := v.empire.TreatyWith(from)
	return exists && treaty.Stage == game.Received ||
		slices.ContainsFunc(v.empire.Tenders, func(t game.Tender) bool { return t.From.Is(from) })
}

func (v *visit) treaty(t game.Treaty, pact *game.Pact) ansi.Screen {
	title, d := capital(pact.Name)+" with "+t.With.Name, v.rules.Diplomacy
	terms := "It brings " + pact.Gain() + "."
	switch t.Stage {
	case game.Proposed:
		return widget.Message(title, terms, "They have not answered yet.")
	case game.InForce:
		return widget.Confirm(title, fmt.Sprintf("%s Kept until %s, it adds %d to your reputation.\n\nBreak it, and lose %s?",
			terms, dayName(v.state.TreatyDeadline(t.Until)), d.Honour, ansi.Bad(fmt.Sprint(d.Dishonour, " reputation"))),
			func() ansi.Step { return v.doFromMenu(game.BreakTreaty{With: t.With}, "You have broken your word.") })
	}
	return v.question(title, fmt.Sprintf("%s It lasts %s.", terms, strings.ToLower(v.state.TreatyTerm())),
		v.difference(v.empire.WithTreaty(t.Kind, t.With)), "The treaty is signed.",
		func(yes bool) game.Action { return game.AnswerTreaty{From: t.With, Accept: yes} })
}

func (v *visit) marketCost(goods game.Goods) (credits int64) {
	for _, good := range v.rules.Market.Goods {
		credits += v.state.Cost(v.empire, good.Item, *goods.At(good.Item))
	}
	return credits
}

func (v *visit) answerOffer(t game.Tender) ansi.Screen {
	answer := func(yes bool) game.Action { return game.AnswerOffer{From: t.From, ID: t.ID, Accept: yes} }
	return v.question("An offer from "+t.From.Name,
		fmt.Sprintf("%s for %s credits, open until %s. The market would charge you %s.",
			ansi.Strong(t.Goods.String()), figure(t.Price), dayName(t.Until), figure(v.marketCost(t.Goods))),
		v.effect(answer(true)), "You bought "+ansi.Strong(t.Goods.String())+".", answer)
}

// question lets the player accept or decline what another ruler has put to them, or leave it for now.
func (v *visit) question(title, terms string, effect []string, accepted string, answer func(yes bool) game.Action) ansi.Screen {
	intro := []string{terms}
	if len(effect) > 0 {
		intro = append(append(intro, ""), effect...)
	}
	return &widget.Menu{Panel: widget.Panel{Title: title, Width: 64}, Intro: intro, Start: 'L', Items: []widget.Item{
		{Key: 'A', Label: "Accept", Do: func() ansi.Step { return v.doFromMenu(answer(true), accepted) }},
		{Key: 'D', Label: "Decline", Do: func() ansi.Step { return v.doFromMenu(answer(false), "You declined.") }},
		{Key: 'L', Label: "Later", Do: ansi.Close},
	}}
}

// tellPromptAnswer says what came of a proposal that was answered on the spot, as a computer's is.
func (v *visit) tellPromptAnswer(from game.Ref, pact string) {
	if _, stands := v.empire.TreatyWith(from); !stands {
		v.setStatus(ansi.Bad(from.Name + " declines your " + pact + "."))
	} else if v.empire.Bound(from) {
		v.setStatus(ansi.Good(from.Name + " signs your " + pact + "."))
	}
}

func (v *visit) pacts() ansi.Screen {
	d := v.rules.Diplomacy
	m := &widget.Menu{Panel: widget.Panel{Title: "Propose a treaty", Width: 70},
		Intro: []string{fmt.Sprintf("%s neither side can attack or spy on the other. Breaking a treaty costs "+
			"%d reputation, and with it approval.", v.state.TreatyTerm(), d.Dishonour)}}
	for _, pact := range d.Pacts {
		propose := func(target game.Standing) ansi.Screen {
			form := v.confirmAction(capital(pact.Name)+" with "+target.Name,
				"If they sign, it brings "+pact.Gain()+".", "Send your envoy?",
				game.Propose{To: target.Ref, Kind: pact.Kind}, "Your envoy has gone to "+ansi.Strong(target.Name)+".")
			send := form.Submit
			form.Submit = func() (ansi.Step, error) {
				step, err := send()
				if err == nil {
					v.tellPromptAnswer(target.Ref, pact.Name)
				}
				return step, err
			}
			form.Preview = func() []string { return v.difference(v.empire.WithTreaty(pact.Kind, target.Ref)) }
			return form
		}
		item := widget.Item{Label: capital(pact.Name), Detail: capital(pact.Gain()),
			Do: opens(func() ansi.Screen {
				return v.pickTarget(targetRequest{title: capital(pact.Name) + " with whom?", then: propose})
			})}
		if err := v.state.CanSign(v.empire, pact.Kind); err != nil {
			item.Off = err.Error()
		}
		m.Items = assignKeys(append(m.Items, item))
	}
	return m
}
