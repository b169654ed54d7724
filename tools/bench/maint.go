package main

import (
	"fmt"
	"os"
	"os/exec"
	"time"

	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("maint", "gd maint on a backlog, against the floor of the same work, and on an empty inbox", benchMaint)
	register("scores", "gd scores on a league of 10,000 empires", benchScores)
}

var backlog = rig.Backlog{Packets: 10_000, Empires: 100}

func benchMaint(b *bench) {
	const rounds = 5
	var floors, ours []float64
	var board *rig.Board
	for range rounds {
		board = loadedBoard(b, backlog)
		ours = append(ours, timeBacklog(b, board, backlog))
		backlog.Write(board, "in")
		settleDisk()
		floors = append(floors, seconds(func() { maintFloor(b, board.Path("in"), backlog.Invasions()) }))
	}
	floor, median := quantile(floors, 0.5), quantile(ours, 0.5)
	b.report("floor for 10,000 packets, median of 5", floor, "s")
	b.report("10,000 packets with all 1,000 results, median of 5", median, "s")
	b.atMost("that, over the floor", median/floor, 1.5, "times")
	b.atMost("its peak memory", peakMegabytes(b, loadedBoard(b, backlog).Command("maint")), 60, "MB")

	large := rig.Backlog{Packets: 100_000, Empires: backlog.Empires}
	var larges []float64
	for range 3 {
		larges = append(larges, timeBacklog(b, loadedBoard(b, large), large))
	}
	b.atMost("100,000 packets over 10,000, median of 3", quantile(larges, 0.5)/median, 12, "times")
	b.atMost("an empty inbox afterwards, median of 50", medianMillis(b, board, "maint"), 20, "ms")
}

func benchScores(b *bench) {
	league := rig.Backlog{Packets: 14_300, Empires: 100}
	board := loadedBoard(b, league)
	board.Maint()
	rows := len(board.LeagueScores())
	if rows < 10_000 {
		b.Fatalf("the league has only %d empires", rows)
	}
	for _, format := range []string{"text", "ansi", "json", "csv", "html"} {
		b.atMost(fmt.Sprintf("%d empires as %s, median of 50", rows, format),
			medianMillis(b, board, "scores", "--league", "--format", format), 50, "ms")
	}
}

func loadedBoard(b *bench, work rig.Backlog) *rig.Board {
	board := rig.NewLeague(b, gal.V9, 3, rig.BacklogGame).Node(1)
	work.Settle(board)
	work.Write(board, "in")
	settleDisk()
	return board
}

// settleDisk keeps the set-up's writing out of the time measured.
func settleDisk() { _ = exec.Command("sync").Run() }

func timeBacklog(b *bench, board *rig.Board, work rig.Backlog) float64 {
	var counts rig.Counts
	took := seconds(func() { counts = board.Maint() })
	results := 0
	for _, p := range board.Collect("out2", "out3") {
		if p.Type == gal.Result {
			results++
		}
	}
	if counts.Applied != work.Packets || results != work.Invasions() {
		b.Fatalf("%+v, and %d results of %d", counts, results, work.Invasions())
	}
	return took
}

func seconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

// medianMillis times a whole command, from its start to its exit.
func medianMillis(b *bench, board *rig.Board, args ...string) float64 {
	var took []float64
	for range 50 {
		command := board.Command(args...)
		took = append(took, 1000*seconds(func() { b.check(command.Run()) }))
	}
	return quantile(took, 0.5)
}

func peakMegabytes(b *bench, command *exec.Cmd) float64 {
	command.Stderr = os.Stderr
	b.check(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	var peak int64
	for {
		select {
		case err := <-ended:
			b.check(err)
			return float64(peak) / 1e6
		case <-time.After(time.Millisecond):
			peak = max(peak, rig.PeakMemory(command.Process.Pid))
		}
	}
}
