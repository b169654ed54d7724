package sim

import (
	"slices"
	"testing"
)

// An answer that the rules refused would change nothing, and so could never be told from another.
func TestTheAnswersOfEachKindOfDecisionDiffer(t *testing.T) {
	for _, d := range []Decision{HuntPlans(), RaidPlans(), Postures(), Targets()} {
		if v := d.Weigh(someRealms(), 8); v.Realms == 0 || slices.Max(v.Best) == 0 {
			t.Errorf("no answer is ever best: %v", v)
		}
	}
}
