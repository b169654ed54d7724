// Package advisor finds an empire's most pressing problem and suggests a cure. It is the program's own.
package advisor

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Cure is where the player can act on a piece of advice. The door knows the key.
type Cure int

// The cures.
const (
	NoCure Cure = iota
	CureEndTurn
	CureBuy
	CureColonise
	CureTreasury // the bank, the standing orders and the tax rate
	CureMarket
	CureResearch
	CureCourt
	CureDiplomacy
	CureRestart
	CureAttack // by hunting pirates
	CureSpy
	CureFleets // group armadas
	CureFrontier
)

// Advice names an empire's next problem.
type Advice struct {
	Text string // a sentence, with no full stop, of at most 65 characters
	Cure Cure
	// Urgent advice is a reason to stop running turns.
	Urgent bool
	dire   bool // the realm will suffer for it next turn, so even a siege waits
	// Action, when set, is the suggested way to cure it.
	Action game.Action
	// ForMap says that the Action raises credits for an order on the Frontier.
	ForMap bool
	// Band is the pirate band to hunt, by its position in the game's list. It is set only with CureAttack.
	Band int
	// System is where to send forces, Send the ones suggested, and Raise those of them that must first be bought.
	// They are set only with CureFrontier.
	System      int
	Send, Raise game.Forces
	Recall      bool // in place of sending any
}

// LastChance is the warning on the day's last turn in a mixed league.
const LastChance = "This is today's last turn: buy and bank before you end it"

// advisor gives advice about the empires of one game.
type advisor struct{ *game.State }

// check looks for one kind of problem, given the next turn's forecast. Its advice has no text if it finds none.
type check func(*game.Empire, *game.Ledger) Advice

// Advise returns the most pressing thing that the empire's ruler should know.
func Advise(state *game.State, e *game.Empire) Advice {
	s := advisor{state}
	l := s.Forecast(e)
	if s.Rules.Economy != nil {
		if advice := s.dynastyAdvice(e, &l); advice.Text != "" {
			return advice
		}
	} else if s.CanSpend(e) == nil { // otherwise nothing could be done about it
		for _, advise := range [...]check{s.adviseFood, s.adviseWages, s.adviseGrowth, s.adviseSafety} {
			if advice := advise(e, &l); advice.Text != "" {
				return advice
			}
		}
	}
	if e.TurnsLeft < 1 {
		return Advice{Text: "That was today's last turn. More come with the new day"}
	}
	if s.Mixed && e.TurnsLeft == 1 {
		return Advice{Text: LastChance, Cure: CureEndTurn}
	}
	return Advice{Text: "All is well, and your realm is growing", Cure: CureEndTurn}
}

// colonyAdvice suggests up to want planets, and is urgent only when the empire
// can pay for one.
func (s advisor) colonyAdvice(e *game.Empire, kind game.PlanetKind, want int64, problem string) Advice {
	planet, _ := s.Rules.Planet(kind)
	advice := Advice{Cure: CureColonise,
		Text: fmt.Sprintf("%s. One %s planet costs %s", problem, planet.Name, text.Commas(s.ColonyCost(e, kind, 1)))}
	if n := min(want, s.CanColonise(e, kind)); n > 0 {
		advice.Urgent, advice.Action = true, game.Colonise{Kind: kind, Count: n}
	} else {
		advice.Cure = CureEndTurn
	}
	return advice
}

func (s advisor) adviseFood(e *game.Empire, l *game.Ledger) Advice {
	const turnsOfWarning = 3
	farm, _ := s.Rules.Planet(game.FoodPlanet)
	switch shortfall := l.FoodDue - l.Harvest; {
	case l.Starved > 0 && e.Orders.Food < 100:
		return Advice{Text: "Your food order starves " + text.Commas(l.Starved) + "m people a turn",
			Cure: CureTreasury, Urgent: true, dire: true}
	case l.Starved > 0:
		need := l.FoodDue - l.FoodEaten
		cure := CureBuy
		if s.Rules.Market != nil {
			cure = CureMarket
		}
		return Advice{Text: "Famine next turn: you are " + text.Commas(need) + " food short",
			Cure: cure, Urgent: true, dire: true, Action: game.Buy{Item: game.Food, Count: need}}
	case shortfall > 0 && e.Food < shortfall*turnsOfWarning:
		return s.colonyAdvice(e, game.FoodPlanet, 2*shortfall/farm.Yield+1, "Food is running out")
	}
	return Advice{}
}

func (s advisor) adviseWages(e *game.Empire, l *game.Ledger) Advice {
	switch {
	case l.Deserted == game.Forces{}:
		return Advice{}
	case e.Orders.Wages < 100:
		return Advice{Text: "Your wage order makes your forces desert", Cure: CureTreasury}
	case e.Bank > 0:
		return Advice{Text: "Wages fall " + text.Commas(l.WagesDue-l.WagesPaid) + " short. Draw on your savings",
			Cure: CureTreasury, Urgent: true, dire: true}
	}
	return Advice{Text: "Wages fall " + text.Commas(l.WagesDue-l.WagesPaid) + " short. Disband some forces",
		Cure: CureBuy, Urgent: true, dire: true}
}

func (s advisor) adviseGrowth(e *game.Empire, l *game.Ledger) Advice {
	city, _ := s.Rules.Planet(game.UrbanPlanet)
	if l.After.People <= l.Room {
		return Advice{}
	}
	// Room for about five turns of growth.
	want := (l.After.People+game.Percent(l.After.People, 5*s.Rules.GrowthPercent)-l.Room)/city.Yield + 1
	if e.People > l.Room {
		return s.colonyAdvice(e, game.UrbanPlanet, want, "Your cities are full")
	}
	return s.colonyAdvice(e, game.UrbanPlanet, want, "Cities fill next turn")
}

func (s advisor) adviseSafety(e *game.Empire, _ *game.Ledger) Advice {
	const turnsOfWarning = 5
	switch left := s.Rules.ProtectionLeft(e); {
	case e.Bank < 0 && e.Credits >= -e.Bank:
		interest := -s.Rules.Interest(e.Bank, 1)
		return Advice{Text: fmt.Sprintf("Your debt costs %s a day, and you can repay it", text.Commas(interest)),
			Cure: CureTreasury, Action: game.Deposit{Amount: -e.Bank}}
	case left > turnsOfWarning || s.Rules.DefenceStrength(e.Forces) >= 2*e.People:
		return Advice{}
	case left > 0:
		return Advice{Text: "Protection ends in " + text.Count(left, "turn", "turns") + " and your defences are thin",
			Cure: CureBuy}
	}
	return Advice{Text: "Your defences are thin for a realm this size", Cure: CureBuy}
}
