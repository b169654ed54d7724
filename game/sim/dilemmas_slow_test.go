//go:build slow && !race

package sim

import (
	"testing"

	"galacticdynasty/gd/game/council"
)

func TestEveryDilemmaIsARealDecision(t *testing.T) {
	const seasons, sample, fewest = 10, 120, 30
	realms := Realms(seasons, ReportedSeed)
	for _, d := range Dilemmas(council.BuiltIn()) {
		t.Run(d.Name, func(t *testing.T) {
			v := d.Weigh(realms, sample)
			t.Log(v)
			if !v.Real() || v.Realms < fewest {
				t.Errorf("two answers should each be best in %d%% of at least %d realms", realShare, fewest)
			}
		})
	}
}
