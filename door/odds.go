package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// oddsColour is the colour of a percent chance.
func oddsColour(chance int64) func(string) string {
	if chance < 50 {
		return ansi.Bad
	}
	return ansi.Good
}

func chanceLine(chance int64) string {
	return "Chance of success: " + oddsColour(chance)(fmt.Sprint(chance, "%")+"  "+widget.Gauge(chance, 100, 25))
}

func (v *visit) odds(sent game.Forces, chance int64, intel game.Intel, known bool) []string {
	strength := "Your attack strength: " + figure(v.rules.AttackStrength(sent)) + "."
	if !known {
		return []string{strength, "Chance of success: " + ansi.Warn("unknown") + ", until a spy or a battle tells."}
	}
	seen := intel.Holdings.Forces
	seen.Spies = 0
	return []string{strength, chanceLine(chance), "By " + v.intelSource(intel) + ", they have " + v.rules.Describe(seen) + "."}
}

// victoryGains says what a victory would bring.
func (v *visit) victoryGains(target game.Standing, kind game.AttackKind) []string {
	tactic := v.rules.Tactic(kind)
	if tactic == nil {
		return []string{fmt.Sprintf("Victory takes %d%% of their credits, food and people.", v.rules.PlunderPercent)}
	}
	return append([]string{"Victory: " + tactic.Gain() + "."}, yield(v.state.Spoils(v.empire, target, kind))...)
}

// yield explains spoils that are not the usual.
func yield(spoils int64) []string {
	switch {
	case spoils < 100:
		return []string{ansi.Warn(fmt.Sprintf("You would get %d%% of that: weak foes and further blows pay less.", spoils))}
	case spoils > 100:
		return []string{ansi.Good(fmt.Sprintf("A rich prize today: you would get %d%% of that.", spoils))}
	}
	return nil
}
