package frontier

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"galacticdynasty/gd/game"
)

func newLeagueRules(seed uint64) *game.Rules {
	r := game.NewDynasty()
	r.Frontier.Chart = game.Chart{Seed: seed, Sides: 4, Nodes: []int{1}}
	return r
}

func nightOf(number int64, boards int) Night {
	night := Night{Number: number}
	for node := range boards {
		night.Sides = append(night.Sides, Attendance{ID: SideID(node + 1)})
	}
	return night
}

func TestBoardsThatJoinBeforeTheFirstNightGetAMapOfTheirSize(t *testing.T) {
	r := newLeagueRules(1)
	for boards, want := range map[int]string{3: "21 [3]", 9: "31 [9]", 19: "39 [19]", 30: "99 [10 10 10]"} {
		s, _ := Resolve(r, New(r), nightOf(1, boards))
		counts := make([]int, len(s.Sectors))
		for _, side := range s.Sides {
			counts[side.Sector]++
		}
		equal(t, "the systems and each sector's sides", fmt.Sprint(len(s.Systems), counts), want)
	}
}

func TestALeaguesMapGrowsAsBoardsJoinAndKeepsWhatItHad(t *testing.T) {
	for seed := range uint64(60) {
		r := newLeagueRules(seed)
		s, _ := Resolve(r, New(r), nightOf(1, 1))
		s.Systems[20].Holder = 1
		for boards := 5; boards < 20; boards += 1 + int(seed%9) {
			before := s
			stored, _ := json.Marshal(before)
			s, _ = Resolve(r, before, nightOf(before.Night+1, boards))
			again, _ := json.Marshal(before)
			equal(t, "the earlier map", string(again), string(stored))
			equal(t, "the number of systems", len(s.Systems), min(13+2*boards, 39))
			checkPlayable(t, fmt.Sprint(boards, " boards, seed ", seed), s)
			for _, was := range before.Systems {
				is := s.System(was.ID)
				if is.Name != was.Name || is.Feature != was.Feature || is.Holder != was.Holder || is.Ring < was.Ring ||
					!slices.Equal(is.Lanes[:len(was.Lanes)], was.Lanes) {
					t.Fatalf("seed %d: %+v became %+v", seed, was, is)
				}
			}
		}
	}
}

func TestACrowdThatArrivesTogetherIsSpreadOverNewSectors(t *testing.T) {
	r := newLeagueRules(1)
	s, _ := Resolve(r, New(r), nightOf(1, 4))
	night, troops := nightOf(2, 70), game.Forces{Troops: 50}
	night.Sides[69].Sheets = []Sheet{{Night: 2, Rulers: []Orders{{ID: 1, Score: 1000,
		Moves: []game.Deployment{{System: len(s.Systems), Forces: troops}}}}}}
	s, report := Resolve(r, s, night)
	equal(t, "each sector's sides", fmt.Sprint(s.sidesBySector()), "[25 20 20 5]")
	equal(t, "the refusal", report.Refused[0].Reason, "That map was full. Your side has been given a place in the Shoals.")
	equal(t, "what was taken", s.Side(70).Ruler(1).Account, game.Account{})
}

func TestASideAloneInANewSectorEarnsNoMoreThanTheOthersAverage(t *testing.T) {
	r := newLeagueRules(1)
	s, _ := Resolve(r, New(r), nightOf(1, 20))
	s, _ = Resolve(r, s, nightOf(2, 21))
	s.Systems[0].Holder, s.Systems[1].Holder, s.Systems[2].Holder = 1, 1, 2
	for i := range s.Systems {
		if s.Systems[i].Sector == s.SectorOf(21) {
			s.Systems[i].Holder = 21
		}
	}
	s, _ = Resolve(r, s, nightOf(3, 21))
	equal(t, "the crowns of three sides", fmt.Sprint(s.Side(1).Crowns, s.Side(2).Crowns, s.Side(21).Crowns), "8 4 6")
}
