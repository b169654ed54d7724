package wire

import (
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game/text"
)

// Directions tell a stranger how to join the league, in the words of its coordinator.
type Directions struct {
	Address string `cbor:"1,keyasint,omitempty"` // at which callers reach the coordinator's board
	Contact string `cbor:"2,keyasint,omitempty"` // at which a sysop asks for an invitation
}

// Cleaned returns them as they may be shown.
func (d Directions) Cleaned() Directions {
	return Directions{text.CleanLine(d.Address, config.MaxDirectionsLength), text.CleanLine(d.Contact, config.MaxDirectionsLength)}
}
