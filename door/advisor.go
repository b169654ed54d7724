package door

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/advisor"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// advisorLine is the advisor's line: the next problem, and the key that cures it.
func (v *visit) advisorLine(withKey bool) string {
	if hold := v.view.Hold; hold.Holds() {
		return ansi.Drawn(ansi.Warn("!")+" ") + ansi.Warn(hold.Headline()+".")
	}
	mark, text := ansi.Accent("■"), v.advice.Text
	if v.advice.Urgent {
		mark, text = ansi.Warn("!"), ansi.Warn(text)
	}
	line := ansi.Drawn(mark+" ") + ansi.Spoken("Advisor: ") + text
	if key := cureKey(v.advice.Cure); key != 0 && withKey {
		return line + ": press " + ansi.Key(string(key)) + "."
	}
	return line + "."
}

func cureKey(cure advisor.Cure) rune {
	switch cure {
	case advisor.CureBuy:
		return 'B'
	case advisor.CureColonise:
		return 'C'
	case advisor.CureTreasury:
		return 'T'
	case advisor.CureMarket:
		return 'X'
	case advisor.CureResearch:
		return 'L'
	case advisor.CureCourt:
		return 'H'
	case advisor.CureDiplomacy:
		return 'P'
	case advisor.CureAttack, advisor.CureFleets:
		return 'A'
	case advisor.CureSpy:
		return 'E'
	case advisor.CureFrontier:
		return frontierKey
	case advisor.CureRestart:
		return 'O'
	}
	return 0
}

// suggestion is the advisor's cure in words, for the key that takes it at once.
type suggestion struct{ verb, past, what string }

func (v *visit) suggestion() (s suggestion, offered bool) {
	if v.advice.Cure == advisor.CureFrontier {
		return v.frontierSuggestion(), true
	}
	if a := v.advice; a.Cure == advisor.CureAttack && v.rules.Postures != nil {
		return suggestion{verb: "Hunt", what: "the " + v.state.Board.Pirates[a.Band].Name}, true
	}
	price := func(n int64) string { return " for " + widget.Compact(n, 7) }
	switch a := v.advice.Action.(type) {
	case game.Buy:
		s = suggestion{"Buy", "Bought", v.count(a.Item, a.Count) + price(v.state.Cost(v.empire, a.Item, a.Count))}
	case game.Sell:
		s = suggestion{"Sell", "Sold", v.count(a.Item, a.Count) + price(v.state.Proceeds(v.empire, a.Item, a.Count))}
	case game.Colonise:
		planet, _ := v.rules.Planet(a.Kind)
		cost := v.state.ColonyCost(v.empire, a.Kind, a.Count)
		s = suggestion{"Colonise", "Colonised", text.Commas(a.Count) + " " + planet.Name + price(cost)}
	case game.BuildShip:
		s = suggestion{"Build", "Built", fmt.Sprintf("%d%% of the ship", a.Percent)}
	case game.Deposit:
		s = suggestion{"Deposit", "Deposited", widget.Compact(a.Amount, 11) + " credits"}
	case game.Withdraw:
		s = suggestion{"Draw", "Drew", widget.Compact(a.Amount, 11) + " from the bank"}
		if v.empire.Bank <= 0 {
			s = suggestion{"Borrow", "Borrowed", widget.Compact(a.Amount, 11) + " credits"}
		}
	case game.SetTax:
		s = suggestion{"Set", "Set", fmt.Sprintf("the tax to %d%%", a.Rate)}
	default:
		return s, false
	}
	_, err := v.state.Preview(v.empire, v.advice.Action)
	return s, err == nil
}

// advisedChoice is the label of K where it opens one of the story's choices, or else empty.
func (v *visit) advisedChoice() string {
	switch {
	case v.rules.Council == nil:
	case v.advice.Cure == advisor.CureCourt:
		return "Name an heir"
	case v.advice.Cure == advisor.CureResearch:
		return "Choose an advance"
	}
	return ""
}

// takeAdvice does what the advisor suggests, or opens the screen where the player has to choose.
func (d *dashboard) takeAdvice() ansi.Step {
	if places := d.destinations(); places != nil {
		return ansi.Open(d.destinationMenu(places))
	}
	if d.advice.Cure == advisor.CureFrontier {
		d.orderAsAdvised(d.advice)
		return ansi.Stay()
	}
	if d.advice.Cure == advisor.CureAttack && d.rules.Postures != nil {
		return ansi.Open(d.huntWithEverything(d.advice.Band))
	}
	if d.advice.Cure == advisor.CureCourt {
		return ansi.Open(d.succession())
	}
	if s, offered := d.suggestion(); offered {
		if a, land := d.advice.Action.(game.Colonise); land { // the bottom row had no room for the noun
			planet, _ := d.rules.Planet(a.Kind)
			s.what = planetCount(planet, a.Count) + " for " + widget.Compact(d.state.ColonyCost(d.empire, a.Kind, a.Count), 7)
		}
		return d.doFromMenu(d.advice.Action, s.past+" "+ansi.Strong(s.what)+".")
	}
	step, opened := d.keys.Update(ansi.Event{Key: tcell.KeyRune, Rune: cureKey(d.advice.Cure)})
	if !opened {
		d.setStatus("Your advisor has nothing to suggest.")
	}
	return step
}

// adviseOnFrontier lets the map have its say in the advice for the realm.
func (v *visit) adviseOnFrontier() {
	f := v.front
	if f == nil || v.view.Empire == nil || f.Closes.IsZero() {
		return
	}
	front := advisor.Front{Map: f.Map, Limit: f.Limit, Room: f.Room}
	if f.InLeague {
		front.Target = f.Target
	}
	v.advice = advisor.OnFrontier(v.state, v.empire, front, v.advice)
}

func (v *visit) frontierSuggestion() suggestion {
	a := v.advice
	name := v.front.Map.System(a.System).Name
	if a.Recall {
		return suggestion{verb: "Recall", what: "your forces from " + name}
	}
	if v.destinations() != nil {
		return suggestion{verb: "Give", what: "tonight's orders"}
	}
	sent := widget.Compact(frontier.Cost(v.rules, a.Send), 7) + " credits' worth to " + name
	if a.Raise != (game.Forces{}) {
		return suggestion{verb: "Buy and send", what: sent}
	}
	return suggestion{verb: "Send", what: sent}
}

func (v *visit) orderAsAdvised(a advisor.Advice) {
	done, err := v.order(a)
	if err != nil {
		done = ansi.Warn(widget.Sentence(err))
	}
	v.setStatus(done)
}

// order gives the advice's order for the map, and words it.
func (v *visit) order(a advisor.Advice) (done string, err error) {
	name := ansi.Strong(v.front.Map.System(a.System).Name)
	if a.Recall {
		done, err = "Your forces leave "+name+", and are home tomorrow.", v.session.Order(frontier.Recall{System: a.System})
	} else {
		done = "Sent " + v.rules.Describe(a.Send) + " to " + name + "."
		err = v.session.BuyAndSend(a.Raise, frontier.Send{System: a.System, Forces: a.Send})
	}
	v.reload()
	return done, v.callerError(err)
}
