package wire

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

// leeway is how many times larger or smaller than the preset's a number in a charter's rules may be.
const leeway = 4

// sysopsRanges are those of the numbers that a coordinator chooses.
var sysopsRanges = map[string][2]int64{
	"turns_per_day":       {1, config.MaxTurnsPerDay},
	"turns_in_protection": {0, config.MaxTurnsInProtection},
	"difficulty":          {int64(game.Easy), int64(game.Hard)},
	"season.days":         {0, maxSeasonDays},
}

// maxSeasonDays leaves room for a season that is extended again and again.
const maxSeasonDays = 100 * config.MaxSeasonDays

// checkRanges compares rules with their preset, so that a rule is guarded from the day that it is added.
// Another release may tune a number, but cannot make a divisor zero, a count huge, or a table lack a row.
func checkRanges(rules *game.Rules) error {
	base, _ := game.Preset(rules.Name) // it was decoded over that
	preset, _ := game.NewSeasonRules(rules.Name)
	if rules.Frontier != nil && preset.Frontier != nil {
		if err := checkChart(rules.Frontier.Chart); err != nil {
			return err
		}
		preset.Frontier.Chart = rules.Frontier.Chart
	}
	return checkRule("", reflect.ValueOf(*rules), reflect.ValueOf(*preset), reflect.ValueOf(*base))
}

// checkChart accepts only a league's: its boards in order, each once.
func checkChart(chart game.Chart) error {
	if len(chart.Nodes) == 0 || chart.Sides < 0 || chart.Sides > maxRuleRows {
		return fmt.Errorf("frontier.chart must list a board, and expect at most %d", maxRuleRows)
	}
	last := 0
	for _, node := range chart.Nodes {
		if node <= last {
			return fmt.Errorf("frontier.chart lists board %d out of order", node)
		}
		last = node
	}
	return nil
}

// checkRule also accepts whatever is as in base, which is 1.0.0's rule. Base is the zero Value inside a part that 1.0.0 lacks.
func checkRule(path string, got, preset, base reflect.Value) (err error) {
	if base.IsValid() && reflect.DeepEqual(got.Interface(), base.Interface()) {
		return nil
	}
	switch got.Kind() {
	case reflect.Pointer:
		if got.IsNil() != preset.IsNil() {
			return fmt.Errorf("they add or leave out %s", path)
		}
		if base.IsValid() {
			base = base.Elem()
		}
		if !got.IsNil() {
			err = checkRule(path, got.Elem(), preset.Elem(), base)
		}
	case reflect.Struct:
		for i := range got.NumField() {
			name, _, _ := strings.Cut(got.Type().Field(i).Tag.Get("json"), ",")
			var field reflect.Value
			if base.IsValid() && got.Type().Field(i).IsExported() {
				field = base.Field(i)
			}
			err = cmp.Or(err, checkRule(strings.Trim(path+"."+name, "."), got.Field(i), preset.Field(i), field))
		}
	case reflect.Slice, reflect.Array:
		if base.IsValid() && got.Len() == base.Len() && got.Len() != preset.Len() {
			preset = base
		}
		if got.Len() != preset.Len() {
			return fmt.Errorf("%s has %d rows, and not %d", path, got.Len(), preset.Len())
		}
		for i := range got.Len() {
			var row reflect.Value
			if base.IsValid() && i < base.Len() {
				row = base.Index(i)
			}
			err = cmp.Or(err, checkRule(fmt.Sprintf("%s[%d]", path, i+1), got.Index(i), preset.Index(i), row))
		}
	default:
		if got.CanInt() {
			if low, high := rangeOf(path, preset); got.Int() < low || got.Int() > high {
				return fmt.Errorf("%s is %d, and must be from %d to %d", path, got.Int(), low, high)
			}
		} else if got.CanUint() && got.Uint() != preset.Uint() {
			return fmt.Errorf("%s is %d, and must be %d", path, got.Uint(), preset.Uint())
		}
	}
	return err
}

func rangeOf(path string, preset reflect.Value) (low, high int64) {
	if r, chosen := sysopsRanges[path]; chosen {
		return r[0], r[1]
	}
	switch n := preset.Int(); {
	case preset.Type().PkgPath() != "", strings.HasSuffix(path, ".tier"), n == 0: // a kind, a place, or a rule that is off
		return n, n
	case n < 0: // a discount, which must leave something to pay
		return min(max(n*leeway, -50), n), 0
	case n <= 100 && strings.HasSuffix(path, "percent"):
		return max(n/leeway, 1), min(n*leeway, 100)
	default:
		return max(n/leeway, 1), n * leeway
	}
}
