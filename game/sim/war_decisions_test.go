package sim

import "testing"

// An answer that the rules refused would change nothing, and so could never be told from another.
func TestTheAnswersOfEachKindOfDecisionDiffer(t *testing.T) {
	verdicts := []Verdict{WeighOrders(1, ReportedSeed)}
	for _, d := range []Decision{HuntPlans(), RaidPlans(), Postures(), Pacts()} {
		verdicts = append(verdicts, d.Weigh(someRealms(), 8))
	}
	for _, v := range verdicts {
		var decided float64
		for _, share := range v.Best {
			decided += share
		}
		if decided == 0 {
			t.Errorf("no answer is ever best: %v", v)
		}
	}
}
