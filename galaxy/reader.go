package galaxy

import (
	"errors"
	"fmt"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// PacketReader is the half of a format that the intake uses.
type PacketReader interface {
	// envelope and glance may be used after their transaction has ended.
	envelope() ibbs.Format
	// glance reads what the intake needs in order to sort a whole packet.
	glance(ibbs.File) glance
	// receive applies a whole packet that is addressed to this board. It returns
	// a rejection or errDuplicate only when it has changed nothing.
	receive(Arrival) error
	// forwards returns a rejection if a whole packet for another board is not
	// to be passed on.
	forwards(Arrival) error
}

// Arrival is a whole packet, with what the intake knows of it.
type Arrival struct {
	ibbs.File
	// Repeat says that the same bytes came before.
	Repeat bool
	// Signer is glance's, or nil.
	Signer func() sealed.PublicKey
}

// glance is the little that maintenance reads of a packet itself.
type glance struct {
	created int64 // packets are applied in this order
	what    string
	// copies is how many files with the same bytes may be real packets.
	copies int64
	// alone has everything before it committed first, for a reset's backup.
	alone bool
	// signer, if set, returns the key that signed it, or the zero key when that
	// is not the one expected. The work is done once, by whoever asks first.
	signer func() sealed.PublicKey
}

// rejection is why a packet is set aside.
type rejection struct {
	reason string
	early  bool // an order still on its way may make it good
}

func (r rejection) Error() string { return r.reason }

func reject(format string, args ...any) error { return rejection{reason: fmt.Sprintf(format, args...)} }

func rejectForNow(format string, args ...any) error {
	return rejection{reason: fmt.Sprintf(format, args...), early: true}
}

var errDuplicate = errors.New("seen before")

// onRoster rejects a packet for a board that is not.
func (t *tx) onRoster(dest int) error {
	if _, known, err := t.board(dest); err != nil || known {
		return err
	}
	return rejectForNow("no route: it is for node %d, which is not in this league", dest)
}
