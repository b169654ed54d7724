package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("turn", "the keys and bytes that a turn and a whole dashboard cost", forEachRuleset(benchTurn))
	register("start", "the time and memory to the first screen, also in a league of 10,000 empires", benchStart)
	register("version", "what starting the program costs, against release 1.0.0", benchVersion)
	register("leave", "the time from a hang-up to the exit, the time to a live notice, and an idle door's CPU", benchLeave)
}

var vega = rig.Caller{Alias: "Vega"}

func forEachRuleset(run func(b *bench, rules string)) func(*bench) {
	return func(b *bench) {
		run(b, config.RulesClassic)
		run(b, config.RulesDynasty)
	}
}

// soloBoard is in no league, and has seeded dice.
func soloBoard(b *bench, rules, game string) *rig.Board {
	board := rig.NewBoard(b, fmt.Sprintf("[bbs]\ndata_dir = \"save\"\n[game]\nrules = %q\n%s\n", rules, game))
	b.check(board.Open().Close())
	return board
}

// awaitSilence waits until the door has sent nothing for a moment, and returns how much it has sent.
func awaitSilence(c *rig.Call) int {
	for sent := -1; ; {
		time.Sleep(20 * time.Millisecond)
		now := len(c.Raw())
		if now == sent {
			return sent
		}
		sent = now
	}
}

// benchTurn plays six days. Every fifth turn it buys planets, so that the realm's figures keep moving.
func benchTurn(b *bench, rules string) {
	const days, turnsPerDay = 6, 15
	board := soloBoard(b, rules, fmt.Sprint("turns_per_day = ", turnsPerDay))
	board.Found(vega.Alias, "Vega Union")
	var turns, dashboards []float64
	for range days {
		c := board.Resume(vega)
		for i := range turnsPerDay {
			if i%5 == 4 {
				for _, keys := range []string{"cf1\r", "\x1b", "\x1b", "cu\r", "\x1b", "\x1b", " "} {
					c.Type(keys)
					time.Sleep(100 * time.Millisecond) // a lone Esc is known by the pause after it
				}
			}
			before := awaitSilence(c)
			c.EndTurn(len(turns) + 2)
			turns = append(turns, float64(awaitSilence(c)-before))
		}
		before := awaitSilence(c)
		c.Press("\f", "[Q]uit")
		dashboards = append(dashboards, float64(awaitSilence(c)-before))
		c.Quit()
		board.Clock.Advance(24 * time.Hour)
	}
	b.atMost(rules+": keys a turn", float64(len(turns))/float64(board.Empire("Vega Union").TotalTurns), 1, "key")
	b.atMost(fmt.Sprintf("%s: a turn, median of %d", rules, len(turns)), quantile(turns, 0.5), 400, "bytes")
	b.atMost(fmt.Sprintf("%s: a whole dashboard, largest of %d", rules, days), quantile(dashboards, 1), 3000, "bytes")
}

func benchStart(b *bench) {
	forEachRuleset(func(b *bench, rules string) {
		board := soloBoard(b, rules, "")
		timeStart(b, rules, board)
		compareWithVersion(b, rules, board)
	})(b)
	classic := loadedBoard(b, rig.Backlog{Packets: 14_300, Empires: 100})
	classic.Maint()
	timeStart(b, fmt.Sprintf("classic, %d empires", len(classic.LeagueScores())), classic)

	// Founding so many would take minutes, so node 2's scores go straight into node 1's database.
	dynasty := rig.NewSealedLeague(b, 2, "").Node(1)
	store, err := data.Open(dynasty.Path("save"))
	b.check(err)
	b.check(store.Update(func(t *data.Tx) (err error) {
		for i := int64(1000); i < 11_000 && err == nil; i++ {
			err = t.ReplaceRemoteStanding(game.Standing{Ref: game.Ref{Node: 2, ID: i, Name: fmt.Sprint("Far ", i)},
				Score: i * 7919 % 100_000}, dynasty.Clock.Now())
		}
		return err
	}))
	b.check(store.Close())
	timeStart(b, fmt.Sprintf("dynasty, %d empires", len(dynasty.LeagueScores())), dynasty)
}

func timeStart(b *bench, label string, board *rig.Board) {
	const calls = 50
	board.Found(vega.Alias, "Vega Union")
	dropfile := board.Dropfile(vega)
	settleDisk()
	var millis, greetings, megabytes, own []float64
	for range calls {
		c, took := callToTitle(board, dropfile)
		millis = append(millis, 1000*took)
		greetings = append(greetings, 1000*(took+seconds(func() { c.WaitFor("Welcome back") })))
		c.Resume()
		megabytes = append(megabytes, float64(rig.PeakMemory(c.Cmd.Process.Pid))/1e6)
		own = append(own, float64(rig.OwnMemory(c.Cmd.Process.Pid))/1e6)
		c.Quit()
	}
	b.atMost(fmt.Sprintf("%s: first screen, median of %d", label, calls), quantile(millis, 0.5), 15, "ms")
	b.atMost(label+": its greeting, which needs the game", quantile(greetings, 0.5), 15, "ms")
	b.atMost(label+": most resident by the dashboard", quantile(megabytes, 1), 20, "MB")
	b.report(label+": the most that is not shared", quantile(own, 1), "MB")
}

// callToTitle returns a call that has come as far as the title, and the seconds that it took.
func callToTitle(board *rig.Board, dropfile string) (c *rig.Call, took float64) {
	took = seconds(func() {
		c = board.Start(rig.Pipe, new(rig.Terminal), dropfile)
		c.WaitFor("Press Enter to play")
	})
	return c, took
}

// compareWithVersion times the title and "gd version" alternately, so that the machine's speed cancels out.
func compareWithVersion(b *bench, label string, board *rig.Board) {
	const pairs = 100
	dropfile := board.Dropfile(vega)
	var versions, titles []float64
	for range pairs {
		versions = append(versions, seconds(func() { board.Run("version") }))
		c, took := callToTitle(board, dropfile)
		titles = append(titles, took)
		c.Resume()
		c.Quit()
	}
	version := quantile(versions, 0.5)
	b.report(fmt.Sprintf("%s: gd version, median of %d", label, pairs), 1000*version, "ms")
	b.atMost(label+": first screen against gd version, in paired runs", quantile(titles, 0.5)/version, 1.5, "times")
}

func benchVersion(b *bench) {
	const pairs = 300
	present, released := rig.NewBoard(b, ""), rig.NewBoard(b, "")
	released.RunRelease()
	// How a file came into the system's cache changes its start by more than the goal, so both are written afresh.
	for _, board := range []*rig.Board{present, released} {
		program, err := os.ReadFile(board.Program[0])
		b.check(err)
		board.Program = []string{board.Path(filepath.Base(board.Program[0]))}
		b.check(os.WriteFile(board.Program[0], program, 0o755))
	}
	settleDisk()
	var extra []float64
	for range pairs {
		extra = append(extra, 1000*(seconds(func() { present.Run("version") })-seconds(func() { released.Run("version") })))
	}
	b.atMost(fmt.Sprintf("gd version, time beyond that of 1.0.0, median of %d pairs", pairs), quantile(extra, 0.5), 1, "ms")
}

func benchLeave(b *bench) {
	board := soloBoard(b, config.RulesDynasty, "")
	board.Found(vega.Alias, "Vega Union")
	signal := func(s os.Signal) func(*rig.Call) { return func(c *rig.Call) { c.Signal(s) } }
	var exits []float64
	for _, via := range []rig.Via{rig.Pipe, rig.PTY, rig.Socket} {
		for _, end := range []func(*rig.Call){(*rig.Call).CloseInput, (*rig.Call).CloseOutput,
			signal(syscall.SIGHUP), signal(syscall.SIGTERM)} {
			c := board.Resume(rig.Caller{Alias: vega.Alias, Via: via})
			c.Press("b", "Troop")
			exits = append(exits, 1000*seconds(func() { end(c); c.Wait() }))
		}
	}
	b.atMost("hang-up to exit, slowest of 4 ways on 3 lines", quantile(exits, 1), 1000, "ms")

	waiting, sender := board.Resume(vega), board.Join(rig.Caller{Alias: "Draco"}, "Draco Hold")
	var notices []float64
	for i := range 20 {
		letter := fmt.Sprintf("Letter %d.", i)
		notices = append(notices, 1000*seconds(func() { sender.Write("Vega Union", letter); waiting.WaitFor(letter) }))
	}
	b.atMost("writing a letter to its notice on another screen, slowest of 20", quantile(notices, 1), 1000, "ms")

	const idle = 10 * time.Second
	before := cpuTime(b, waiting.Cmd.Process.Pid)
	time.Sleep(idle)
	b.report("an idle door's share of one core", 100*float64(cpuTime(b, waiting.Cmd.Process.Pid)-before)/float64(idle), "%")
}

// cpuTime adds up the time that a Linux process's threads have run.
func cpuTime(b *bench, pid int) (total time.Duration) {
	tasks := fmt.Sprintf("/proc/%d/task/", pid)
	threads, err := os.ReadDir(tasks)
	b.check(err)
	for _, thread := range threads {
		stat, err := os.ReadFile(tasks + thread.Name() + "/schedstat")
		b.check(err)
		ran, _, _ := strings.Cut(string(stat), " ")
		took, err := time.ParseDuration(ran + "ns")
		b.check(err)
		total += took
	}
	return total
}
