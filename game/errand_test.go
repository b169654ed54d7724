package game

import "testing"

func TestEveryErrandHasItsRow(t *testing.T) {
	for errand, traits := range errands {
		if traits.purpose == "" || traits.recalled == "" {
			t.Errorf("errand %d has no words for its fleet: %+v", errand, traits)
		}
	}
}
