package search

import (
	"reflect"
	"strings"
	"testing"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/sim"
)

// quick searches so many short seasons against three computers, with no map.
func quick(rules *game.Rules, seasons int) Report {
	rules.Season.Days, rules.Frontier, rules.Council = 7, nil, nil
	return Run(Config{Table: sim.Table{Rules: rules, Computers: bot.Characters()[:3]}, Seasons: 24, Seed: 1,
		Done: func(played int) bool { return played >= seasons }})
}

func TestTheSearchFindsAPlantedTrick(t *testing.T) {
	rules := game.NewDynasty()
	rules.Research.UnspentWorth *= 40 // laboratories now pay far better than any computer expects
	found := quick(rules, 1300)
	if goals := found.Goals(); goals[0].Met || goals[1].Met || found.Record.Wins < 90 {
		t.Errorf("%+v, by:\n%s", found.Record, strings.Join(found.Words, "\n"))
	}
}

func TestASearchRepeatsExactly(t *testing.T) {
	if first := quick(game.NewDynasty(), 80); !reflect.DeepEqual(first, quick(game.NewDynasty(), 80)) || first.Searched < 80 {
		t.Errorf("the report of %d seasons does not depend on the seed alone", first.Searched)
	}
}

func TestEveryIdeaChangesThePlanAndItsWords(t *testing.T) {
	rules, dice := game.NewDynasty(), game.NewDice(1, 1)
	rules.Season.Days = 6
	start := sim.Plan{Plan: bot.Characters()[0].Plan}
	start.Commit = 50 // or training could leave going all in with nothing to change
	usual, table := Describe(rules, &start), sim.Table{Rules: rules, Computers: bot.Characters()[:2]}
	for n, try := range ideas {
		told := false
		for range 4 {
			d := newDraft(rules, start)
			try(d, dice)
			plan := d.plan()
			told = told || !reflect.DeepEqual(Describe(rules, &plan), usual)
			if finish := table.Play(&plan, 1); finish.Others[0] <= 0 {
				t.Errorf("idea %d: %+v", n, finish)
			}
		}
		if !told {
			t.Errorf("idea %d is never put into words", n)
		}
	}
}
