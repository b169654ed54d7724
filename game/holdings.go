package game

// Item is one kind of thing that an empire holds.
type Item int

// The numbers are stored with a ruleset: add at the end.
const (
	Troops Item = iota
	Generals
	Fighters
	Stations
	Spies
	Food
	Credits
	People
	Ore
	Sprockets
)

// Forces is a count of each kind of unit.
type Forces struct {
	Troops   int64 `json:"troops,omitempty"`
	Generals int64 `json:"generals,omitempty"`
	Fighters int64 `json:"fighters,omitempty"`
	Stations int64 `json:"stations,omitempty"`
	Spies    int64 `json:"spies,omitempty"`
}

// At returns the count of one unit, or nil when the item is no unit.
func (f *Forces) At(item Item) *int64 {
	switch item {
	case Troops:
		return &f.Troops
	case Generals:
		return &f.Generals
	case Fighters:
		return &f.Fighters
	case Stations:
		return &f.Stations
	case Spies:
		return &f.Spies
	}
	return nil
}

// Plus returns the sum of both forces.
func (f Forces) Plus(o Forces) Forces {
	return Forces{Clamp(f.Troops + o.Troops), Clamp(f.Generals + o.Generals), Clamp(f.Fighters + o.Fighters),
		Clamp(f.Stations + o.Stations), Clamp(f.Spies + o.Spies)}
}

// Minus returns what is left of f without o.
func (f Forces) Minus(o Forces) Forces {
	return Forces{Clamp(f.Troops - o.Troops), Clamp(f.Generals - o.Generals), Clamp(f.Fighters - o.Fighters),
		Clamp(f.Stations - o.Stations), Clamp(f.Spies - o.Spies)}
}

// add is Plus in place, for loops in which the copies would cost more than the sums.
func (f *Forces) add(o *Forces) {
	gain(&f.Troops, o.Troops)
	gain(&f.Generals, o.Generals)
	gain(&f.Fighters, o.Fighters)
	gain(&f.Stations, o.Stations)
	gain(&f.Spies, o.Spies)
}

// Covers reports whether f has at least as many of every unit as o.
func (f Forces) Covers(o Forces) bool { return o.Minus(f) == Forces{} }

func (f Forces) clamped() Forces {
	return Forces{Clamp(f.Troops), Clamp(f.Generals), Clamp(f.Fighters), Clamp(f.Stations), Clamp(f.Spies)}
}

func (f Forces) size() int64 { return f.Troops + f.Generals + f.Fighters + f.Stations + f.Spies }

// Goods is a count of everything that can be carried off.
type Goods struct {
	Credits   int64 `json:"credits,omitempty"`
	Food      int64 `json:"food,omitempty"`
	People    int64 `json:"people,omitempty"` // millions
	Ore       int64 `json:"ore,omitempty"`
	Sprockets int64 `json:"sprockets,omitempty"`
}

// At returns the count of one good, or nil when the item is a unit.
func (g *Goods) At(item Item) *int64 {
	switch item {
	case Credits:
		return &g.Credits
	case Food:
		return &g.Food
	case People:
		return &g.People
	case Ore:
		return &g.Ore
	case Sprockets:
		return &g.Sprockets
	}
	return nil
}

// Plus returns the sum of both.
func (g Goods) Plus(o Goods) Goods { return g.shifted(o, 1) }

// Minus returns what is left of g without o.
func (g Goods) Minus(o Goods) Goods { return g.shifted(o, -1) }

func (g Goods) shifted(o Goods, sign int64) Goods {
	return Goods{Clamp(g.Credits + sign*o.Credits), Clamp(g.Food + sign*o.Food), Clamp(g.People + sign*o.People),
		Clamp(g.Ore + sign*o.Ore), Clamp(g.Sprockets + sign*o.Sprockets)}
}

func (g Goods) clamped() Goods {
	return Goods{Clamp(g.Credits), Clamp(g.Food), Clamp(g.People), Clamp(g.Ore), Clamp(g.Sprockets)}
}

// PlanetKind is one kind of planet.
type PlanetKind int

// The numbers are stored with a ruleset: add at the end.
const (
	FoodPlanet PlanetKind = iota
	OrePlanet
	SoldierPlanet
	IndustrialPlanet
	UrbanPlanet
	ResearchPlanet
	planetKinds
)

// Planets is a count of each kind of planet.
type Planets struct {
	Food       int64 `json:"food,omitempty"`
	Ore        int64 `json:"ore,omitempty"`
	Soldier    int64 `json:"soldier,omitempty"`
	Industrial int64 `json:"industrial,omitempty"`
	Urban      int64 `json:"urban,omitempty"`
	Research   int64 `json:"research,omitempty"`
}

// At returns the count of one kind, or nil when there is no such kind.
func (p *Planets) At(kind PlanetKind) *int64 {
	switch kind {
	case FoodPlanet:
		return &p.Food
	case OrePlanet:
		return &p.Ore
	case SoldierPlanet:
		return &p.Soldier
	case IndustrialPlanet:
		return &p.Industrial
	case UrbanPlanet:
		return &p.Urban
	case ResearchPlanet:
		return &p.Research
	}
	return nil
}

// Total counts planets of every kind.
func (p Planets) Total() int64 {
	return p.Food + p.Ore + p.Soldier + p.Industrial + p.Urban + p.Research
}

// Plus returns the sum of both.
func (p Planets) Plus(o Planets) Planets { return p.shifted(o, 1) }

// Minus returns what is left of p without o.
func (p Planets) Minus(o Planets) Planets { return p.shifted(o, -1) }

func (p Planets) shifted(o Planets, sign int64) Planets {
	for kind := range planetKinds {
		gain(p.At(kind), sign*Clamp(*o.At(kind)))
	}
	return p
}

// Holdings is all that an empire owns at home.
type Holdings struct {
	Goods   `json:"goods"`
	Forces  `json:"forces"`
	Planets Planets `json:"planets"`
	Ship    int64   `json:"ship,omitempty"` // percent of the command ship built
	Bank    int64   `json:"bank,omitempty"` // the one amount that may be negative

	Science  int64 `json:"science,omitempty"`  // not yet spent
	Approval int64 `json:"approval,omitempty"` // 0 to 100
}

func (h Holdings) clamped() Holdings {
	return Holdings{Goods: h.Goods.clamped(), Forces: h.Forces.clamped(), Planets: Planets{}.Plus(h.Planets),
		Ship: min(Clamp(h.Ship), 100), Bank: min(max(h.Bank, -MaxAmount), MaxAmount),
		Science: Clamp(h.Science), Approval: min(Clamp(h.Approval), 100)}
}

// At returns the count of one item.
func (h *Holdings) At(item Item) *int64 {
	if n := h.Forces.At(item); n != nil {
		return n
	}
	return h.Goods.At(item)
}
