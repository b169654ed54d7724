package game

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func golden(t *testing.T, path, got string) {
	t.Helper()
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wantLines := strings.Split(string(want), "\n")
	for i, line := range strings.Split(got, "\n") {
		if i >= len(wantLines) || line != wantLines[i] {
			t.Fatalf("%s differs at line %d; got:\n%s", path, i+1, line)
		}
	}
	equal(t, "length of "+path, len(got), len(want))
}

// Boards that run the original play in the same league, so these results must never change.
func TestClassicGameIsFrozen(t *testing.T) {
	b := newTable(t, Classic())
	b.Rules = Classic()
	empires := []*Empire{b.found("Vega"), b.found("Draco"), b.found("Lyra")}
	choices := NewDice(2, 2)
	var log strings.Builder
	for day := range 30 {
		for i, e := range empires {
			for e.TurnsLeft > 0 {
				for _, a := range classicTurn(b, e, empires[(i+1)%len(empires)], choices) {
					fx, _ := b.Apply(e, a, b.dice, b.now)
					for _, m := range fx.Outbound {
						// The other board is this one, seen in a mirror.
						m.From.Node, m.To.Node = 2, 0
						reply := b.receive(m).Outbound[0]
						reply.From.Node, reply.To.Node = 2, 0
						b.receive(reply)
					}
				}
			}
			p := e.Planets
			fmt.Fprintln(&log, day, e.Name, "score", b.Rules.Score(e), "goods", e.Credits, e.Food, e.People, e.Ore, e.Sprockets,
				"forces", e.Troops, e.Generals, e.Fighters, e.Stations, e.Spies,
				"planets", p.Food, p.Ore, p.Soldier, p.Industrial, p.Urban, "ship", e.Ship, "bank", e.Bank)
		}
		b.pass(1 + day%2)
	}
	golden(t, "testdata/classic.golden", log.String())
}

func classicTurn(b *table, e, rival *Empire, d *Dice) []Action {
	item, kind := Item(d.Roll(0, int64(Food))), PlanetKind(d.Roll(0, int64(UrbanPlanet)))
	half := Forces{Troops: e.Troops / 2, Generals: e.Generals, Fighters: e.Fighters}
	rare := []Action{
		Attack{Target: rival.Ref(), Forces: half},
		Attack{Target: Ref{Node: 2, Name: rival.Name}, Forces: half},
		Spy{Target: rival.Ref()},
		Deposit{Amount: e.Credits / 9},
		Withdraw{Amount: b.CanWithdraw(e) / 2},
		Disband{Item: item, Count: 2},
		SetOrders{Orders: Orders{Wages: d.Roll(90, 100), Food: 100}},
	}
	actions := []Action{
		Colonise{Kind: FoodPlanet, Count: e.People/90 + 1 - e.Planets.Food},
		Colonise{Kind: UrbanPlanet, Count: min(2, e.People/45+1-e.Planets.Urban)},
		Buy{Item: item, Count: b.CanBuy(e, item) / 20},
		Colonise{Kind: kind, Count: d.Roll(0, 1)},
		BuildShip{Percent: 1},
	}
	if n := d.Roll(0, 40); n < int64(len(rare)) {
		actions = append(actions, rare[n])
	}
	return append(actions, EndTurn{})
}
