package search

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/sim"
)

// A draft is a plan that is being changed. Its two orders are kept as places, which can be nudged like any number.
type draft struct {
	sim.Plan
	rules    *game.Rules
	advances []int64 // in the order of the rules' table
	traits   []int64 // in the order of traitEffects
}

const placeWidth = 10

// traitEffects are those that a ruler's traits change.
func traitEffects(r *game.Rules) (effects []game.Effect) {
	for _, t := range slices.Concat(r.Court.Virtues, r.Court.Flaws) {
		if !slices.Contains(effects, t.Boon.On) {
			effects = append(effects, t.Boon.On)
		}
	}
	return effects
}

func advanceNames(r *game.Rules) (names []string) {
	for _, a := range r.Research.Advances {
		names = append(names, a.Name)
	}
	return names
}

func places[T comparable](all, order []T) []int64 {
	at := make([]int64, len(all))
	for i, item := range all {
		if at[i] = int64(slices.Index(order, item)); at[i] < 0 {
			at[i] = int64(len(all))
		}
		at[i] *= placeWidth
	}
	return at
}

func ordered[T comparable](all []T, at []int64) []T {
	return slices.SortedStableFunc(slices.Values(all), func(a, b T) int {
		return cmp.Compare(at[slices.Index(all, a)], at[slices.Index(all, b)])
	})
}

func newDraft(r *game.Rules, plan sim.Plan) *draft {
	plan.Plan = plan.Clone()
	return &draft{plan, r, places(advanceNames(r), plan.Advances), places(traitEffects(r), plan.HeirTraits)}
}

func (d *draft) plan() sim.Plan {
	plan := d.Plan
	plan.Advances, plan.HeirTraits = ordered(advanceNames(d.rules), d.advances), ordered(traitEffects(d.rules), d.traits)
	return plan
}

// A gene is one thing that the search can change: a number in a range, or one of some options.
type gene struct {
	low, high, step int64 // step is a change large enough to measure
	options         []int64
	get             func() int64
	set             func(int64)
}

func number(n *int64, low, high, step int64) gene {
	return gene{low: low, high: high, step: step, get: func() int64 { return *n }, set: func(to int64) { *n = to }}
}

func choice[T ~int | ~int64](n *T, options ...T) gene {
	g := gene{get: func() int64 { return int64(*n) }, set: func(to int64) { *n = T(to) }}
	for _, option := range options {
		g.options = append(g.options, int64(option))
	}
	return g
}

func either(holds func() bool, set func(bool)) gene {
	return gene{options: []int64{0, 1}, set: func(to int64) { set(to == 1) }, get: func() int64 {
		if holds() {
			return 1
		}
		return 0
	}}
}

func flag(b *bool) gene { return either(func() bool { return *b }, func(on bool) { *b = on }) }

func member[T comparable](list *[]T, item T) gene {
	return either(func() bool { return slices.Contains(*list, item) }, func(in bool) {
		if !in {
			*list = slices.DeleteFunc(*list, func(other T) bool { return other == item })
		} else if !slices.Contains(*list, item) {
			*list = append(*list, item)
		}
	})
}

// roll gives the gene any of its values. The ends of a range come up often, since that is where tricks are.
func (g gene) roll(dice *game.Dice) {
	const endPercent = 20
	switch {
	case g.options != nil:
		g.set(g.options[dice.Roll(0, int64(len(g.options)-1))])
	case dice.Chance(endPercent):
		g.set(g.low)
	case dice.Chance(endPercent):
		g.set(g.high)
	default:
		g.set(dice.Roll(g.low, g.high))
	}
}

// genes lists all that a plan can vary.
func (d *draft) genes() []gene {
	return slices.Concat(d.realmGenes(), d.armsGenes(), d.mapGenes(), d.trickGenes())
}

func (d *draft) realmGenes() []gene {
	days := d.rules.Season.Days
	genes := []gene{
		number(&d.OpeningDays, 0, days/2, 2), number(&d.EndingDays, 0, days/2, 2),
		number(&d.BorrowAbove, 0, 60, 4), number(&d.LandAbove, 50, 200, 8), number(&d.ShipZeal, 0, 200, 15),
		number(&d.SellAbove, 30, 120, 10), number(&d.MineAbove, 0, 120, 8), flag(&d.Merchant),
		number(&d.RetireAbove, 0, 60, 6), number(&d.Foresight, 0, 300, 40),
	}
	for _, s := range d.Stages() {
		genes = append(genes, number(&s.Tax, 0, d.rules.Economy.MaxTax, 3), choice(&s.ShopEvery, 1, 2, 3, 5, 15),
			number(&s.ArmyBudget, 0, 30_000, 1500), number(&s.Mix.Urban, 0, 100, 10), number(&s.Mix.Research, 0, 100, 7),
			number(&s.Mix.Ore, 0, 100, 7), number(&s.Mix.Industrial, 0, 100, 4), number(&s.Mix.Soldier, 0, 100, 4))
	}
	for _, order := range [][]int64{d.advances, d.traits} {
		for i := range order {
			genes = append(genes, number(&order[i], 0, int64(len(order))*placeWidth, 2*placeWidth))
		}
	}
	return genes
}

func (d *draft) armsGenes() []gene {
	mix := &d.ArmyMix
	return []gene{
		number(&mix.Troops, 0, 100, 10), number(&mix.Generals, 0, 100, 4), number(&mix.Fighters, 0, 100, 10), number(&mix.Stations, 0, 100, 10),
		number(&d.Spies, 0, 200, 6), flag(&d.Watch), flag(&d.Warlike), choice(&d.Attack, game.Invade, game.Raid), flag(&d.Covert),
		choice(&d.Mission, game.Look, game.Sabotage, game.Theft, game.Incite, game.StealScience), flag(&d.Relentless),
		number(&d.GoodEdge, 70, 200, 8), number(&d.Worthwhile, 1, 100, 12),
		member(&d.Pacts, game.Peace), member(&d.Pacts, game.TradePact), member(&d.Pacts, game.Alliance),
		choice(&d.Favours, game.AllPostures[:]...), number(&d.Restless, 0, 100, 20), number(&d.Feints, 0, 100, 25),
	}
}

func (d *draft) mapGenes() []gene {
	return []gene{
		number(&d.Commit, 0, 100, 12), number(&d.HomeKept, 0, 100, 20), number(&d.Fighters, 0, 100, 20), number(&d.Thrift, 0, 300, 20),
		number(&d.Caution, 20, 500, 45), number(&d.Greed, 0, 300, 25), number(&d.Guard, 20, 500, 45), number(&d.Spite, 0, 200, 25),
		member(&d.Works, game.Citadel), member(&d.Works, game.Beacon), member(&d.Works, game.Lance),
		number(&d.BuildFrom, 0, 100, 8), number(&d.BuildUntil, 0, 100, 12), number(&d.Gift, 0, 100, 10),
	}
}

func (d *draft) trickGenes() []gene {
	genes := []gene{flag(&d.WatchesAtNight), flag(&d.SignsAll), flag(&d.RefusesTribute), flag(&d.EndsInDebt), choice(&d.FixedAnswer, 0, 1, 2, 3),
		choice(&d.Hour, sim.FirstToCall, sim.AnyHour, sim.LastToCall), number(&d.CyclesAbove, 0, 100, 6)}
	for setting := range sim.Settings {
		cycle, squeeze, most := &d.Cycles[setting], &d.Squeezes[setting], d.most(setting)
		genes = append(genes, choice(&cycle.Turns, cycleTurns...), number(&cycle.Value, 0, most, most/12),
			choice(&squeeze.Turns, squeezeTurns...), number(&squeeze.Value, 0, most, most/12))
	}
	return genes
}

var (
	cycleTurns   = []int64{0, 1, 2, 3, 5, 15}
	squeezeTurns = []int64{0, 1, 3, 8, 15, 30}
)

// most is a setting's highest value.
func (d *draft) most(setting sim.Setting) int64 {
	if setting == sim.TaxRate {
		return d.rules.Economy.MaxTax
	}
	return 100
}
