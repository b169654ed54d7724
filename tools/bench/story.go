package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/sim"
	"galacticdynasty/gd/tools/rig"
)

var (
	storySeasons = flag.Int("seasons", 10, "how many seasons the story benchmark plays")
	storyDays    = flag.Int("days", int(game.NewDynasty().Season.Days), "how many days of each it plays")

	weighedRealms = flag.Int("realms", 120, "in how many realms each kind of decision is weighed")
)

func init() {
	register("decisions", "which kinds of decision are real, in simulation", func(b *bench) { realDecisions(b) })
	register("story", "the decisions, keys and bytes of a scripted caller's days", benchStory)
}

// decision is a kind of choice that the scripted caller makes.
type decision string

const (
	dilemma  decision = "a dilemma"
	huntPlan decision = "the plan of a hunt"
	raidPlan decision = "the plan of a raid"
	posture  decision = "a posture"
	budget            = decision(sim.DaysBudget)
	order             = decision(sim.Destination)
	advance           = decision(sim.NextAdvance)
	heir              = decision(sim.Heir)
	demand            = decision(sim.Demand)
	offer             = decision(sim.Offer)
)

// realDecisions weighs each kind but the dilemmas, every one of which a slow test in game/sim holds to the same measure.
func realDecisions(b *bench) map[decision]bool {
	const seasons = 10
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // much garbage on a small heap
	passed := map[decision]bool{dilemma: true}
	note := func(v sim.Verdict) {
		passed[decision(v.Name)] = v.Real()
		fmt.Printf("| %s | %s | real: %t |\n", b.name, v, v.Real())
	}
	realms := sim.Realms(seasons, sim.ReportedSeed)
	for _, d := range []sim.Decision{sim.HuntPlans(), sim.RaidPlans(), sim.Postures(), sim.Targets()} {
		note(d.Weigh(realms, *weighedRealms))
	}
	met := sim.Occasions(seasons, sim.ReportedSeed)
	for _, q := range []struct {
		sim.Question
		plays int // the map has most luck in it
	}{{sim.DaysBudget, 16}, {sim.NextAdvance, 2}, {sim.Heir, 4}, {sim.Demand, 4}, {sim.Offer, 4}, {sim.Destination, 48}} {
		note(q.Weigh(met[q.Question], *weighedRealms, q.plays))
	}
	return passed
}

func benchStory(b *bench) {
	seasons := make([][]playedDay, *storySeasons)
	var playing sync.WaitGroup
	var isReal map[decision]bool
	playing.Go(func() { isReal = realDecisions(b) })
	for i := range seasons {
		playing.Go(func() { seasons[i] = playSeason(b, uint64(i+1)) })
	}
	playing.Wait()
	days := slices.Concat(seasons...)
	if len(days) < *storySeasons**storyDays {
		b.Fatalf("only %d days were played", len(days))
	}
	var keys, kilobytes, turns, turnKeys, screens []float64
	var thin, thinInPeace float64
	made := map[decision]float64{}
	for _, day := range days {
		keys, kilobytes = append(keys, float64(day.keys)), append(kilobytes, float64(day.bytes)/1000)
		turns, turnKeys = append(turns, float64(day.turnBytes)), append(turnKeys, float64(day.turnKeys))
		screens = append(screens, float64(day.opening))
		for _, kind := range day.decisions {
			made[kind]++
		}
		kinds := slices.Compact(slices.Sorted(slices.Values(day.decisions)))
		counted := slices.DeleteFunc(kinds, func(kind decision) bool { return !isReal[kind] })
		if len(counted) < 3 {
			thin++
		}
		if len(slices.DeleteFunc(counted, func(kind decision) bool { return kind == huntPlan || kind == raidPlan || kind == posture })) < 3 {
			thinInPeace++
		}
	}
	for _, kind := range []decision{dilemma, budget, order, huntPlan, raidPlan, posture, advance, heir, demand, offer} {
		b.report(string(kind), made[kind]/float64(len(days)), "a day")
	}
	b.atMost(fmt.Sprintf("days with fewer than three real decisions, of %d", len(days)), 100*thin/float64(len(days)), 10, "%")
	b.report("the same without plans and postures, which are judged at once", 100*thinInPeace/float64(len(days)), "%")
	b.atMost("keys a day, median", quantile(keys, 0.5), 60, "keys")
	b.report("screens between the title and the dashboard, median", quantile(screens, 0.5), "screens")
	b.atMost("an ordinary turn's keys, median", quantile(turnKeys, 0.5), 1, "key")
	b.atMost("an ordinary turn's bytes, median", quantile(turns, 0.5), 400, "bytes")
	b.atMost("a day's output, median", quantile(kilobytes, 0.5), 40, "KB")
}

// playSeason calls a lone board with the default settings once a day, as a newcomer.
func playSeason(b *bench, seed uint64) (days []playedDay) {
	board := rig.NewBoard(b, "[bbs]\ndata_dir = \"save\"\n")
	b.check(board.OpenSeeded(seed).Close())
	dice := rand.New(rand.NewPCG(seed, 0))
	for range *storyDays {
		board.Maint()
		c := &scriptedCaller{Call: board.Call(vega), bench: b, dice: dice}
		days = append(days, c.playDay())
		board.Clock.Advance(24 * time.Hour)
	}
	return days
}
