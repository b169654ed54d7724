package live

import (
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs/sealed"
)

// What the tests need of the package's insides.
const (
	HeldPackets = heldPackets
	KeptAtOnce  = keptAtOnce
)

var (
	TrimHeld  = trimHeld
	CutStream = cutStream
	PlayingOf = playingOf
)

// Datagrams seals records as a board's link would send them.
func Datagrams(g *engine.Engine, records ...sealed.Record) ([][]byte, error) {
	var r repeated
	err := r.seal(g, records...)
	return r.datagrams, err
}
