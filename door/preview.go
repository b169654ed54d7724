package door

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// measure is one figure of an empire, and what ending the turn would add to it.
type measure struct {
	label     string
	now, next int64
}

// measures lists every figure that an action might change, always in the same order.
func (v *visit) measures(e *game.Empire) ([]measure, game.Ledger) {
	ledger := v.state.Forecast(e)
	var all []measure
	held := func(label string, item game.Item) {
		all = append(all, measure{label, *e.At(item), *ledger.After.At(item) - *e.At(item)})
	}
	for _, g := range goods {
		held(g.label, g.item)
	}
	for _, unit := range units(v.rules) {
		held(capital(unit.Many), unit.Item)
	}
	for _, planet := range v.rules.Planets {
		all = append(all, measure{label: capital(planet.Name) + " planets", now: *e.Planets.At(planet.Kind)})
	}
	return append(all,
		measure{"Science", e.Science, ledger.After.Science - e.Science},
		measure{"Approval", e.Approval, ledger.After.Approval - e.Approval},
		measure{"Bank", e.Bank, ledger.After.Bank - e.Bank},
		measure{label: "Security", now: v.rules.Guard(e)},
		measure{label: "Command ship (%)", now: e.Ship},
		measure{label: "Room for people", now: ledger.Room},
		measure{label: "Attack strength", now: v.rules.AttackStrength(e.CanSend())},
		measure{label: "Defence strength", now: v.rules.DefenceStrength(e.Forces)},
		measure{label: "Score", now: v.rules.Score(e)},
	), ledger
}

// effect shows what an action would change, at once and each turn, and warns of what it would bring on.
func (v *visit) effect(action game.Action) []string {
	changed, err := v.state.Preview(v.empire, action)
	if err != nil {
		return nil
	}
	return v.difference(changed)
}

// difference sets the figures of the empire as it might be beside those that it has.
func (v *visit) difference(changed *game.Empire) []string {
	const labelWidth, width = 18, 11
	before, _ := v.measures(v.empire)
	after, ledger := v.measures(changed)
	var lines []string
	for i, was := range before {
		is := after[i]
		if is == was {
			continue
		}
		line := ansi.Left(is.label, labelWidth) + column(was.now, width) + ansi.Strong(column(is.now, width))
		if is.next != 0 || was.next != 0 {
			line += ansi.Right(change(is.next, width-1), width)
		}
		if is.next != was.next {
			line += ansi.Right(ansi.Strip(change(was.next, width-1)), width)
		}
		lines = append(lines, line)
	}
	if len(lines) > 0 {
		lines = append([]string{ansi.Accent(ansi.Left("", labelWidth) +
			heads(width, "now", "after", "next turn", "was"))}, lines...)
	}
	return append(lines, v.warnings(ledger)...)
}

func (v *visit) warnings(ledger game.Ledger) (lines []string) {
	if ledger.Deserted != (game.Forces{}) {
		lines = append(lines, ansi.Warn("Wages would fall short, and "+v.rules.Describe(ledger.Deserted)+" desert."))
	}
	if ledger.Starved > 0 {
		lines = append(lines, ansi.Warn("Food would fall short, and "+text.Commas(ledger.Starved)+" million starve."))
	}
	return lines
}
