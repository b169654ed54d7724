package main

import "galacticdynasty/gd/tools/rig"

func init() { register("sim", "gd sim on its 500 seasons", benchSim) }

func benchSim(b *bench) {
	board := rig.NewBoard(b, "")
	b.atMost("500 seasons, each played on eight boards", seconds(func() { board.Run("sim") }), 60, "s")
}
