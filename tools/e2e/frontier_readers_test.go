package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/tools/rig"
)

type publicMap struct {
	Night   int
	Closes  time.Time
	Systems []struct {
		ID     int
		Name   string
		Lanes  []int
		Holder *string
	}
	Sides []struct {
		Name   string
		Crowns int
	}
}

func TestReadersSeeTheMapButNoOrderUntilItsNight(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\ncomputer_empires = 0\nturns_in_protection = 0\n")
	b.Found("Nova", "Vega Union")
	b.Set("Vega Union", "troops=50000")
	published := func() string {
		if err := os.RemoveAll(b.Path("save/scores.html")); err != nil { // so that all are written afresh
			t.Fatal(err)
		}
		b.Maint()
		page, _, _ := strings.Cut(b.Read("save/scores.html"), "<footer>") // which has the time
		return strings.Join([]string{b.Run("frontier"), b.Run("frontier", "--json"),
			b.Read("save/frontier.ans"), b.Read("save/frontier.asc"), page}, "\n")
	}
	before, first := published(), rig.JSON[publicMap](b, "frontier", "--json")
	rim := first.Systems[len(first.Systems)-1]

	g := b.Open()
	visit := galaxytest.Got(g.Enter(galaxy.Caller{Alias: "Nova"}))
	if err := visit.Order(frontier.Send{System: rim.ID, Forces: game.Forces{Troops: 1000}}); err != nil {
		t.Fatal(err)
	}
	g.Close()
	sysopEqual(t, "what is published after an order", published(), before)

	b.Clock.Set(first.Closes.Add(time.Minute))
	b.Maint()
	after := rig.JSON[publicMap](b, "frontier", "--json")
	holder := after.Systems[rim.ID-1].Holder
	if after.Night != 1 || holder == nil || *holder != "Vega Union" || after.Systems[0].Holder != nil || after.Sides[0].Crowns == 0 {
		t.Fatalf("after the night: %+v", after)
	}
	sysopSees(t, b.Read("save/frontier.asc"), "After night 1.", "A "+rim.Name, "A Vega Union")
	sysopSees(t, b.Read("save/scores.html"), "The race for crowns", `value="1" checked`)
}

func TestAClassicGameShowsNoFrontier(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\nrules = \"classic\"\n")
	b.Maint()
	sysopSays(t, b, 1, sysopWords("frontier"), "this season has no Frontier")
	if _, err := os.Stat(b.Path("save/frontier.ans")); err == nil || strings.Contains(b.Read("save/scores.html"), "Frontier") {
		t.Error("a bulletin tells of the Frontier")
	}
}
