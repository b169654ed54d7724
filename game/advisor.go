package game

import (
	"fmt"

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
	CureAttack // also for hunting pirates
	CureSpy
	CureFleets // group armadas
)

// Advice names an empire's next problem.
type Advice struct {
	Text string // a sentence, with no full stop, of at most 65 characters
	Cure Cure
	// Urgent advice is a reason to stop running turns.
	Urgent bool
	// Action, when set, is the suggested way to cure it.
	Action Action
}

type advisor func(*Empire, *Ledger) Advice

// Advise returns the most pressing thing that the empire's ruler should know.
func (s *State) Advise(e *Empire) Advice {
	l := s.Forecast(e)
	if s.Rules.Economy != nil {
		if advice := s.counsel(e, &l); advice.Text != "" {
			return advice
		}
	} else {
		for _, advise := range [...]advisor{s.adviseFood, s.adviseWages, s.adviseGrowth, s.adviseSafety} {
			if advice := advise(e, &l); advice.Text != "" {
				return advice
			}
		}
	}
	if e.TurnsLeft < 1 {
		return Advice{Text: "That was today's last turn. More come at midnight"}
	}
	return Advice{Text: "All is well, and your realm is growing", Cure: CureEndTurn}
}

// colonyAdvice suggests up to want planets, and is urgent only when the empire
// can pay for one.
func (s *State) colonyAdvice(e *Empire, kind PlanetKind, want int64, problem string) Advice {
	planet, _ := s.Rules.Planet(kind)
	advice := Advice{Cure: CureColonise,
		Text: fmt.Sprintf("%s. One %s planet costs %s", problem, planet.Name, text.Commas(s.ColonyCost(e, kind, 1)))}
	if n := min(want, s.CanColonise(e, kind)); n > 0 {
		advice.Urgent, advice.Action = true, Colonise{Kind: kind, Count: n}
	} else {
		advice.Cure = CureEndTurn
	}
	return advice
}

func (s *State) adviseFood(e *Empire, l *Ledger) Advice {
	const turnsOfWarning = 3
	farm, _ := s.Rules.Planet(FoodPlanet)
	switch shortfall := l.FoodDue - l.Harvest; {
	case l.Starved > 0 && e.Orders.Food < 100:
		return Advice{Text: "Your food order starves " + text.Commas(l.Starved) + "m people a turn", Cure: CureTreasury, Urgent: true}
	case l.Starved > 0:
		need := l.FoodDue - l.FoodEaten
		cure := CureBuy
		if s.Rules.Market != nil {
			cure = CureMarket
		}
		return Advice{Text: "Famine next turn: you are " + text.Commas(need) + " food short", Cure: cure, Urgent: true, Action: Buy{Item: Food, Count: need}}
	case shortfall > 0 && e.Food < shortfall*turnsOfWarning:
		return s.colonyAdvice(e, FoodPlanet, 2*shortfall/farm.Yield+1, "Food is running out")
	}
	return Advice{}
}

func (s *State) adviseWages(e *Empire, l *Ledger) Advice {
	switch {
	case l.Deserted == Forces{}:
		return Advice{}
	case e.Orders.Wages < 100:
		return Advice{Text: "Your wage order makes your forces desert", Cure: CureTreasury}
	case e.Bank > 0:
		return Advice{Text: "Wages fall " + text.Commas(l.WagesDue-l.WagesPaid) + " short. Draw on your savings", Cure: CureTreasury, Urgent: true}
	}
	return Advice{Text: "Wages fall " + text.Commas(l.WagesDue-l.WagesPaid) + " short. Disband some forces", Cure: CureBuy, Urgent: true}
}

func (s *State) adviseGrowth(e *Empire, l *Ledger) Advice {
	city, _ := s.Rules.Planet(UrbanPlanet)
	if l.After.People <= l.Room {
		return Advice{}
	}
	// Room for about five turns of growth.
	want := (l.After.People+percent(l.After.People, 5*s.Rules.GrowthPercent)-l.Room)/city.Yield + 1
	if e.People > l.Room {
		return s.colonyAdvice(e, UrbanPlanet, want, "Your cities are full")
	}
	return s.colonyAdvice(e, UrbanPlanet, want, "Cities fill next turn")
}

func (s *State) adviseSafety(e *Empire, _ *Ledger) Advice {
	const turnsOfWarning = 5
	switch left := s.Rules.ProtectionLeft(e); {
	case e.Bank < 0 && e.Credits >= -e.Bank:
		return Advice{Text: fmt.Sprintf("Your debt costs %s a day, and you can repay it", text.Commas(-s.Rules.Interest(e.Bank, 1))),
			Cure: CureTreasury, Action: Deposit{Amount: -e.Bank}}
	case left > turnsOfWarning || s.Rules.DefenceStrength(e.Forces) >= 2*e.People:
		return Advice{}
	case left > 0:
		return Advice{Text: "Protection ends in " + text.Count(left, "turn", "turns") + " and your defences are thin", Cure: CureBuy}
	}
	return Advice{Text: "Your defences are thin for a realm this size", Cure: CureBuy}
}
