package sealedleague

import (
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs/sealed"
)

// QuietAfter is for the tests, which wait for it.
const QuietAfter = quietAfter

// Seal signs any packet as the transaction's board.
func Seal(t *engine.Tx, dest int, p sealed.Packet) ([]byte, error) { return sealedOf(t).seal(dest, p) }
