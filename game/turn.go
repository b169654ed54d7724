package game

import "fmt"

// Ledger accounts for one turn, chance aside. It is both the forecast and
// what ending the turn does, so the two cannot differ.
type Ledger struct {
	Tax       int64
	WagesDue  int64
	WagesPaid int64
	Harvest   int64
	FoodDue   int64
	FoodEaten int64
	Recruits  int64
	Mined     int64
	Made      int64 // sprockets
	Deserted  Forces
	Born      int64
	Starved   int64
	Room      int64    // people stop growing above this
	After     Holdings // the empire once the turn is over
}

// Forecast returns what ending the turn now would do.
func (s *State) Forecast(e *Empire) Ledger {
	l := Ledger{After: e.Holdings}
	s.Rules.produce(&l)
	s.Rules.pay(&l, e.Orders.Wages)
	s.Rules.feed(&l, e.Orders.Food)
	return l
}

func (r *Rules) yield(h *Holdings, kind PlanetKind) int64 {
	planet, _ := r.Planet(kind)
	return Clamp(times(*h.Planets.At(kind), planet.Yield))
}

func (r *Rules) produce(l *Ledger) {
	h := &l.After
	labour := times(h.People, r.OutputPerPerson)
	l.Tax = Clamp(times(h.People, r.TaxPerPerson))
	l.Harvest = r.yield(h, FoodPlanet)
	l.Recruits = r.yield(h, SoldierPlanet)
	l.Mined = min(r.yield(h, OrePlanet), labour)
	gain(&h.Credits, l.Tax)
	gain(&h.Food, l.Harvest)
	gain(&h.Troops, l.Recruits)
	gain(&h.Ore, l.Mined)
	l.Made = min(r.yield(h, IndustrialPlanet), labour, h.Ore)
	h.Ore -= l.Made
	gain(&h.Sprockets, l.Made)
}

func (r *Rules) pay(l *Ledger, order int64) {
	h := &l.After
	for i := range r.Wares {
		l.WagesDue += times(*h.At(r.Wares[i].Item), r.Wares[i].Wage)
	}
	l.WagesPaid = min(percent(l.WagesDue, order), h.Credits)
	h.Credits -= l.WagesPaid
	if l.WagesPaid < l.WagesDue {
		l.Deserted.Troops = h.Troops - share(h.Troops, l.WagesPaid, l.WagesDue)
		h.Forces = h.Forces.Minus(l.Deserted)
	}
}

func (r *Rules) feed(l *Ledger, order int64) {
	h := &l.After
	l.Room = r.yield(h, UrbanPlanet)
	l.FoodDue = h.People/r.PeoplePerFood + 1
	l.FoodEaten = min(percent(l.FoodDue, order), h.Food)
	h.Food -= l.FoodEaten
	if l.FoodEaten < l.FoodDue {
		l.Starved = h.People - share(h.People, l.FoodEaten, l.FoodDue)
	} else if h.People <= l.Room {
		l.Born = percent(h.People, r.GrowthPercent)
	}
	gain(&h.People, l.Born-l.Starved)
}

// EndTurn spends a turn: income, wages, food, and perhaps an event.
type EndTurn struct{}

const errNoTurns = Refusal("You have no turns left today. More come at midnight.")

func (EndTurn) apply(s *step, e *Empire) error {
	if e.TurnsLeft < 1 {
		return errNoTurns
	}
	ledger := s.Forecast(e)
	s.fx.Ledger = &ledger
	e.Holdings = ledger.After
	if ledger.Deserted != (Forces{}) {
		s.notify(e, Notice{Kind: Event, Tone: Bad, Text: fmt.Sprintf("Unpaid, %s deserted", s.Rules.Describe(ledger.Deserted))})
	}
	if ledger.Starved > 0 {
		s.notify(e, Notice{Kind: Event, Tone: Bad, Text: fmt.Sprintf("Famine: %s million starved", Commas(ledger.Starved))})
	}
	s.chanceEvent(e)
	e.TurnsLeft--
	gain(&e.TotalTurns, 1)
	e.Used = Used{}
	if e.TotalTurns == s.Rules.TurnsInProtection {
		s.notify(e, Notice{Kind: Alert, Text: "Your protection has ended"})
	}
	return nil
}
