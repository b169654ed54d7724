package game

import "galacticdynasty/gd/game/text"

// Assets is an amount of everything that can cross between boards.
type Assets struct {
	Goods   Goods   `json:"goods,omitzero"`
	Forces  Forces  `json:"forces,omitzero"`
	Planets Planets `json:"planets,omitzero"`
}

func (a Assets) plus(o Assets) Assets {
	return Assets{a.Goods.Plus(o.Goods), a.Forces.Plus(o.Forces), a.Planets.Plus(o.Planets)}
}

func (a Assets) minus(o Assets) Assets {
	return Assets{a.Goods.Minus(o.Goods), a.Forces.Minus(o.Forces), a.Planets.Minus(o.Planets)}
}

// Load is what the fleet took from home.
func (f Fleet) Load() Assets { return Assets{Goods: f.Cargo, Forces: f.Forces} }

// DescribeAssets lists them in words.
func (r *Rules) DescribeAssets(a Assets) string {
	cargo, planets := r.describeCargo(a.Goods, a.Forces), text.Count(a.Planets.Total(), "planet", "planets")
	switch {
	case a.Planets == Planets{}:
		return cargo
	case a == Assets{Planets: a.Planets}:
		return planets
	}
	return planets + ", and " + cargo
}

func (e *Empire) add(a Assets) {
	e.Goods, e.Forces, e.Planets = e.Goods.Plus(a.Goods), e.Forces.Plus(a.Forces), e.Planets.Plus(a.Planets)
}

// repay takes as much of what the empire owes as it can spare, and returns that. It is
// left the food, people and number of planets that a new empire starts with.
func (s *step) repay(e *Empire) Assets {
	start := s.Rules.Start
	spare := Assets{Goods: e.Goods.Minus(Goods{Food: start.Food, People: start.People}), Forces: e.Forces, Planets: e.Planets}
	gain(&spare.Goods.Credits, max(e.Bank, 0))
	taken := e.Owed.minus(e.Owed.minus(spare))
	if most := max(e.Planets.Total()-start.Planets.Total(), 0); taken.Planets.Total() > most {
		taken.Planets = taken.Planets.portion(most)
	}
	e.Bank -= max(taken.Goods.Credits-e.Credits, 0)
	e.Goods, e.Forces, e.Planets = e.Goods.Minus(taken.Goods), e.Forces.Minus(taken.Forces), e.Planets.Minus(taken.Planets)
	e.Owed = e.Owed.minus(taken)
	return taken
}

// collect takes what it can of a debt, and tells the ruler.
func (s *step) collect(e *Empire) {
	if e == nil || e.Owed == (Assets{}) {
		return
	}
	if taken := s.repay(e); taken != (Assets{}) {
		s.notify(e, Notice{Kind: Report, Tone: Bad, Text: "An old debt is collected",
			Detail: "Taken, for what left before the galaxy was set back: " + s.Rules.DescribeAssets(taken) + "." + s.stillOwed(e)})
	}
}

// stillOwed is a sentence to add to a notice, or nothing.
func (s *step) stillOwed(e *Empire) string {
	if e.Owed == (Assets{}) {
		return ""
	}
	return " You still owe " + s.Rules.DescribeAssets(e.Owed) + ", to be taken at dawn or when a fleet comes home."
}
