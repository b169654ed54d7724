package sim

import (
	"slices"
	"testing"
)

func TestEachQuestionIsMetAndItsAnswersLeadApart(t *testing.T) {
	met := Occasions(2, ReportedSeed)
	if days := len(met[DaysBudget]); days != 60 {
		t.Errorf("the budget was asked on %d days of 60", days)
	}
	for _, q := range []Question{DaysBudget, Destination, NextAdvance, Heir, Demand, Offer} {
		differs := func(o Occasion) bool {
			all := o.replay(1, 1, q.atHome())
			return all[0] != all[1]
		}
		if !slices.ContainsFunc(met[q], differs) {
			t.Errorf("the answers to %s never differ, on %d occasions", q, len(met[q]))
		}
	}
}

// If copies of a season shared anything, or had different dice, one answer would seem to beat itself.
func TestTheSameAnswerTwiceEndsTheSame(t *testing.T) {
	for _, o := range Occasions(1, ReportedSeed)[Destination][:3] {
		o.replies = []reply{o.replies[1], o.replies[1]}
		if all := o.replay(1, 1, false); all[0] != all[1] {
			t.Errorf("the scores are %v", all)
		}
	}
}
