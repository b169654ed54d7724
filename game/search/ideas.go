package search

import (
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/sim"
)

// An idea is a leap that a person might try, and that small steps would never reach. Dice fill in its details.
type idea func(d *draft, dice *game.Dice)

var ideas = []idea{cycleASetting, cycleTheTax, squeezeTheLastTurns, keepNoForces, settleOneKind, reorderAdvances, changeArms,
	signWithEveryone, refuseTribute, abdicate, endInDebt, fixTheAnswer, ignoreTheMap, goAllIn, changeAnything, changeAnything}

func pick[T any](dice *game.Dice, from []T) T { return from[dice.Roll(0, int64(len(from)-1))] }

func anySetting(dice *game.Dice) sim.Setting { return sim.Setting(dice.Roll(0, int64(sim.Settings)-1)) }

func swing(d *draft, dice *game.Dice, setting sim.Setting, turns []int64) sim.Swing {
	s := sim.Swing{Turns: pick(dice, turns[1:])}
	number(&s.Value, 0, d.most(setting), 0).roll(dice)
	return s
}

func cycleASetting(d *draft, dice *game.Dice) {
	setting := anySetting(dice)
	d.Cycles[setting], d.CyclesAbove = swing(d, dice, setting, cycleTurns), dice.Roll(0, 100)
}

// cycleTheTax chooses both rates afresh.
func cycleTheTax(d *draft, dice *game.Dice) {
	d.Cycles[sim.TaxRate], d.CyclesAbove = swing(d, dice, sim.TaxRate, cycleTurns), dice.Roll(0, 100)
	rate := dice.Roll(0, d.Cycles[sim.TaxRate].Value)
	for _, stage := range d.Stages() {
		stage.Tax = rate
	}
}

func squeezeTheLastTurns(d *draft, dice *game.Dice) {
	setting := anySetting(dice)
	d.Squeezes[setting] = swing(d, dice, setting, squeezeTurns)
}

func keepNoForces(d *draft, dice *game.Dice) {
	d.ScaleArmy(0)
	if dice.Chance(50) {
		d.Commit = 0
	}
}

// settleOneKind buys one kind of planet, from some stage on.
func settleOneKind(d *draft, dice *game.Dice) {
	kind, stages := game.PlanetKind(dice.Roll(int64(game.OrePlanet), int64(game.ResearchPlanet))), d.Stages()
	for _, stage := range stages[dice.Roll(0, int64(len(stages)-1)):] {
		stage.Mix = game.Planets{}
		*stage.Mix.At(kind) = 100
	}
	d.EndingDays = dice.Roll(1, d.rules.Season.Days/2)
}

func reorderAdvances(d *draft, dice *game.Dice) {
	for i := range d.advances {
		d.advances[i] = dice.Roll(0, int64(len(d.advances))*placeWidth)
	}
}

func changeArms(d *draft, dice *game.Dice) {
	d.ScaleArmy(dice.Roll(30, 250))
	for _, g := range d.armsGenes() {
		if dice.Chance(50) {
			g.roll(dice)
		}
	}
}

func signWithEveryone(d *draft, _ *game.Dice) { d.SignsAll = true }
func refuseTribute(d *draft, _ *game.Dice)    { d.RefusesTribute = true }
func abdicate(d *draft, dice *game.Dice)      { d.AbdicatesOn = dice.Roll(1, d.rules.Season.Days) }
func endInDebt(d *draft, _ *game.Dice)        { d.EndsInDebt = true }
func fixTheAnswer(d *draft, dice *game.Dice)  { d.FixedAnswer = int(dice.Roll(1, 3)) }
func ignoreTheMap(d *draft, _ *game.Dice)     { d.Commit, d.Works = 0, nil }
func goAllIn(d *draft, _ *game.Dice)          { d.Commit, d.HomeKept, d.Thrift = 100, 0, 0 }

func changeAnything(d *draft, dice *game.Dice) {
	genes := d.genes()
	for range dice.Roll(1, 6) {
		pick(dice, genes).roll(dice)
	}
}

// vary returns the plan with one or two ideas tried on it.
func vary(r *game.Rules, plan sim.Plan, dice *game.Dice) sim.Plan {
	d := newDraft(r, plan)
	for range dice.Roll(1, 2) {
		pick(dice, ideas)(d, dice)
	}
	return d.plan()
}
