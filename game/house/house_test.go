package house

import (
	"fmt"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func TestALongLifeStaysBoundedAndKeepsWhatMatters(t *testing.T) {
	h, e := New("Nova", 1), &game.Empire{Name: "Vega"}
	h.Hear(When{1, 1}, game.News{Kind: game.NewsFounded}, e, nil)
	for season := int64(1); season <= 40; season++ {
		for day := int64(1); day <= 300; day++ {
			foe := Foe{Node: 2, Name: fmt.Sprint("Foe ", day%50)}
			h.Fought(When{season, day}, foe, &game.Battle{Outcome: game.Victory, Planets: game.Planets{Urban: day}}, true, 1)
			h.Dawn(day, e, day, 1)
		}
		if curve := h.Season.Curve; len(curve) > curvePoints || curve[0] != 1 || curve[len(curve)-1] < 290 {
			t.Fatalf("the curve is %v", curve)
		}
		h.Placed(season, "Vega", 2, 1000, true)
		h.Season = Tally{}
	}
	places := 0
	for _, entry := range h.Chronicle {
		if entry.Weight == Historic {
			places++
		}
	}
	if len(h.Chronicle) != Entries || places != 40 || h.Chronicle[0].Text != "The house founded Vega." || len(h.Feuds) != MostFeuds {
		t.Errorf("%d entries, %d of them places, beginning %q, and %d feuds", len(h.Chronicle), places, h.Chronicle[0].Text, len(h.Feuds))
	}
}

func TestWhoWinsAnAward(t *testing.T) {
	finisher := func(name string, computer bool, lowest int64, deeds Deeds) Finisher {
		return Finisher{House: &House{Computer: computer, Season: Tally{Deeds: deeds, Lowest: lowest}}, Empire: &game.Empire{Name: name}}
	}
	end := EndSeason(1, []Finisher{
		finisher("Machine", true, 1, Deeds{Systems: 50, Gifts: 9}),
		finisher("Climber", false, 4, Deeds{Hunts: 2, TreatyDays: 20, Betrayals: 1}),
		finisher("Steady", false, 3, Deeds{Systems: 1, TreatyDays: 5}),
		finisher("Last", false, 4, Deeds{Hunts: 2}),
	})
	var got string
	for _, a := range end.Awards {
		got += fmt.Sprintf("%s %s %d; ", a.Key, a.Empire.Name, a.Count)
	}
	if want := "captures Steady 1; builder Machine 9; comeback Climber 2; faithful Steady 5; hunter Last 2; "; got != want {
		t.Errorf("the awards are\n%s, want\n%s", got, want)
	}
}

func TestANightThatIsGivenAgainCountsOnce(t *testing.T) {
	h, claim := New("Nova", 1), []Skirmish{{System: &frontier.System{Name: "Zephyr"}, Outcome: frontier.Claimed, Won: true}}
	for _, night := range []Night{{0, 5}, {0, 5}, {21, 1}} {
		h.Campaigned(When{1, 5}, night, claim)
	}
	if got := h.Deeds[Systems]; got != 2 {
		t.Errorf("%d systems were counted, want 2", got)
	}
}

func TestRanksBeginAtTheirPrestige(t *testing.T) {
	for prestige, want := range map[int64]string{0: "minor house", 39: "minor house", 40: "noble house", 9999: "house of legend"} {
		if rank, _ := RankOf(prestige); rank.Name != want {
			t.Errorf("%d makes a %s, want %s", prestige, rank.Name, want)
		}
	}
}

func TestARaidSufferedIsWrittenThoughAWorseDefeatCameFirst(t *testing.T) {
	h, foe := New("Nova", 1), Foe{House: 2, Name: "Draco"}
	h.Fought(When{1, 1}, foe, &game.Battle{Outcome: game.Victory, Planets: game.Planets{Urban: 9}}, false, 900)
	h.Fought(When{1, 2}, foe, &game.Battle{Outcome: game.Victory, Plunder: game.Goods{Credits: 142_807}}, false, 10)
	if len(h.Chronicle) != 2 || h.Chronicle[1].Text != "Was plundered of 142,807 credits by Draco." {
		t.Errorf("the chronicle is %+v", h.Chronicle)
	}
	if len(h.Feuds.Brewing()) != 1 || len(h.Feuds.Open()) != 0 {
		t.Errorf("two battles made %+v", h.Feuds)
	}
}
