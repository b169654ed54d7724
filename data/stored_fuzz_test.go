package data

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

// Whatever an empire's record holds, it is reported as damaged, or a new day can begin with it.
func FuzzStoredEmpire(f *testing.F) {
	rules, _ := game.Preset(game.DynastyName)
	whole, err := encode(rules.NewEmpire("Vega", 0))
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{whole, whole[:40], "", "null", "{}", `{"name":"a","advances":[-1]}`, `{"name":"a","advances":[999]}`,
		`{"name":"a","treaties":[{}],"tenders":[{}],"fleets":[{}]}`, `{"x":` + strings.Repeat("[", 50_000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, record string) {
		e := &game.Empire{}
		if !decodeEmpire(record, e) {
			return
		}
		state := game.State{Rules: rules, Board: &game.BoardState{}, Empires: &game.Roster{}}
		state.Empires.Add(e)
		state.Dawn(game.NewDice(1, 1), game.Day(20_000).Start(time.UTC))
		if score := rules.Score(e); score > game.MaxAmount {
			t.Errorf("a score of %d", score)
		}
	})
}
