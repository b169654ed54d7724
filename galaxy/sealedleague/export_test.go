package sealedleague

import (
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs/sealed"
)

// Seal signs any packet as the transaction's board.
func Seal(t *engine.Tx, dest int, p sealed.Packet) ([]byte, error) { return sealedOf(t).seal(dest, p) }
