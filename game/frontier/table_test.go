package frontier

import (
	"fmt"
	"testing"

	"galacticdynasty/gd/game"
)

// table is a league's map with its empires, played by hand.
type table struct {
	*State
	t       *testing.T
	rules   *game.Rules
	empires map[SideID][]*game.Empire
	report  Report
}

// newTable has no luck, so that a test can say who wins. Every ruler may send 100,000 troops.
func newTable(t *testing.T, sides, rulers int) *table {
	r := game.Dynasty()
	r.Frontier = game.DynastyFrontier()
	r.Frontier.LuckPercent, r.Frontier.Chart.Seed = 0, 7
	tb := &table{t: t, rules: r, empires: map[SideID][]*game.Empire{}}
	for node := 1; node <= sides; node++ {
		r.Frontier.Chart.Nodes = append(r.Frontier.Chart.Nodes, node)
		for id := 1; id <= rulers; id++ {
			e := r.NewEmpire(fmt.Sprintf("Empire %d.%d", node, id), 0)
			e.ID, e.TotalTurns, e.Troops, e.Credits = int64(id), r.TurnsInProtection, 200_000, 140_000_000
			tb.empires[SideID(node)] = append(tb.empires[SideID(node)], e)
		}
	}
	tb.State = New(r)
	return tb
}

func (tb *table) do(side SideID, ruler int, c Command) {
	tb.t.Helper()
	if err := tb.Do(tb.rules, side, tb.empires[side][ruler], c); err != nil {
		tb.t.Fatalf("%+v: %v", c, err)
	}
}

func (tb *table) send(side SideID, system int, troops int64) {
	tb.t.Helper()
	tb.do(side, 0, Send{system, game.Forces{Troops: troops}})
}

func (tb *table) close() Night {
	night := Night{Number: tb.Night + 1, Seed: uint64(tb.Night)}
	for _, node := range tb.rules.Frontier.Chart.Nodes {
		if id := SideID(node); tb.empires[id] != nil {
			night.Sides = append(night.Sides, Attendance{id, fmt.Sprint("Board ", id),
				[]Sheet{tb.Close(tb.rules, id, tb.empires[id], night.Number)}})
		}
	}
	return night
}

func (tb *table) resolve(night Night) {
	tb.State, tb.report = Resolve(tb.rules, tb.State, night)
	for id, empires := range tb.empires {
		tb.Settle(tb.rules, id, empires)
	}
}

func (tb *table) night() { tb.resolve(tb.close()) }

// nightAt plays a night, and checks what happened in a system.
func (tb *table) nightAt(system int, want Outcome, winner SideID) Battle {
	tb.t.Helper()
	tb.night()
	for _, b := range tb.report.Battles {
		if b.System == system && b.Outcome == want && b.Winner() == winner {
			return b
		}
	}
	tb.t.Fatalf("night %d: want %s by side %d at %d, got %+v", tb.Night, want, winner, system, tb.report.Battles)
	return Battle{}
}

// rim returns the id of the nth system from the edge.
func (tb *table) rim(nth int) int { return len(tb.Systems) - nth }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
