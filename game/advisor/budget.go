package advisor

import "galacticdynasty/gd/game"

// Budget is what a ruler tells the steward to do with a day's income. It is for rules with an Economy.
type Budget int

// The budgets.
const (
	AsAdvised Budget = iota
	OnIndustry
	OnScience
	Kept
)

// Budgets lists them as the door does.
var Budgets = [...]Budget{AsAdvised, OnIndustry, OnScience, Kept}

// Routine reports whether the advice is bookkeeping, which the steward can see to.
func (a Advice) Routine() bool {
	return a.Cure == CureEndTurn || a.Action != nil && a.Cure != CureRestart
}

// NeedsRuler reports whether the steward should wait until the ruler has seen to the advice.
func (a Advice) NeedsRuler() bool { return !a.Routine() && (a.Urgent || a.Cure == CureFrontier) }

// AdvanceDue reports whether the science in hand would buy an advance, which the steward leaves to the ruler.
func AdvanceDue(state *game.State, e *game.Empire) bool {
	return advisor{state}.adviseResearch(e, nil).Text != ""
}

// Chore returns the next thing that the steward would do between turns, or nil. It is what the advisor suggests,
// but for the kind of planet.
func (b Budget) Chore(state *game.State, e *game.Empire) game.Action {
	s := advisor{state}
	if s.Ruined(e) {
		return nil
	}
	checks := []check{s.adviseFood, s.adviseApproval, s.adviseDebt, s.adviseDefence, s.adviseTax}
	if b != Kept {
		checks = append(checks, s.adviseShip, s.adviseMarket, s.adviseLoan, s.spendOn(b))
	}
	l := s.Forecast(e)
	for _, advise := range checks {
		if action := advise(e, &l).Action; action != nil {
			if _, err := s.Preview(e, action); err == nil {
				return action
			}
		}
	}
	return nil
}

// spendOn buys the budget's kind of planet, once the cities have their farms.
func (s advisor) spendOn(b Budget) check {
	return func(e *game.Empire, l *game.Ledger) Advice {
		advice := s.adviseSpending(e, l)
		if usual, _ := advice.Action.(game.Colonise); b == AsAdvised || usual.Count > 0 && usual.Kind == game.FoodPlanet {
			return advice
		}
		wanted := game.Colonise{Kind: game.ResearchPlanet, Count: s.CanColonise(e, game.ResearchPlanet)}
		if b == OnIndustry {
			wanted = s.industry(e, l)
		}
		if wanted.Count > 0 {
			advice.Action = wanted
		}
		return advice
	}
}

// industry keeps a factory to each mine, as far as the people can work them.
func (s advisor) industry(e *game.Empire, l *game.Ledger) game.Colonise {
	can, idleMines := s.CanColonise(e, game.OrePlanet), e.Planets.Ore-e.Planets.Industrial
	if idleMines > 0 {
		return game.Colonise{Kind: game.IndustrialPlanet, Count: min(can, idleMines)}
	}
	return game.Colonise{Kind: game.OrePlanet, Count: min((can+1)/2, s.minesStaffed(e, l))}
}

// Estate is a realm in the steward's hands.
type Estate interface {
	// Realm is the game as it now stands.
	Realm() (*game.State, *game.Empire)
	// Do takes an action, and reports whether the steward may go on.
	Do(game.Action) bool
}

// Spend does the chores that there are now, and reports whether the steward may go on.
func (b Budget) Spend(estate Estate) bool {
	const patience = 20
	for range patience {
		action := b.Chore(estate.Realm())
		if action == nil {
			break
		}
		if !estate.Do(action) {
			return false
		}
	}
	return true
}

// Run plays the day's turns, with the chores between them, until something needs the ruler. It plays at least one.
// What the last turns earn is left unspent, since the map has first call on it.
func (b Budget) Run(estate Estate) {
	const choresEvery = 3 // turns
	for goOn := b.Spend(estate); goOn && estate.Do(game.EndTurn{}); {
		state, e := estate.Realm()
		if e.TurnsLeft == 0 {
			return
		}
		if e.TurnsLeft%choresEvery == 0 || Advise(state, e).Urgent {
			goOn = b.Spend(estate) && !Advise(estate.Realm()).NeedsRuler()
		}
	}
}
