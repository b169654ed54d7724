package sysop

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// An empireField is an amount that the sysop may set, under its name in the JSON.
type empireField struct {
	name            string
	value           *int64
	lowest, highest int64
}

func empireFields(e *game.Empire) []empireField {
	amount := func(name string, value *int64) empireField { return empireField{name, value, 0, game.MaxAmount} }
	return []empireField{
		amount("turns_left", &e.TurnsLeft), amount("total_turns", &e.TotalTurns),
		amount("credits", &e.Credits), {"bank_balance", &e.Bank, -game.MaxAmount, game.MaxAmount},
		amount("food", &e.Food), amount("population", &e.People), amount("ore", &e.Ore), amount("sprockets", &e.Sprockets),
		amount("troops", &e.Troops), amount("generals", &e.Generals), amount("fighters", &e.Fighters),
		amount("defence_stations", &e.Stations), amount("spies", &e.Spies), {"command_ship", &e.Ship, 0, 100},
		amount("planets.food", &e.Planets.Food), amount("planets.ore", &e.Planets.Ore), amount("planets.soldier", &e.Planets.Soldier),
		amount("planets.industrial", &e.Planets.Industrial), amount("planets.urban", &e.Planets.Urban),
		amount(researchField, &e.Planets.Research),
	}
}

const researchField = "planets.research"

// fieldsUnder leaves out what a ruleset does not have.
func fieldsUnder(rules *game.Rules, e *game.Empire) []empireField {
	_, hasResearch := rules.Planet(game.ResearchPlanet)
	return slices.DeleteFunc(empireFields(e), func(f empireField) bool { return f.name == researchField && !hasResearch })
}

func fieldNames() (names []string) {
	for _, f := range empireFields(&game.Empire{}) {
		names = append(names, f.name)
	}
	return names
}

// parseEdit reads FIELD=VALUE words. It checks them all before the game is touched.
func parseEdit(words []string) (edit galaxy.Edit, err error) {
	names, values := fieldNames(), map[int]int64{}
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		name, text = strings.Replace(strings.ToLower(name), "planets_", "planets.", 1), strings.TrimSpace(text)
		at := slices.Index(names, name)
		switch {
		case text == "":
			return edit, fmt.Errorf("%q gives no value; write FIELD=VALUE, and put a name with spaces in quotes", word)
		case name == "owner":
			edit.Owner = text
		case name == "name":
			return edit, fmt.Errorf("to change the name, use: gd empire rename NAME %q", text)
		case at < 0:
			return edit, fmt.Errorf("%q cannot be set; did you mean %s?", name, config.Nearest(name, append(names, "owner")))
		default:
			if values[at], err = empireFields(&game.Empire{})[at].parse(text); err != nil {
				return edit, err
			}
		}
	}
	if len(values) > 0 {
		edit.Change = func(e *game.Empire) (string, error) { return setFields(e, values), nil }
	}
	return edit, nil
}

func (f empireField) parse(text string) (int64, error) {
	n, err := strconv.ParseInt(strings.ReplaceAll(text, ",", ""), 10, 64)
	// "1,5" is a decimal comma, and "+5" looks like an addition: neither is guessed at.
	if err != nil || n < f.lowest || n > f.highest || text[0] == '+' || strings.Contains(text, ",") && text != game.Commas(n) {
		return 0, fmt.Errorf("%s cannot be %q; it is a whole number from %s to %s", f.name, text, game.Commas(f.lowest), game.Commas(f.highest))
	}
	return n, nil
}

// setFields says what it changed. The news repeats that, so it gives rivals no amounts.
func setFields(e *game.Empire, values map[int]int64) string {
	var changed []string
	for at, f := range empireFields(e) {
		if value, given := values[at]; given {
			*f.value = value
			changed = append(changed, spokenName(f.name))
		}
	}
	e.DaysAway = 0 // interest starts afresh from the balance as it is
	return strings.Join(changed, ", ")
}

func spokenName(field string) string {
	if kind, isPlanet := strings.CutPrefix(field, "planets."); isPlanet {
		return kind + " planets"
	}
	return strings.ReplaceAll(field, "_", " ")
}
