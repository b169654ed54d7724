// Package edit turns what a sysop types, as a command or in the console, into
// changes to the game: an empire's fields, the coordinator's orders and retries.
//
// It is the program's own package and may change.
package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// A Field is an amount that the sysop may set, under its name in the JSON.
type Field struct {
	Name            string
	Value           *int64
	lowest, highest int64
}

func fields(e *game.Empire) []Field {
	amount := func(name string, value *int64) Field { return Field{name, value, 0, game.MaxAmount} }
	return []Field{
		amount("turns_left", &e.TurnsLeft), amount("total_turns", &e.TotalTurns),
		amount("credits", &e.Credits), {"bank_balance", &e.Bank, -game.MaxAmount, game.MaxAmount},
		amount("food", &e.Food), amount("population", &e.People), amount("ore", &e.Ore), amount("sprockets", &e.Sprockets),
		amount("troops", &e.Troops), amount("generals", &e.Generals), amount("fighters", &e.Fighters),
		amount("defence_stations", &e.Stations), amount("spies", &e.Spies), {"command_ship", &e.Ship, 0, 100},
		amount("planets.food", &e.Planets.Food), amount("planets.ore", &e.Planets.Ore),
		amount("planets.soldier", &e.Planets.Soldier),
		amount("planets.industrial", &e.Planets.Industrial), amount("planets.urban", &e.Planets.Urban),
		amount(researchField, &e.Planets.Research),
	}
}

const researchField = "planets.research"

// FieldsUnder returns an empire's fields, less those that its ruleset does not have.
func FieldsUnder(rules *game.Rules, e *game.Empire) []Field {
	_, hasResearch := rules.Planet(game.ResearchPlanet)
	return slices.DeleteFunc(fields(e), func(f Field) bool { return f.Name == researchField && !hasResearch })
}

// FieldNames names the fields of every ruleset.
func FieldNames() (names []string) {
	for _, f := range fields(&game.Empire{}) {
		names = append(names, f.Name)
	}
	return names
}

func (f Field) parse(typed string) (int64, error) {
	n, err := strconv.ParseInt(strings.ReplaceAll(typed, ",", ""), 10, 64)
	// "1,5" is a decimal comma, and "+5" looks like an addition: neither is guessed at.
	if err != nil || n < f.lowest || n > f.highest || typed[0] == '+' || strings.Contains(typed, ",") && typed != text.Commas(n) {
		return 0, fmt.Errorf("%s cannot be %q; it is a whole number from %s to %s", f.Name, typed,
			text.Commas(f.lowest), text.Commas(f.highest))
	}
	return n, nil
}

// Label is the field's name in a sentence.
func (f Field) Label() string {
	if kind, isPlanet := strings.CutPrefix(f.Name, "planets."); isPlanet {
		return kind + " planets"
	}
	return strings.ReplaceAll(f.Name, "_", " ")
}
