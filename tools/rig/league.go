package rig

import (
	"fmt"
	"os"
	"path/filepath"

	"galacticdynasty/gd/sysop/demo"
)

// League is boards on one clock, and the mailer between them.
// Each board receives in "in", and sends to node N from "outN".
type League struct {
	Boards []*Board // node 1 first
	Clock  *Clock
	t      T
}

// NewLeague sets up league 21, game 4242, in format "00009" or "00010", with boards
// that reach each other only through node 1. game is the body of each [game] section.
func NewLeague(t T, format string, boards int, game string) *League {
	t.Helper()
	l := &League{Clock: NewClock(), t: t}
	for node := 1; node <= boards; node++ {
		b := NewBoard(t, "")
		b.Name, b.Node, b.Clock = demo.BoardName(node), node, l.Clock
		check(t, demo.Layout{Boards: boards, Format: format}.Write(b.Dir, node, game))
		l.Boards = append(l.Boards, b)
	}
	return l
}

// Node returns the board with a node number.
func (l *League) Node(node int) *Board { return l.Boards[node-1] }

// Carry moves every waiting packet one hop, and returns how many there were.
func (l *League) Carry() int {
	l.t.Helper()
	moved := 0
	for _, from := range l.Boards {
		for _, to := range l.Boards {
			moved += Carry(from, demo.Outbox(to.Node), to)
		}
	}
	return moved
}

// Settle carries packets and runs every board's maintenance until nothing more is sent.
func (l *League) Settle() {
	l.t.Helper()
	l.Carry()
	for range 20 {
		for _, b := range l.Boards {
			b.Maint()
		}
		if l.Carry() == 0 {
			return
		}
	}
	l.t.Fatalf("the boards are still sending after 20 rounds")
}

// Carry moves the files in one board's outbox to another's folder "in", and returns how
// many there were. Like binkd, it adds ".1", ".2" to a name that is already there.
func Carry(from *Board, outbox string, to *Board) int {
	from.t.Helper()
	files := from.Files(outbox)
	for _, file := range files {
		name := filepath.Join(to.Path("in"), filepath.Base(file))
		free := name
		for n := 1; exists(free); n++ {
			free = fmt.Sprintf("%s.%d", name, n)
		}
		check(from.t, os.Rename(file, free))
	}
	return len(files)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
