package main

import (
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/tools/rig"
)

func init() {
	register("map", "the bytes that drawing the Frontier's map and moving its cursor cost", benchMap)
}

// benchMap lets computers fight over the largest map for a week, and then sweeps the cursor along every row.
func benchMap(b *bench) {
	const nights, rows, columns = 7, 7, 5
	board := soloBoard(b, config.RulesDynasty, "computer_empires = 13")
	board.Found(vega.Alias, "Vega Union")
	for range nights {
		board.Clock.Advance(24 * time.Hour)
		board.Maint()
	}
	c := board.Start(rig.Pipe, new(rig.Terminal), board.Dropfile(vega))
	c.WaitFor("Welcome back")
	c.Press("\r", "attles in full")
	c.Press("m", "THE FRONTIER")
	drawing := bytesFor(c, "\f")
	var moves []float64
	for _, arrow := range strings.Repeat("A", rows) + strings.Repeat(strings.Repeat("D", columns)+strings.Repeat("C", columns)+"B", rows) {
		if sent := bytesFor(c, "\x1b["+string(arrow)); sent > 0 {
			moves = append(moves, sent)
		}
	}
	c.HangUp()
	b.atMost("drawing the map", drawing, 4000, "bytes")
	b.report(fmt.Sprintf("moving the cursor, median of %d", len(moves)), quantile(moves, 0.5), "bytes")
	b.atMost("moving the cursor, largest", quantile(moves, 1), 400, "bytes")
}

func bytesFor(c *rig.Call, keys string) float64 {
	before := awaitSilence(c)
	c.Type(keys)
	time.Sleep(100 * time.Millisecond)
	return float64(awaitSilence(c) - before)
}
