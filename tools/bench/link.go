package main

import (
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("link", "from the key that launches an armada to its report, through a hub; also over a bad path", benchLink)
	register("hub", "the memory of a hub with 50 boards, and the CPU of idle links", benchHub)
}

const linkGame = "rules = \"classic\"\nturns_per_day = 500\nturns_in_protection = 0"

func benchLink(b *bench) {
	times := timeBattles(b, func(*rig.LiveLeague) {})
	b.report("key to report, median", quantile(times, 0.5), "ms")
	b.atMost("key to report, 95th percentile", quantile(times, 0.95), 500, "ms")

	times = timeBattles(b, func(l *rig.LiveLeague) { l.Via = rig.NewRelay(b, l.Hub, 0.2, 20*time.Millisecond).Address() })
	b.report("with 20% lost and 10 to 20 ms a hop, median", quantile(times, 0.5), "ms")
	b.report("with 20% lost and 10 to 20 ms a hop, 95th percentile", quantile(times, 0.95), "ms")
}

// timeBattles has node 2 attack node 3 through node 1, and returns the milliseconds of each battle.
func timeBattles(b *bench, route func(*rig.LiveLeague)) (times []float64) {
	const battles = 100
	l := rig.NewLiveLeague(b, linkGame)
	route(l)
	l.Grow(3)
	home, far := l.Node(2), l.Node(3)
	home.Found(vega.Alias, "Vega Union")
	far.Found("Draco", "Draco Hold")
	home.Set("Vega Union", "troops=100000")
	home.AwaitScore(far, "Draco Hold")
	c := home.Resume(vega)
	for i := range battles {
		c.Press("aDraco\r", "Armada against Draco Hold")
		c.Press("60\r\r\r", "Launch the armada?")
		// The key comes at every phase of the door's and the link's polling.
		time.Sleep(time.Duration(i*37%100) * time.Millisecond)
		began := time.Now()
		c.Press("y", "Press Enter to continue")
		times = append(times, float64(time.Since(began).Microseconds())/1000)
		screen := c.Screen()
		if !strings.Contains(screen, "Victory over Draco Hold") && !strings.Contains(screen, "Defeat by Draco Hold") {
			b.Fatalf("not a battle's report:\n%s", screen)
		}
		c.Dismiss("Press Enter to continue")
		home.Set("Vega Union", "food=100000", "credits=1000000")
		c.EndTurn(i + 2)
	}
	c.Leave()
	for _, link := range l.Links {
		link.Stop()
	}
	return times
}

// benchHub connects 50 boards that have computer empires, and has the hub
// relay a letter from each. Then all is left idle.
func benchHub(b *bench) {
	const boards, idle = 50, time.Minute
	l := rig.NewLiveLeague(b, "computer_empires = 10")
	for len(l.Boards) <= boards {
		l.Grow(min(len(l.Boards)+10, boards+1))
	}
	for _, board := range l.Boards {
		board.Found("Ruler", fmt.Sprint("Realm ", board.Node))
	}
	for i, board := range l.Boards[1:] {
		next := l.Boards[1+(i+1)%boards]
		empire := fmt.Sprint("Realm ", next.Node)
		board.AwaitScore(next, empire)
		c := board.Resume(rig.Caller{Alias: "Ruler"})
		unread := next.Empire(empire).UnreadMail
		c.Write(empire, "Greetings.")
		c.Leave()
		rig.Eventually(b, "the letter", func() bool { return next.Empire(empire).UnreadMail > unread })
	}
	time.Sleep(20 * time.Second) // long enough for the link to finish resending

	hub, board := l.Links[1].Cmd.Process.Pid, l.Links[2].Cmd.Process.Pid
	hubBefore, boardBefore := cpuTime(b, hub), cpuTime(b, board)
	time.Sleep(idle)
	share := func(used time.Duration) float64 { return 100 * used.Seconds() / idle.Seconds() }
	b.atMost("an idle hub of 50 boards", share(cpuTime(b, hub)-hubBefore), 1, "% of a core")
	b.atMost("an idle board's link", share(cpuTime(b, board)-boardBefore), 1, "% of a core")
	l.Links[1].WaitLive(boards)
	b.atMost("peak memory of that hub", float64(rig.PeakMemory(hub))/1e6, 150, "MB")
}
