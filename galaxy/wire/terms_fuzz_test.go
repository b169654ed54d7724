package wire

import (
	"strings"
	"testing"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestCostlyRulesAreRefused(t *testing.T) {
	for rules, want := range map[string]string{
		`{"name":"dynasty","x":[` + strings.Repeat("{},", 100_000) + `{}]}`: "over 1000 entries",
		strings.Repeat("[", 100_000):                                        "nested over 16",
	} {
		if _, err := (Terms{Rules: []byte(rules)}).Ruleset(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: got %v, want %q", rules, err, want)
		}
	}
}

func FuzzTerms(f *testing.F) {
	for _, turns := range []int64{10, 1 << 50} {
		rules, _ := game.Preset(game.DynastyName)
		rules.TurnsPerDay = turns
		terms := Terms{Fame: []Honour{{Empire: "Vega\x1b[2J", Score: -1}}}
		if err := terms.SetRules(rules); err != nil {
			f.Fatal(err)
		}
		f.Add(got(sealed.Marshal(terms)))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		terms, err := TermsOf(sealed.Charter{Terms: raw})
		if err != nil {
			return
		}
		if rules, err := terms.Ruleset(); err == nil && rules.TurnsPerDay > config.MaxTurnsPerDay {
			t.Errorf("accepted %d turns a day", rules.TurnsPerDay)
		}
		for _, h := range terms.Honours() {
			if h.Score < 0 || strings.Contains(h.Empire+h.BBS, "\x1b") {
				t.Errorf("accepted %+v", h)
			}
		}
	})
}

func FuzzStanding(f *testing.F) {
	f.Add(got(sealed.Marshal(standing{Name: "Vega\x1b[2J", Score: -5})))
	f.Add([]byte("\x9a\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, state []byte) {
		s, ok := StandingOf(2, sealed.Entry{Key: 1, State: state})
		if ok && (s.Score != game.Clamp(s.Score) || strings.Contains(s.Name, "\x1b")) {
			t.Errorf("accepted %+v", s)
		}
	})
}
