package warmap

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/sealed"
)

var rerecord = flag.Bool("update", false, "record the frozen season afresh, which parts this program from the boards of earlier releases")

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func threeBoardRules() *game.Rules {
	r := game.NewDynasty()
	r.Frontier.Chart = game.Chart{Seed: 7, Sides: 3, Nodes: []int{1, 2, 3}}
	return r
}

// randomNight has two rulers on each board give every kind of order.
func randomNight(m *frontier.State, dice *game.Dice) wire.Night {
	night := wire.Night{Number: m.Night + 1, Previous: m.Night}
	for node := 1; node <= 3; node++ {
		near := slices.DeleteFunc(slices.Clone(m.Systems), func(sys frontier.System) bool { return !m.Reaches(frontier.SideID(node), &sys) })
		pick := func() int { return near[dice.Roll(0, int64(len(near)-1))].ID }
		sheet := frontier.Sheet{Night: night.Number, Era: 5}
		for id := int64(1); id <= 2; id++ {
			forces := game.Forces{Troops: dice.Roll(100, 3000), Generals: dice.Roll(0, 5), Fighters: dice.Roll(0, 50)}
			sheet.Rulers = append(sheet.Rulers, frontier.Orders{ID: id, Name: fmt.Sprint("Ruler ", id), Score: 20_000, Bonus: id,
				Moves: []game.Deployment{{System: pick(), Forces: forces}}, Recalls: []int{pick()}, Gift: dice.Roll(0, 900_000),
				Build: &game.WorkPlan{System: pick(), Kind: game.WorkKind(dice.Roll(0, 2))}})
		}
		night.Sides = append(night.Sides, wire.Side{Node: node, Name: fmt.Sprint("Board ", node),
			Sheets: []data.Sheet{{Night: night.Number, Share: dice.Roll(0, 1<<30), Orders: sure(wire.EncodeSheet(sheet))}}})
	}
	return night
}

// Boards of different releases repeat one another's sums, so the same rules and sheets must always give the same maps.
func TestARecordedSeasonGivesTheSameMaps(t *testing.T) {
	const path = "testdata/season.packed"
	var season struct {
		Rules  []byte
		Nights []wire.Night
	}
	if *rerecord {
		var terms wire.Terms
		rules, dice := threeBoardRules(), game.NewDice(1, 1)
		for m := frontier.New(rules); m.Night < 30; {
			night := randomNight(m, dice)
			m, _ = PlayLeague(rules, m, night)
			night.Outcome = wire.Digest(m)
			season.Nights = append(season.Nights, night)
		}
		if err := terms.SetRules(rules); err != nil {
			t.Fatal(err)
		}
		season.Rules = terms.Rules
		if err := os.WriteFile(path, sure(sealed.Pack(season)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := sealed.Unpack(sure(os.ReadFile(path)), &season); err != nil {
		t.Fatal(err)
	}
	rules := sure(wire.Terms{Rules: season.Rules}.Ruleset())
	m, captures := frontier.New(rules), 0
	for _, night := range season.Nights {
		var report frontier.Report
		if m, report = PlayLeague(rules, m, night); !bytes.Equal(wire.Digest(m), night.Outcome) {
			t.Fatalf("night %d gives another map than on boards that run 2.0.0; make the change a new rule, which these rules lack", night.Number)
		}
		captures += len(slices.DeleteFunc(report.Battles, func(b frontier.Battle) bool { return b.Outcome != frontier.Captured }))
	}
	if captures == 0 {
		t.Error("no system was captured in the season")
	}
}

func TestAnOversizeSheetLosesOnlyItsTail(t *testing.T) {
	sheet := frontier.Sheet{Night: 1}
	for id := int64(1); id <= 6000; id++ {
		o := frontier.Orders{ID: id, Name: fmt.Sprint("Realm ", id), Score: 100_000}
		if id%2 == 0 {
			o.Moves = []game.Deployment{{System: 3, Forces: game.Forces{Troops: 5000}}}
		}
		sheet.Rulers = append(sheet.Rulers, o)
	}
	raw, left := fitSheet(sheet)
	sent := sure(wire.DecodeSheet(raw)).Rulers
	if len(raw) > closing.MaxOrders || len(raw) < closing.MaxOrders*9/10 {
		t.Errorf("the sheet has %d bytes", len(raw))
	}
	if !reflect.DeepEqual(slices.Concat(sent, left), slices.DeleteFunc(sheet.Rulers, idle)) {
		t.Errorf("the %d sent and %d left out are not the rulers who gave orders, in order", len(sent), len(left))
	}
}

func TestAClaimedScoreIsHeldToTheBoardsTable(t *testing.T) {
	rules := threeBoardRules()
	m := frontier.New(rules)
	rim := m.Systems[slices.IndexFunc(m.Systems, func(sys frontier.System) bool { return m.Reaches(2, &sys) })]
	sheet := frontier.Sheet{Night: 1, Rulers: []frontier.Orders{{ID: 1, Name: "Braggart", Score: 1e9,
		Moves: []game.Deployment{{System: rim.ID, Forces: game.Forces{Troops: 1e7}}}}}}
	after, report := PlayLeague(rules, m, wire.Night{Number: 1, Sides: []wire.Side{{Node: 2, Best: new(int64(1000)),
		Sheets: []data.Sheet{{Night: 1, Orders: sure(wire.EncodeSheet(sheet))}}}}})
	cost, limit := frontier.Cost(rules, after.Side(2).Ruler(1).Account.Taken), m.Limit(rules, 2, 1000*scoreLeeway)
	if cost == 0 || cost > limit || len(report.Refused) != 1 {
		t.Errorf("forces worth %d went, with a limit of %d; refused: %v", cost, limit, report.Refused)
	}
}

// Whatever one board sends, the map stays sound and every ruler's account is what stands on it.
func FuzzAnotherBoardsSheet(f *testing.F) {
	rules, dice := threeBoardRules(), game.NewDice(2, 2)
	m := frontier.New(rules)
	for range 6 {
		m, _ = PlayLeague(rules, m, randomNight(m, dice))
	}
	night := randomNight(m, dice)
	f.Add(night.Sides[1].Sheets[0].Orders)
	f.Add([]byte("nonsense"))
	f.Add(sure(wire.EncodeSheet(frontier.Sheet{Night: 7, Era: 6, Ended: []int64{1, -1}, Rulers: []frontier.Orders{{ID: 2, Score: 1<<63 - 1,
		Bonus: -1 << 63, Gift: -5, Moves: []game.Deployment{{System: 1, Forces: game.Forces{Troops: 1<<63 - 1, Fighters: -1}}}}}})))
	f.Fuzz(func(t *testing.T, orders []byte) {
		if sheet, err := wire.DecodeSheet(orders); err == nil {
			if again := sure(wire.DecodeSheet(sure(wire.EncodeSheet(sheet)))); len(again.Rulers) != len(sheet.Rulers) {
				t.Fatalf("%+v came back as %+v", sheet, again)
			}
		}
		night.Sides[1].Sheets[0].Orders = orders
		after, _ := PlayLeague(rules, m, night)
		if !after.Sound() {
			t.Fatal("the map is not sound")
		}
		standing := map[[2]int64]game.Forces{}
		for _, sys := range after.Systems {
			for _, fleet := range sys.Fleets {
				key := [2]int64{int64(fleet.Side), fleet.Ruler}
				standing[key] = standing[key].Plus(fleet.Forces)
			}
		}
		for _, side := range after.Sides {
			for _, ruler := range side.Rulers {
				if have := standing[[2]int64{int64(side.ID), ruler.ID}]; have != ruler.Account.OnMap() {
					t.Fatalf("%+v stand on the map, of an account of %+v", have, ruler.Account)
				}
			}
		}
	})
}
