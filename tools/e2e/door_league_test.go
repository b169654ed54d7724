package e2e

import (
	"reflect"
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

// Node 2 reaches node 3 only through node 1.
func TestAnArmadaAndALetterCrossThreeBoards(t *testing.T) {
	t.Parallel()
	for _, format := range []string{"00009", "00010"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			l := rig.NewLeague(t, format, 3, openWar)
			hub, home, far := l.Node(1), l.Node(2), l.Node(3)
			hub.Found("Rigel", "Hub League")
			home.Found("Vega", "Vega Union")
			far.Found("Draco", "Draco Hold")
			// Against no defence the attacker loses nothing.
			far.Set("Draco Hold", "troops=0", "credits=50000", "food=900")
			l.Settle()
			victim := far.Empire("Draco Hold")

			c := home.Resume(vega)
			c.Press("aDraco\r", "Armada against Draco Hold")
			c.Press("60\r\r\r", "Launch the armada?")
			c.Press("y", "on its way")
			if sent := home.Files("out1"); len(sent) != 1 {
				t.Fatalf("at the confirmation the outbox holds %q, want the armada", sent)
			}
			c.Write("Draco Hold", "Yield, and keep your throne.")
			c.Quit()
			attacker := home.Empire("Vega Union")
			if attacker.Troops != 40 || attacker.FleetsAway != 1 {
				t.Fatalf("after the launch: %+v", attacker)
			}

			if moved, forwarded := l.Carry(), hub.Maint().Forwarded; moved != 2 || forwarded != 2 {
				t.Fatalf("%d packets left node 2, and node 1 forwarded %d; want 2", moved, forwarded)
			}
			l.Carry()
			if got := far.Maint(); got.Applied != 2 || got.SetAside != 0 {
				t.Fatalf("node 3: %+v", got)
			}
			c = far.Resume(rig.Caller{Alias: "Draco"})
			c.Press("mr\r", "From Vega Union of Blue Comet BBS")
			c.WaitFor("Yield, and keep your throne.")
			c.Leave()

			l.Settle()
			plundered, victor := far.Empire("Draco Hold"), home.Empire("Vega Union")
			if victor.Troops != 100 || victor.FleetsAway != 0 {
				t.Errorf("the survivors are not home: %+v", victor)
			}
			lost := [3]int64{victim.Credits - plundered.Credits, victim.Food - plundered.Food,
				victim.Population - plundered.Population}
			won := [3]int64{victor.Credits - attacker.Credits, victor.Food - attacker.Food,
				victor.Population - attacker.Population}
			if want := [3]int64{5000, 90, 25}; lost != want || won != want {
				t.Errorf("credits, food and people: %v lost and %v won, want %v", lost, won, want)
			}
			c = home.Resume(vega)
			c.Press("d\r", "You took 5,000 credits")
			if screen := c.Screen(); !strings.Contains(screen, "Draco Hold") {
				t.Errorf("the report:\n%s", screen)
			}
			c.Leave()

			table := hub.LeagueScores()
			if len(table) != 3 || table[0].Empire != "Vega Union" || table[0].Node != 2 || table[0].Score != victor.Score {
				t.Errorf("node 1's table is %+v, want Vega Union first with %d", table, victor.Score)
			}
			for _, b := range []*rig.Board{home, far} {
				if got := b.LeagueScores(); !reflect.DeepEqual(got, table) {
					t.Errorf("node %d's table is %+v, and node 1's %+v", b.Node, got, table)
				}
			}
		})
	}
}
