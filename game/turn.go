package game

import (
	"fmt"

	"galacticdynasty/gd/game/text"
)

// Ledger accounts for one turn, without its random events. It is both the forecast and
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

	// The rest is set only by rules with an Economy.
	Output         int64 // how hard the people work, in percent
	Science        int64
	Upkeep         int64 // of planets, forces away and counter-intelligence
	Instalment     int64 // of the council's arrears
	Borrowed       int64 // from the bank, for upkeep
	Emigrated      int64
	ApprovalTarget int64   // where approval is heading
	TaxSpared      int64   // as in Empire
	Seceded        Planets // lost to a revolt
}

// Forecast returns what ending the turn now would do.
func (s *State) Forecast(e *Empire) Ledger {
	r, l, perks := s.Rules, Ledger{After: e.Holdings}, s.Rules.Perks(e)
	r.produce(&l, e, &perks)
	if r.Economy != nil {
		r.chargeUpkeep(&l, e, &perks)
	}
	var sailed Forces
	if f := s.sailedThisTurn(e); f != nil {
		sailed = f.Forces
	}
	r.payWages(&l, sailed, e.Orders.Wages, &perks)
	l.payArrears(e.Council.Arrears)
	r.feedPeople(&l, e.Orders.Food, &perks)
	if r.Economy != nil {
		s.moveApproval(&l, e, &perks)
	}
	return l
}

func (r *Rules) yield(h *Holdings, kind PlanetKind, perk int64) int64 {
	for i := range r.Planets {
		if r.Planets[i].Kind == kind {
			return Clamp(boosted(times(*h.Planets.At(kind), r.Planets[i].Yield), perk))
		}
	}
	return 0
}

func (r *Rules) produce(l *Ledger, e *Empire, p *Perks) {
	h := &l.After
	labour := times(h.People, r.OutputPerPerson)
	l.Tax = times(h.People, r.TaxPerPerson)
	var zeal int64
	if c := r.Economy; c != nil {
		c.feelTax(l, e)
		l.Tax, l.Output = boosted(c.collectTax(l.Tax, e.TaxRate, h.Approval), p[OnTax]), c.Output(h.Approval)
		zeal = l.Output - 100
	}
	l.Tax = Clamp(l.Tax)
	l.Harvest = r.yield(h, FoodPlanet, zeal+p[OnFood])
	l.Recruits = r.yield(h, SoldierPlanet, zeal)
	l.Science = r.yield(h, ResearchPlanet, zeal+p[OnScience])
	l.Mined = min(r.yield(h, OrePlanet, zeal+p[OnOre]), labour)
	gain(&h.Credits, l.Tax)
	gain(&h.Food, l.Harvest)
	gain(&h.Troops, l.Recruits)
	gain(&h.Science, l.Science)
	gain(&h.Ore, l.Mined)
	l.Made = min(r.yield(h, IndustrialPlanet, zeal+p[OnSprockets]), labour, h.Ore)
	h.Ore -= l.Made
	gain(&h.Sprockets, l.Made)
}

func (r *Rules) wages(f Forces) (due int64) {
	for i := range r.Wares {
		if n := f.At(r.Wares[i].Item); n != nil {
			due += times(*n, r.Wares[i].Wage)
		}
	}
	return due
}

func (r *Rules) payWages(l *Ledger, sailed Forces, order int64, p *Perks) {
	h := &l.After
	l.WagesDue = boosted(r.wages(h.Forces.Plus(sailed)), p[OnWages])
	l.WagesPaid = min(percent(l.WagesDue, order), h.Credits)
	h.Credits -= l.WagesPaid
	if l.WagesPaid == l.WagesDue {
		return
	}
	unpaid := func(n int64) int64 { return n - share(n, l.WagesPaid, l.WagesDue) }
	l.Deserted.Troops = unpaid(h.Troops)
	if r.Economy != nil {
		for unit := Troops; unit <= Spies; unit++ {
			*l.Deserted.At(unit) = percentUp(unpaid(*h.At(unit)), r.Economy.DesertPercent)
		}
	}
	h.Forces = h.Forces.Minus(l.Deserted)
}

func (r *Rules) feedPeople(l *Ledger, order int64, p *Perks) {
	h := &l.After
	l.Room = r.yield(h, UrbanPlanet, p[OnRoom])
	l.FoodDue = h.People/r.PeoplePerFood + 1
	l.FoodEaten = min(percent(l.FoodDue, order), h.Food)
	h.Food -= l.FoodEaten
	if l.FoodEaten < l.FoodDue {
		l.Starved = h.People - share(h.People, l.FoodEaten, l.FoodDue)
	}
	if r.Economy != nil {
		r.movePeople(l)
	} else if l.FoodEaten == l.FoodDue && h.People <= l.Room {
		l.Born = percent(h.People, r.GrowthPercent)
	}
	gain(&h.People, l.Born-l.Starved-l.Emigrated)
}

// EndTurn spends a turn: income, wages, food, and perhaps an event.
type EndTurn struct{}

const errNoTurns = Refusal("You have no turns left today. More come with the new day.")

func (EndTurn) apply(s *step, e *Empire) error {
	if e.TurnsLeft < 1 {
		return errNoTurns
	}
	ledger := s.Forecast(e)
	s.fx.Ledger = &ledger
	e.Holdings, e.TaxRaised, e.TaxSpared = ledger.After, 0, ledger.TaxSpared
	e.Council.Arrears -= ledger.Instalment
	s.noteUnpaidArmada(e, &ledger)
	if ledger.Deserted != (Forces{}) {
		s.notify(e, Notice{Kind: Event, Tone: Bad, Text: fmt.Sprintf("Unpaid, %s deserted", s.Rules.Describe(ledger.Deserted))})
	}
	if ledger.Starved > 0 {
		s.notify(e, Notice{Kind: Event, Tone: Bad, Text: fmt.Sprintf("Famine: %s million starved", text.Commas(ledger.Starved))})
	}
	if lost := ledger.Seceded.Total(); lost > 0 {
		s.notify(e, Notice{Kind: Alert, Tone: Bad, Text: "Revolt: " + text.Count(lost, "planet", "planets") + " broke away"})
		e.Ruler.record("Lost worlds to revolt")
	}
	s.randomEvent(e)
	if s.Rules.Pirates != nil {
		s.pirateRaid(e)
	}
	if s.Rules.Court != nil {
		s.ageRuler(e)
	}
	e.TurnsLeft--
	gain(&e.TotalTurns, 1)
	e.Used = Used{}
	if e.TotalTurns == s.Rules.TurnsInProtection {
		s.notify(e, Notice{Kind: Alert, Text: "Your protection has ended"})
	}
	return nil
}
