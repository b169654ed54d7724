package door

import (
	"fmt"
	"slices"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) intelList() ansi.Screen {
	known := slices.Clone(v.empire.Intel)
	slices.Reverse(known)
	table := &widget.Table{
		Panel: widget.Panel{Title: "Reports", Width: 70},
		Columns: []widget.Column{{Title: "Empire", Width: game.MaxName},
			{Title: "Defence", Width: 9, Right: true}, {Title: "Known from"}},
		Choose: func(row int) ansi.Step {
			return ansi.Open(&widget.Text{Panel: widget.Panel{Title: known[row].Of.Name,
				Note: v.intelSource(known[row]), Width: widget.MaxWidth},
				Body: v.intelLines(known[row])})
		},
	}
	for _, intel := range known {
		table.Rows = append(table.Rows, []string{ansi.Strong(intel.Of.Name),
			widget.Compact(v.rules.DefenceStrength(intel.Holdings.Forces), 9), v.intelSource(intel)})
	}
	return table
}

// intelLines sets out a spy's report in three columns: goods, forces and planets.
func (v *visit) intelLines(intel game.Intel) []string {
	h := intel.Holdings
	strength := v.oddsFromIntel(intel)
	if intel.Posture != game.NoPosture {
		strength = fmt.Sprintf("Posture: %s, which %s outwits.\n", ansi.Strong(intel.Posture.String()), intel.Posture.OutwittedBy()) + strength
	}
	if intel.Source != game.FromSpy {
		return []string{"They had " + v.rules.Describe(h.Forces) + ". Only a spy can tell more.", "", strength}
	}
	entry := func(label string, n int64, labelWidth int) string {
		return ansi.Left(label, labelWidth) + ansi.Strong(column(n, 10))
	}
	var realm, forces, planets []string
	for _, g := range goods {
		realm = append(realm, entry(g.label, *h.At(g.item), 11))
	}
	realm = append(realm, entry("Bank", h.Bank, 11))
	for _, unit := range units(v.rules) {
		forces = append(forces, entry(capital(unit.Many), *h.At(unit.Item), 16))
	}
	forces = append(forces, entry("Command ship (%)", h.Ship, 16))
	for _, planet := range v.rules.Planets {
		planets = append(planets, entry(capital(planet.Name), *h.Planets.At(planet.Kind), 10))
	}
	row := func(a, b, c string) string { return ansi.Left(a, 25) + ansi.Left(b, 30) + c }
	at := func(list []string, i int) string { return append(list, "", "", "")[i] }
	lines := []string{ansi.Accent(row("Realm", "Forces", "Planets"))}
	for i := range max(len(realm), len(forces), len(planets)) {
		lines = append(lines, row(at(realm, i), at(forces, i), at(planets, i)))
	}
	lines = append(lines, "", strength)
	if v.rules.War != nil {
		lines = append(lines, fmt.Sprintf("Militia %s, defence bonus %s%%, security %s, approval %s.",
			figure(intel.Militia), figure(intel.Bonus), figure(intel.Guard), figure(h.Approval)))
	}
	return lines
}

// intelSource says how old, and from where, the latest intel on a target is.
func (v *visit) intelSource(intel game.Intel) string {
	source := "a spy report"
	switch intel.Source {
	case game.FromBattle:
		source = "a battle"
	case game.FromLosses:
		source = "your losses"
	}
	return source + " of " + v.date(intel.When) + " (" + ago(v.now(), intel.When) + ")"
}

func (v *visit) intelSummary(target game.Standing) string {
	if intel, known := v.empire.IntelOn(target.Ref); known {
		return ansi.Accent("Known from " + v.intelSource(intel) + ".")
	}
	return ansi.Accent("Their strength is unknown.")
}

// oddsFromIntel weighs all that the player could send against a rival. Where a battle
// has rounds two totals would mislead, so it gives the odds of each kind of attack.
func (v *visit) oddsFromIntel(intel game.Intel) string {
	if v.rules.War == nil {
		return fmt.Sprintf("Their forces defend at %s. All that you could send attacks at %s.",
			figure(v.rules.DefenceStrength(intel.Holdings.Forces)), figure(v.rules.AttackStrength(v.empire.CanSend())))
	}
	var odds []string
	for _, tactic := range v.rules.War.Tactics {
		chance, _, known := v.state.Odds(v.empire,
			game.Attack{Target: intel.Of, Kind: tactic.Kind, Forces: v.empire.CanSendOn(tactic.Kind)})
		if !known {
			return "This is too old to reckon your odds by."
		}
		odds = append(odds, tactic.Name+" "+oddsColour(chance)(fmt.Sprint(chance, "%")))
	}
	return "Your odds now, sending all: " + text.List(odds, "") + "."
}
