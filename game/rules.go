package game

import (
	"galacticdynasty/gd/game/text"
)

// The names of the presets.
const (
	ClassicName = "classic"
	DynastyName = "dynasty"
)

// Ware is a row of the shop: a unit, or food.
type Ware struct {
	Item    Item   `json:"item"`
	One     string `json:"-"`
	Many    string `json:"-"`
	About   string `json:"-"`
	Price   int64  `json:"price"`
	Wage    int64  `json:"wage"`
	Attack  int64  `json:"attack"`
	Defence int64  `json:"defence"`
	Points  int64  `json:"points"`
}

// IsUnit reports whether the ware is one of the forces, and can be disbanded.
func (w Ware) IsUnit() bool { return w.Item <= Spies }

// Count writes an amount of the ware with its noun.
func (w Ware) Count(n int64) string { return text.Count(n, w.One, w.Many) }

// Planet is a row of the table of planets.
type Planet struct {
	Kind   PlanetKind `json:"kind"`
	Name   string     `json:"-"`
	Gives  string     `json:"-"`     // what Yield counts
	Yield  int64      `json:"yield"` // of one planet, each turn
	Points int64      `json:"points"`
	Spoils int64      `json:"spoils"` // percent taken by a local victory
}

// Rules is a ruleset: every number and switch of the game. A game stores its
// own as JSON, to be read over the preset of the same name.
type Rules struct {
	Name              string `json:"name"`
	TurnsPerDay       int64  `json:"turns_per_day"`
	TurnsInProtection int64  `json:"turns_in_protection"`
	TurnDaysKept      int64  `json:"turn_days_kept,omitempty"` // days for which unplayed turns keep

	Difficulty Difficulty `json:"difficulty,omitempty"`

	Start   Holdings `json:"start"`
	Wares   []Ware   `json:"wares"`
	Planets []Planet `json:"planets"`

	PlanetPrice   int64 `json:"planet_price"`
	PlanetPremium int64 `json:"planet_premium"`          // for each of that kind owned or bought
	RealmPremium  int64 `json:"realm_premium,omitempty"` // on each planet, for each of any kind before it
	ShipStep      int64 `json:"ship_step"`               // sprockets for the first percent
	ShipPoints    int64 `json:"ship_points"`

	TaxPerPerson    int64 `json:"tax_per_person"`
	OutputPerPerson int64 `json:"output_per_person"` // limits ore and sprockets
	PeoplePerFood   int64 `json:"people_per_food"`
	GrowthPercent   int64 `json:"growth_percent"`

	SavingsPerMille   int64 `json:"savings_per_mille"` // a day
	DebtPerMille      int64 `json:"debt_per_mille"`
	OverdraftPerPoint int64 `json:"overdraft_per_point"`

	SpyFee           int64 `json:"spy_fee"`
	SpyCaughtPercent int64 `json:"spy_caught_percent"`

	GeneralsPerBonus int64 `json:"generals_per_bonus"` // each such group adds the whole attack again
	MaxMissPercent   int64 `json:"max_miss_percent"`   // of a side, that kills nobody
	PlunderPercent   int64 `json:"plunder_percent"`

	EventPercent    int64 `json:"event_percent"`
	MaxEventPercent int64 `json:"max_event_percent"`

	PersonPoints    int64 `json:"person_points"`
	CreditsPerPoint int64 `json:"credits_per_point"`
	GoodsPerPoint   int64 `json:"goods_per_point"`
	PointsPerScore  int64 `json:"points_per_score"`

	// Each part is switched off by leaving it out, as classic does.
	Economy   *Economy   `json:"economy,omitempty"`
	Market    *Market    `json:"market,omitempty"`
	Research  *Research  `json:"research,omitempty"`
	Court     *Court     `json:"court,omitempty"`
	War       *War       `json:"war,omitempty"`
	Postures  *Postures  `json:"postures,omitempty"`
	Pirates   *Pirates   `json:"pirates,omitempty"`
	Covert    *Covert    `json:"covert,omitempty"`
	Diplomacy *Diplomacy `json:"diplomacy,omitempty"`
	Frontier  *Frontier  `json:"frontier,omitempty"`
	Council   *Council   `json:"council,omitempty"`
	Houses    *Houses    `json:"houses,omitempty"`
	Gazette   *Gazette   `json:"gazette,omitempty"`
	Rivals    *Rivals    `json:"rivals,omitempty"`
	Fairness  Fairness   `json:"fairness,omitzero"`
	Season    Season     `json:"season,omitzero"`
}

// Preset returns a fresh copy of the named ruleset.
func Preset(name string) (*Rules, bool) {
	switch name {
	case ClassicName:
		return Classic(), true
	case DynastyName:
		return Dynasty(), true
	}
	return nil, false
}

// Classic returns the numbers of the original game.
func Classic() *Rules {
	return &Rules{
		Name: ClassicName, TurnsPerDay: 15, TurnsInProtection: 90,
		Start: Holdings{
			Goods:   Goods{Credits: 1000, Food: 50, People: 250},
			Forces:  Forces{Troops: 100},
			Planets: Planets{Food: 3, Urban: 6},
		},
		Wares: []Ware{
			{Item: Troops, One: "troop", Many: "troops", About: "The body of any force",
				Price: 100, Wage: 10, Attack: 4, Defence: 10, Points: 1},
			{Item: Generals, One: "general", Many: "generals", About: "Multiply an attack",
				Price: 500, Wage: 15, Points: 5},
			{Item: Fighters, One: "fighter", Many: "fighters", About: "Attack, and break stations",
				Price: 1000, Wage: 20, Attack: 5, Points: 10},
			{Item: Stations, One: "defence station", Many: "defence stations", About: "Guard your home",
				Price: 1000, Wage: 20, Defence: 25, Points: 10},
			{Item: Spies, One: "spy", Many: "spies", About: "Learn a rival's strength",
				Price: 5000},
			{Item: Food, One: "food", Many: "food", About: "Feeds your people",
				Price: 100},
		},
		Planets: []Planet{
			{Kind: UrbanPlanet, Name: "urban", Gives: "room for people", Yield: 50},
			{Kind: FoodPlanet, Name: "food", Gives: "food", Yield: 10, Points: 20, Spoils: 5},
			{Kind: OrePlanet, Name: "ore", Gives: "ore", Yield: 100, Points: 20, Spoils: 5},
			{Kind: IndustrialPlanet, Name: "industrial", Gives: "sprockets from ore", Yield: 100, Points: 20, Spoils: 5},
			{Kind: SoldierPlanet, Name: "soldier", Gives: "troops", Yield: 10, Points: 20, Spoils: 5},
		},
		PlanetPrice: 2000, PlanetPremium: 100, ShipStep: 10_000, ShipPoints: 60,
		TaxPerPerson: 23, OutputPerPerson: 4, PeoplePerFood: 10, GrowthPercent: 5,
		SavingsPerMille: 1, DebtPerMille: 50, OverdraftPerPoint: 50,
		SpyFee: 1000, SpyCaughtPercent: 49,
		GeneralsPerBonus: 100, MaxMissPercent: 5, PlunderPercent: 10,
		EventPercent: 24, MaxEventPercent: 5,
		PersonPoints: 10, CreditsPerPoint: 1000, GoodsPerPoint: 100, PointsPerScore: 100,
	}
}

// Ware returns the shop's row for an item.
func (r *Rules) Ware(item Item) (Ware, bool) {
	for i := range r.Wares {
		if r.Wares[i].Item == item {
			return r.Wares[i], true
		}
	}
	return Ware{}, false
}

// Planet returns the row for a kind of planet.
func (r *Rules) Planet(kind PlanetKind) (Planet, bool) {
	for i := range r.Planets {
		if r.Planets[i].Kind == kind {
			return r.Planets[i], true
		}
	}
	return Planet{}, false
}

// Describe lists forces in words: "120 troops, 5 generals and 8 fighters".
func (r *Rules) Describe(f Forces) string {
	var parts []string
	for _, w := range r.Wares {
		if n := f.At(w.Item); n != nil && *n > 0 {
			parts = append(parts, w.Count(*n))
		}
	}
	return text.List(parts, "none")
}

// ProtectionLeft counts the turns until the empire can fight and be fought.
func (r *Rules) ProtectionLeft(e *Empire) int64 { return max(r.TurnsInProtection-e.TotalTurns, 0) }

// Protected reports whether the empire is still out of the war.
func (r *Rules) Protected(e *Empire) bool { return r.ProtectionLeft(e) > 0 }
