package council

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"galacticdynasty/gd/game"
)

// effect is one line of an answer's effects.
type effect struct {
	add    func(*game.Upshot, *Realm)
	costs  bool
	hidden bool // the screen does not list it
	onHeir bool
	next   string
	raises string // the flag that it sets
}

// stake is something that an effect gives or takes as a percentage of a day's income.
type stake struct {
	at    func(*game.Upshot) *int64
	price func(*Realm) int64
}

func itemStake(item game.Item) stake {
	return stake{func(u *game.Upshot) *int64 { return u.Holdings.At(item) }, func(r *Realm) int64 { return r.Rules.UsualPrice(item) }}
}

func planetStake(kind game.PlanetKind) stake {
	return stake{func(u *game.Upshot) *int64 { return u.Holdings.Planets.At(kind) },
		func(r *Realm) int64 { return r.ColonyCost(r.Empire, kind, 1) }}
}

var stakes = map[string]stake{
	"credits": itemStake(game.Credits), "food": itemStake(game.Food), "ore": itemStake(game.Ore), "sprockets": itemStake(game.Sprockets),
	"troops": itemStake(game.Troops), "generals": itemStake(game.Generals), "fighters": itemStake(game.Fighters),
	"stations": itemStake(game.Stations), "spies": itemStake(game.Spies),
	"urban planets": planetStake(game.UrbanPlanet), "food planets": planetStake(game.FoodPlanet),
	"ore planets": planetStake(game.OrePlanet), "industrial planets": planetStake(game.IndustrialPlanet),
	"soldier planets": planetStake(game.SoldierPlanet), "research planets": planetStake(game.ResearchPlanet),
	"science": {func(u *game.Upshot) *int64 { return &u.Holdings.Science }, func(*Realm) int64 { return game.SciencePrice }},
	"renown":  {func(u *game.Upshot) *int64 { return &u.Renown }, func(r *Realm) int64 { return r.Rules.PointsPerScore }},
}

// Limits on one effect.
const (
	maxStake  = 300 // percent of a day's income
	maxPoints = 50  // of approval or reputation, percent of the people, or years
	maxBoon   = 75
	maxDays   = 14
)

var (
	amountEffect = pattern(`^([a-z ]+) ([+-]\d{1,6})(%?)(?: for (\d{1,6}) days?)?$`)
	nextEffect   = pattern(`^next (\S+) in (\d{1,6}) days?$`)
	flagEffect   = pattern(`^(flag|unflag) (\S+)$`)
	traitEffect  = pattern(`^(ruler|heir) becomes ([a-z]+)$`)
	heirFates    = map[string]game.HeirFate{"heir is named": game.HeirNamed, "heir leaves": game.HeirLeaves, "heir is crowned": game.HeirCrowned}
)

var (
	mathSigns   = strings.NewReplacer("\u2212", "-", "\u2264", "<=", "\u2265", ">=")
	looseSpaces = strings.NewReplacer(" %", "%", " - ", " -", " + ", " +")
)

func tidy(written string) string {
	return looseSpaces.Replace(strings.ToLower(strings.Join(strings.Fields(typography.Replace(mathSigns.Replace(written))), " ")))
}

// number reads digits that a pattern has matched.
func number(digits string) int64 {
	n, _ := strconv.ParseInt(digits, 10, 64)
	return n
}

func parseEffect(written string) (effect, error) {
	line := tidy(written)
	if fate, ok := heirFates[line]; ok {
		return effect{add: func(u *game.Upshot, _ *Realm) { u.Fate = fate }, onHeir: true, costs: fate != game.HeirNamed}, nil
	}
	if m := nextEffect().FindStringSubmatch(line); m != nil {
		id, days := m[1], number(m[2])
		return effect{add: func(u *game.Upshot, _ *Realm) { u.Next, u.NextIn = id, days }, hidden: true, next: id}, checkDays(days)
	}
	if m := flagEffect().FindStringSubmatch(line); m != nil && validName().MatchString(m[2]) {
		if m[1] == "flag" {
			return effect{hidden: true, raises: m[2], add: func(u *game.Upshot, _ *Realm) { u.Raise = append(u.Raise, m[2]) }}, nil
		}
		return effect{hidden: true, add: func(u *game.Upshot, _ *Realm) { u.Lower = append(u.Lower, m[2]) }}, nil
	}
	if m := traitEffect().FindStringSubmatch(line); m != nil {
		return parseTrait(m[1], m[2])
	}
	m := amountEffect().FindStringSubmatch(line)
	switch {
	case m == nil || number(m[2]) == 0:
		return effect{}, errors.New(`write each effect in its own quotes, with a + or a -, like "credits -20%", "reputation +5" ` +
			`or "tax +10% for 3 days"`)
	case m[4] != "":
		return parseBoon(m[1], number(m[2]), number(m[4]))
	case m[3] == "%":
		return parseShare(m[1], number(m[2]))
	}
	return parsePoints(m[1], number(m[2]))
}

func checkDays(days int64) error {
	if days < 1 || days > maxDays {
		return fmt.Errorf("the days are from 1 to %d", maxDays)
	}
	return nil
}

func checkSize(n, most int64) error {
	if n < -most || n > most {
		return fmt.Errorf("the amount is from -%d to +%d", most, most)
	}
	return nil
}

func makeover(u *game.Upshot, who string) *game.Makeover {
	if who == "heir" {
		return &u.Heir
	}
	return &u.Ruler
}

func parseTrait(who, trait string) (effect, error) {
	court := game.Dynasty().Court
	fx := effect{onHeir: who == "heir", costs: game.TraitNamed(court.Flaws, trait) >= 0}
	switch {
	case fx.costs:
		fx.add = func(u *game.Upshot, _ *Realm) { makeover(u, who).Flaw = trait }
	case game.TraitNamed(court.Virtues, trait) >= 0:
		fx.add = func(u *game.Upshot, _ *Realm) { makeover(u, who).Virtue = trait }
	default:
		return fx, fmt.Errorf("%s is no virtue or flaw of the game's", trait)
	}
	return fx, nil
}

func parseBoon(name string, by, days int64) (effect, error) {
	on, known := game.EffectNamed(name)
	if !known {
		return effect{}, fmt.Errorf("%s is not something that can be changed for some days", name)
	}
	boon := game.TimedBoon{Boon: game.Boon{On: on, By: by}, Days: days}
	fx := effect{add: func(u *game.Upshot, _ *Realm) { u.Boons = append(u.Boons, boon) }, costs: boon.Tone() == game.Bad}
	if err := checkDays(days); err != nil {
		return fx, err
	}
	return fx, checkSize(by, maxBoon)
}

func parseShare(name string, pct int64) (effect, error) {
	if name == "people" {
		add := func(u *game.Upshot, r *Realm) { u.Holdings.People += portion(r.Empire.People, pct, 1) }
		return effect{add: add, costs: pct < 0}, checkSize(pct, maxPoints)
	}
	s, known := stakes[name]
	if !known {
		return effect{}, fmt.Errorf("%s cannot be given as a percentage of a day's income; %s", name, oneOf(stakes))
	}
	add := func(u *game.Upshot, r *Realm) { *s.at(u) += portion(r.DayIncome(), pct, s.price(r)) }
	return effect{add: add, costs: pct < 0}, checkSize(pct, maxStake)
}

// portion is how many things of that price a percentage of the whole buys: at least one, and to two figures.
func portion(whole, pct, price int64) int64 {
	if pct < 0 {
		return -portion(whole, -pct, price)
	}
	price = max(price, 1)
	n, unit := max(game.Clamp(game.Percent(whole, pct)+price/2)/price, 1), int64(1)
	for n/unit >= 100 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}

func parsePoints(name string, n int64) (effect, error) {
	fx := effect{costs: n < 0}
	switch who, isAge := strings.CutSuffix(name, " age"); {
	case name == "approval":
		fx.add = func(u *game.Upshot, _ *Realm) { u.Holdings.Approval += n }
	case name == "reputation":
		fx.add = func(u *game.Upshot, _ *Realm) { u.Reputation += n }
	case isAge && (who == "ruler" || who == "heir"):
		fx = effect{add: func(u *game.Upshot, _ *Realm) { makeover(u, who).Years += n }, costs: n > 0, onHeir: who == "heir"}
	default:
		return fx, errors.New("only approval, reputation, ruler age and heir age go by points; other amounts need a % sign")
	}
	return fx, checkSize(n, maxPoints)
}
