package wire

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/sim"
)

func numbersIn(v reflect.Value) (numbers []reflect.Value) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			numbers = append(numbers, numbersIn(v.Field(i))...)
		}
	case reflect.Slice:
		for i := range v.Len() {
			numbers = append(numbers, numbersIn(v.Index(i))...)
		}
	case reflect.Int, reflect.Int64:
		numbers = append(numbers, v)
	}
	return numbers
}

func TestRulesThatCannotBePlayedAreRefused(t *testing.T) {
	for rules, want := range map[string]string{
		`"people_per_food":0`:                    "people_per_food is 0, and must be from 5 to 80",
		`"turns_per_day":1001`:                   "turns_per_day is 1001",
		`"court":{"heirs":1000000000}`:           "court.heirs is 1000000000",
		`"court":{"virtues":[]}`:                 "court.virtues has 0 rows",
		`"economy":null`:                         "leave out economy",
		`"economy":{"upkeep_percent":101}`:       "economy.upkeep_percent is 101",
		`"planets":[{"kind":99},{},{},{},{},{}]`: "planets[1].kind is 99",
	} {
		if _, err := (Terms{Rules: []byte(`{"name":"dynasty",` + rules + `}`)}).Ruleset(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", rules, err, want)
		}
	}
}

func TestEveryNumberInTheRulesHasARange(t *testing.T) {
	for _, rules := range []*game.Rules{game.Classic(), game.Dynasty()} {
		for i, number := range numbersIn(reflect.ValueOf(rules)) {
			usual := number.Int()
			for _, wild := range []int64{math.MaxInt32, math.MinInt32} {
				if number.SetInt(wild); checkRanges(rules) == nil {
					t.Errorf("%s: number %d may be %d in place of %d", rules.Name, i, wild, usual)
				}
			}
			number.SetInt(usual)
		}
		if err := checkRanges(rules); err != nil {
			t.Errorf("%s: %v", rules.Name, err)
		}
	}
}

// stretch moves each number to one end of what a charter may have.
func stretch(rules *game.Rules, dice *rand.Rand, upwardsPercent int) {
	for _, number := range numbersIn(reflect.ValueOf(rules)) {
		usual := number.Int()
		ends := []int64{0, 1, usual / leeway, usual}
		if dice.IntN(100) < upwardsPercent {
			ends = []int64{usual * leeway, 100, -50, usual}
		}
		for _, end := range ends {
			if number.SetInt(end); checkRanges(rules) == nil {
				break
			}
		}
	}
}

// FuzzStretchedRules plays a short season at the edges of the ranges. A division by zero or an endless loop fails it.
func FuzzStretchedRules(f *testing.F) {
	for seed, upwardsPercent := range []uint8{0, 100, 50, 50} {
		f.Add(uint64(seed), upwardsPercent)
	}
	f.Fuzz(func(t *testing.T, seed uint64, upwardsPercent uint8) {
		rules := game.Dynasty()
		stretch(rules, rand.New(rand.NewPCG(seed, 0)), int(upwardsPercent%101))
		rules.Season.Days, rules.TurnsPerDay, rules.TurnsInProtection = 5, 15, 5
		if reflect.DeepEqual(rules.War, game.Dynasty().War) {
			t.Fatal("nothing was stretched")
		}
		report := sim.Run(sim.Config{Rules: rules, Strategies: bot.Characters(), Seasons: 1, Seed: seed})
		if len(report.Strategies) != len(bot.Characters()) {
			t.Fatalf("the season ended with %+v", report)
		}
	})
}

// A board on version 1.0.0 reads Rules over its own preset, and has none of the rules that the new numbers are tuned for.
func TestAnOlderBoardIsSentOnlyTheCoordinatorsSettings(t *testing.T) {
	sent, want := game.NewDynasty(), game.Dynasty()
	sent.TurnsPerDay, sent.Season.Days, want.TurnsPerDay, want.Season.Days = 20, 45, 20, 45
	sent.Frontier.Chart = game.Chart{Seed: 1, Sides: 2, Nodes: []int{1, 2}}
	var terms Terms
	if err := terms.SetRules(sent); err != nil {
		t.Fatal(err)
	}
	if got, err := terms.Ruleset(); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("a new board reads %+v, %v", got, err)
	}
	if got, err := (Terms{Rules: terms.Rules}).Ruleset(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("an older board reads %+v, %v", got, err)
	}
}
