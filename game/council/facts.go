package council

import (
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
)

// Realm is an empire on its board, as the council sees it.
type Realm struct {
	*game.State
	Empire *game.Empire
}

// DayIncome is the measure of every stake, in credits. It goes by planets, which a ruler cannot hide for a night.
func (r *Realm) DayIncome() int64 {
	return game.Clamp(game.Times(max(r.Empire.Planets.Total(), 1), r.Rules.Council.IncomePerPlanet*r.Rules.TurnsPerDay))
}

func (r *Realm) shareOfDay(credits int64) int64 {
	return game.Share(credits, 100, max(r.DayIncome(), 1))
}

func yes(is bool) int64 {
	if is {
		return 1
	}
	return 0
}

type fact func(*Realm) int64

func worthOf(item game.Item) fact {
	return func(r *Realm) int64 { return r.shareOfDay(game.Times(*r.Empire.At(item), r.Rules.UsualPrice(item))) }
}

func planetsOf(kind game.PlanetKind) fact {
	return func(r *Realm) int64 { return *r.Empire.Planets.At(kind) }
}

func priceOf(item game.Item) fact {
	return func(r *Realm) int64 {
		for at, good := range r.Rules.Market.Goods {
			if good.Item == item && at < len(r.Board.Market) {
				return game.Share(r.Board.Market[at].Open, 100, good.Price)
			}
		}
		return 100
	}
}

// facts are the numbers that a condition can test. docs/dilemmas.md says what each means.
var facts = map[string]fact{
	"day": func(r *Realm) int64 { return r.SeasonDay() },
	"days_left": func(r *Realm) int64 {
		if left, counted := r.DaysLeft(); counted {
			return left
		}
		return game.MaxAmount
	},
	"finale":      func(r *Realm) int64 { return yes(r.Finale()) },
	"days_played": func(r *Realm) int64 { return r.Empire.TotalTurns / max(r.Rules.TurnsPerDay, 1) },
	"protected":   func(r *Realm) int64 { return yes(r.Rules.Protected(r.Empire)) },
	"standing":    func(r *Realm) int64 { return game.Share(r.Rules.Score(r.Empire), 100, max(r.Board.MiddleScore, 1)) },
	"leading":     func(r *Realm) int64 { return yes(r.IsNearWinner(r.Empire.Ref())) },

	"credits": func(r *Realm) int64 { return r.shareOfDay(r.Empire.Credits + max(r.Empire.Bank, 0)) },
	"debt":    func(r *Realm) int64 { return r.shareOfDay(max(-r.Empire.Bank, 0) + r.Empire.Council.Arrears) },
	"food":    worthOf(game.Food), "ore": worthOf(game.Ore), "sprockets": worthOf(game.Sprockets),
	"troops": worthOf(game.Troops), "generals": worthOf(game.Generals), "fighters": worthOf(game.Fighters),
	"stations": worthOf(game.Stations), "spies": worthOf(game.Spies),
	"science": func(r *Realm) int64 { return r.shareOfDay(game.Times(r.Empire.Science, game.SciencePrice)) },
	"hungry": func(r *Realm) int64 {
		l := r.Forecast(r.Empire)
		return yes(r.Empire.Food < (l.FoodDue-l.Harvest)*r.Rules.TurnsPerDay)
	},
	"food_price": priceOf(game.Food), "ore_price": priceOf(game.Ore), "sprocket_price": priceOf(game.Sprockets),
	"tax":        func(r *Realm) int64 { return r.Empire.TaxRate },
	"approval":   func(r *Realm) int64 { return r.Empire.Approval },
	"reputation": func(r *Realm) int64 { return r.Empire.Reputation },
	"advances":   func(r *Realm) int64 { return int64(len(r.Empire.Advances)) },
	"ship":       func(r *Realm) int64 { return r.Empire.Ship },

	"planets":       func(r *Realm) int64 { return r.Empire.Planets.Total() },
	"urban_planets": planetsOf(game.UrbanPlanet), "food_planets": planetsOf(game.FoodPlanet), "ore_planets": planetsOf(game.OrePlanet),
	"industrial_planets": planetsOf(game.IndustrialPlanet), "soldier_planets": planetsOf(game.SoldierPlanet),
	"research_planets": planetsOf(game.ResearchPlanet),

	"ruler_age":   func(r *Realm) int64 { return r.Empire.Ruler.Age },
	"reign_years": func(r *Realm) int64 { return r.Rules.Court.Years(r.Empire.Ruler) },
	"past_rulers": func(r *Realm) int64 { return int64(len(r.Empire.Chronicle)) },
	"heir_named":  func(r *Realm) int64 { return yes(r.Empire.NamedHeir() >= 0) },

	"grudges":   func(r *Realm) int64 { return int64(len(r.recent(r.Empire.Grudges))) },
	"victories": func(r *Realm) int64 { return int64(len(r.recent(r.Empire.Victories))) },
	"treaties":  func(r *Realm) int64 { return int64(len(r.partners())) },
	"fleets":    func(r *Realm) int64 { return int64(len(r.Empire.Fleets)) },
	"systems":   func(r *Realm) int64 { return r.Empire.Council.Front.Systems },
	"crowns":    func(r *Realm) int64 { return r.Empire.Front.Crowns },
	"deployed":  func(r *Realm) int64 { return r.shareOfDay(r.Rules.Value(game.Goods{}, r.Empire.Front.Out().Forces)) },
}

// recent names the other parties to the feuds of the last three days, oldest first.
func (r *Realm) recent(feuds game.Feuds) (names []string) {
	for _, f := range feuds {
		if r.Board.Day-f.Day <= 3 {
			names = append(names, f.With.Name)
		}
	}
	return names
}

func (r *Realm) partners() (names []string) {
	for _, t := range r.Empire.Treaties {
		if t.Stage == game.InForce {
			names = append(names, t.With.Name)
		}
	}
	return names
}

// condition holds when its fact is from low to high, or when it is negated and the fact is not.
type condition struct {
	name      string // of the fact, or "flag x", or "ruler is x"
	fact      fact
	low, high int64
	negated   bool
}

func (c *condition) holds(r *Realm) bool {
	n := c.fact(r)
	return (n >= c.low && n <= c.high) != c.negated
}

var conditionForm = pattern(`^(not )?(flag [a-z0-9_-]+|ruler is [a-z]+|[a-z_]+) ?(?:(<=|>=|<|>|==?) ?(\d{1,9})%?)?$`)

func parseCondition(written string) (condition, error) {
	m := conditionForm().FindStringSubmatch(tidy(written))
	if m == nil {
		return condition{}, errors.New(`write a condition like "approval < 50", "not protected" or "flag kept-the-oath"`)
	}
	c := condition{name: m[2], negated: m[1] != "", high: game.MaxAmount}
	switch n := number(m[4]); m[3] {
	case "", ">":
		c.low = n + 1
	case ">=":
		c.low = n
	case "<":
		c.high = n - 1
	case "<=":
		c.high = n
	default:
		c.low, c.high = n, n
	}
	var err error
	c.fact, err = factNamed(c.name)
	return c, err
}

func factNamed(name string) (fact, error) {
	var word string
	if _, err := fmt.Sscanf(name, "flag %s", &word); err == nil && name != "flag"+word {
		return func(r *Realm) int64 { return yes(slices.Contains(r.Empire.Council.Flags, word)) }, nil
	}
	if _, err := fmt.Sscanf(name, "ruler is %s", &word); err == nil {
		_, err = parseTrait("ruler", word)
		return func(r *Realm) int64 {
			virtue, flaw := r.Rules.Court.Traits(r.Empire.Ruler)
			return yes(game.TraitNamed([]game.Trait{virtue, flaw}, word) >= 0)
		}, err
	}
	if f, known := facts[name]; known {
		return f, nil
	}
	if p, known := parts[name]; known {
		return func(r *Realm) int64 { return yes(p.name(r) != "") }, nil
	}
	return nil, fmt.Errorf("%s is not a fact or a placeholder; %s", name, oneOf(facts))
}
