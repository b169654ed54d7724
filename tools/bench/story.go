package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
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
	pact     decision = "an offer of a pact"
	order    decision = "where to send forces"
	// otherOffer is a rival's demand or offer of a kind that is not simulated, so it never counts.
	otherOffer decision = "another offer"
)

// realDecisions weighs each kind but the dilemmas, every one of which a slow test in game/sim holds to the same measure.
func realDecisions(b *bench) map[decision]bool {
	const seasons, sample = 10, 120
	realms := sim.Realms(seasons, sim.ReportedSeed)
	passed := map[decision]bool{dilemma: true}
	note := func(kind decision, v sim.Verdict) {
		passed[kind] = v.Real()
		fmt.Printf("| %s | %s: each answer is best in, of %d realms | %.0f%% | real: %t |\n", b.name, kind, v.Realms, v.Best, v.Real())
	}
	note(huntPlan, sim.HuntPlans().Weigh(realms, sample))
	note(raidPlan, sim.RaidPlans().Weigh(realms, sample))
	note(posture, sim.Postures().Weigh(realms, sample))
	note(pact, sim.Pacts().Weigh(realms, sample))
	return passed
}

func benchStory(b *bench) {
	isReal := realDecisions(b)
	seasons := make([][]playedDay, *storySeasons)
	var playing sync.WaitGroup
	for i := range seasons {
		playing.Go(func() { seasons[i] = playSeason(b, uint64(i+1)) })
	}
	playing.Wait()
	days := slices.Concat(seasons...)
	if len(days) < *storySeasons**storyDays {
		b.Fatalf("only %d days were played", len(days))
	}
	var keys, kilobytes, turns, turnKeys, screens []float64
	var thin float64
	made := map[decision]float64{}
	for _, day := range days {
		keys, kilobytes = append(keys, float64(day.keys)), append(kilobytes, float64(day.bytes)/1000)
		turns, turnKeys = append(turns, float64(day.turnBytes)), append(turnKeys, float64(day.turnKeys))
		screens = append(screens, float64(day.opening))
		for _, kind := range day.decisions {
			made[kind]++
		}
		if len(slices.DeleteFunc(day.decisions, func(kind decision) bool { return !isReal[kind] })) < 3 {
			thin++
		}
	}
	for _, kind := range []decision{dilemma, huntPlan, raidPlan, posture, pact, otherOffer, order} {
		b.report(string(kind), made[kind]/float64(len(days)), "a day")
	}
	b.atMost(fmt.Sprintf("days with fewer than three real decisions, of %d", len(days)), 100*thin/float64(len(days)), 10, "%")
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
