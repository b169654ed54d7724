package frontier

import (
	"fmt"
	"slices"
	"testing"

	"galacticdynasty/gd/game"
)

func TestEveryMapFitsTheScreenAndCanBePlayed(t *testing.T) {
	r := game.Dynasty()
	r.Frontier = game.DynastyFrontier()
	for sides := range 21 {
		for seed := range uint64(20) {
			r.Frontier.Chart = game.Chart{Seed: seed, Sides: sides}
			s := New(r)
			equal(t, "the number of systems", len(s.Systems), min(max(13+2*sides, 19), 39))
			checkPlayable(t, fmt.Sprint(sides, " sides, seed ", seed), s)
		}
	}
}

func TestFiftyBoardsPlayOnFiveMaps(t *testing.T) {
	tb := newTable(t, 50, 1)
	counts := make([]int, len(tb.Sectors))
	for _, side := range tb.Sides {
		counts[side.Sector]++
	}
	if !slices.Equal(counts, []int{10, 10, 10, 10, 10}) {
		t.Errorf("the sectors have %v sides", counts)
	}
	err := tb.Do(tb.rules, 1, tb.empires[1][0], Send{tb.rim(0), game.Forces{Troops: 10}})
	equal(t, "an order for another sector", err, error(game.Refusal("There is no such system on your map.")))
}

func checkPlayable(t *testing.T, which string, s *State) {
	t.Helper()
	equal(t, "whether all are connected", connected(s.Systems), true)
	var rings [3]int
	names, places := map[string]bool{}, map[[2]int]bool{}
	for _, sys := range s.Systems {
		rings[sys.Ring]++
		half := (MaxName + 3) / 2
		at := [2]int{sys.X, sys.Y}
		if names[sys.Name] || places[at] ||
			len(sys.Name) > MaxName || sys.X < half || sys.X+half > Width || sys.Y < 0 || sys.Y >= Height {
			t.Fatalf("%s: %+v does not fit", which, sys)
		}
		names[sys.Name], places[at] = true, true
		for _, id := range sys.Lanes {
			if other := s.System(id); !slices.Contains(other.Lanes, sys.ID) || abs(int(other.Ring-sys.Ring)) > 1 {
				t.Fatalf("%s: a bad lane from %+v to %+v", which, sys, other)
			}
		}
	}
	if rings[Rim] <= rings[Middle] || rings[Middle] <= rings[Core] || rings[Core] == 0 {
		t.Fatalf("%s: rings of %v", which, rings)
	}
}
