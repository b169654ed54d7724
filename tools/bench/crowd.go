package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("crowd", "200 callers, each pressing a key a second, while maintenance runs", forEachRuleset(benchCrowd))
}

const (
	crowdSize = 200
	crowdKeys = 15 // each: a day's turns
)

// benchCrowd makes every key the costliest ordinary one: Enter, which commits a turn.
// Maintenance starts again a second after each run. In the classic league each run
// has 200 new packets, whose letters and invasions are for these callers.
func benchCrowd(b *bench, rules string) {
	board, fresh := soloBoard(b, rules, rig.BacklogGame), 0
	if rules == config.RulesClassic {
		board, fresh = rig.NewLeague(b, gal.V9, 3, rig.BacklogGame).Node(1), 200
	}
	calls := callAll(b, board)
	settleDisk()

	var pressing, maintaining sync.WaitGroup
	millis := make([][]float64, len(calls))
	start := time.Now()
	for i, c := range calls {
		phase := time.Duration(rand.Int64N(int64(time.Second)))
		pressing.Go(func() {
			for key := range crowdKeys {
				time.Sleep(time.Until(start.Add(phase + time.Duration(key)*time.Second)))
				millis[i] = append(millis[i], 1000*seconds(func() { c.EndTurn(key + 2) }))
			}
		})
	}
	runs, packets := 0, 0
	maintaining.Go(func() {
		for ; time.Since(start) < crowdKeys*time.Second; runs++ {
			rig.Backlog{Packets: fresh, Empires: crowdSize}.Write(board, "in")
			counts := board.Maint()
			if counts.Applied != fresh {
				b.Errorf("maintenance gave %+v for %d packets", counts, fresh)
			}
			packets += counts.Applied
			time.Sleep(time.Second)
		}
	})
	pressing.Wait()
	maintaining.Wait()

	failed := int64(crowdSize * crowdKeys)
	for _, c := range calls {
		c.Quit()
	}
	for _, e := range board.Empires() {
		if strings.HasPrefix(e.Owner, "Caller ") {
			failed -= e.TotalTurns
		}
	}
	all := slices.Concat(millis...)
	b.report(fmt.Sprintf("%s: median of %d keys, beside %d maintenance runs and %d packets", rules, len(all), runs, packets),
		quantile(all, 0.5), "ms")
	b.atMost(rules+": 99th percentile", quantile(all, 0.99), 50, "ms")
	b.report(rules+": slowest", quantile(all, 1), "ms")
	b.atMost(rules+": failed", float64(failed), 0, "keys")
}

// callAll brings the crowd to its dashboards.
func callAll(b *bench, board *rig.Board) (calls []*rig.Call) {
	g := board.Open()
	defer g.Close()
	for i := range crowdSize {
		alias := fmt.Sprint("Caller ", i)
		visit, err := g.Enter(galaxy.Caller{Alias: alias})
		b.check(err)
		b.check(visit.Found(fmt.Sprint("Home ", i)))
		b.check(visit.Leave())
		calls = append(calls, board.Resume(rig.Caller{Alias: alias}))
	}
	return calls
}
