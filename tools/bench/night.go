package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/sealed"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("night", "a night of the Frontier with 50 boards and 5,000 empires", benchNight)
}

const (
	nightBoards  = 50
	nightEmpires = 100 // on each
)

// benchNight runs in this process. It times a member's work on a night's record, less the database.
func benchNight(b *bench) {
	// The night runs in this process, so the peak of the benchmarks before it must be forgotten.
	debug.FreeOSMemory()
	if runtime.GOOS == "linux" {
		b.check(os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	}
	rules, dice := game.NewDynasty(), game.NewDice(1, 1)
	rules.Frontier.Chart = game.Chart{Seed: 1, Sides: nightBoards}
	for node := 1; node <= nightBoards; node++ {
		rules.Frontier.Chart.Nodes = append(rules.Frontier.Chart.Nodes, node)
	}
	names := make([]string, nightBoards*nightEmpires)
	for i := range names {
		name := make([]byte, dice.Roll(8, game.MaxName))
		for at := range name {
			name[at] = byte(dice.Roll('a', 'z'))
		}
		names[i] = string(name)
	}
	runtime.GC()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // forgets the peak of earlier benchmarks, where it can
	var took []float64
	var largest int
	for m := frontier.New(rules); m.Night < 10; {
		packed, err := sealed.Pack(busyNight(b, m, names, dice))
		b.check(err)
		largest = max(largest, len(packed))
		took = append(took, seconds(func() {
			var night wire.Night
			b.check(sealed.Unpack(packed, &night))
			checked, _ := warmap.PlayLeague(rules, m, night)
			wire.Digest(checked)
			var report frontier.Report
			if m, report = warmap.PlayLeague(rules, m, night); len(report.Battles) == 0 {
				b.Fatalf("night %d had no battle", m.Night)
			}
		}))
	}
	b.atMost("a night of 50 boards and 5,000 empires, checked and applied, slowest of 10", slices.Max(took), 1, "s")
	b.atMost("peak memory", float64(rig.PeakMemory(os.Getpid()))/1e6, 100, "MB")
	b.atMost("its orders, packed", float64(largest)/1e3, closing.MaxSides/1e3, "KB")
}

// busyNight has every empire send forces to two systems, and recall them from a third.
func busyNight(b *bench, m *frontier.State, names []string, dice *game.Dice) wire.Night {
	night := wire.Night{Number: m.Night + 1, Previous: m.Night}
	for node := 1; node <= nightBoards; node++ {
		side := frontier.SideID(node)
		near := slices.DeleteFunc(slices.Clone(m.Systems), func(sys frontier.System) bool {
			return sys.Sector != m.SectorOf(side) || !m.Reaches(side, &sys)
		})
		pick := func() int { return near[dice.Roll(0, int64(len(near)-1))].ID }
		sheet := frontier.Sheet{Night: night.Number}
		for i := range nightEmpires {
			o := frontier.Orders{ID: int64(i + 1), Name: names[(node-1)*nightEmpires+i], Score: dice.Roll(200_000, 2_000_000),
				Bonus: dice.Roll(0, 30), Recalls: []int{pick()}}
			for range 2 {
				o.Moves = append(o.Moves, game.Deployment{System: pick(),
					Forces: game.Forces{Troops: dice.Roll(100, 20_000), Generals: dice.Roll(0, 20), Fighters: dice.Roll(0, 200)}})
			}
			sheet.Rulers = append(sheet.Rulers, o)
		}
		orders, err := wire.EncodeSheet(sheet)
		b.check(err)
		night.Sides = append(night.Sides, wire.Side{Node: node, Name: fmt.Sprint("Board ", node),
			Sheets: []data.Sheet{{Night: night.Number, Share: dice.Roll(0, 1<<60), Orders: orders}}})
	}
	return night
}
