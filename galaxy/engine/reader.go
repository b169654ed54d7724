package engine

import (
	"errors"
	"fmt"

	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// PacketReader is the half of a format that the intake uses.
type PacketReader interface {
	// Envelope and Inspect may be used after their transaction has ended.
	Envelope() ibbs.Format
	// Inspect reads what the intake needs in order to sort a whole packet.
	Inspect(ibbs.File) PacketInfo
	// Receive applies a whole packet that is addressed to this board. It returns
	// a Rejection or ErrDuplicate only when it has changed nothing.
	Receive(Arrival) error
	// Forwards returns a Rejection if a whole packet for another board is not
	// to be passed on.
	Forwards(Arrival) error
}

// Arrival is a whole packet, with what the intake knows of it.
type Arrival struct {
	ibbs.File
	// Repeat says that the same bytes came before.
	Repeat bool
	// Signer is that of the packet's PacketInfo, or nil.
	Signer func() sealed.PublicKey
}

// PacketInfo is the little that maintenance reads of a packet itself.
type PacketInfo struct {
	Created int64 // packets are applied in this order
	What    string
	// Copies is how many files with the same bytes may be real packets.
	Copies int64
	// Alone has everything before it committed first, for a reset's backup.
	Alone bool
	// signer, if set, returns the key that signed it, or the zero key when that
	// is not the one expected. The work is done once, by whoever asks first.
	Signer func() sealed.PublicKey
}

// Rejection is why a packet is set aside.
type Rejection struct {
	Reason string
	Early  bool // an order still on its way may make it good
}

func (r Rejection) Error() string { return r.Reason }

// Reject returns a Rejection that no later order can cure.
func Reject(format string, args ...any) error { return Rejection{Reason: fmt.Sprintf(format, args...)} }

// RejectForNow returns a Rejection whose packet is tried again after the coordinator's next order.
func RejectForNow(format string, args ...any) error {
	return Rejection{Reason: fmt.Sprintf(format, args...), Early: true}
}

// ErrDuplicate is a format's verdict on a packet that it has already applied.
var ErrDuplicate = errors.New("seen before")

// OnRoster rejects a packet for a board that is not.
func (t *Tx) OnRoster(dest int) error {
	if _, known, err := t.OtherBoard(dest); err != nil || known {
		return err
	}
	return RejectForNow("no route: it is for node %d, which is not in this league", dest)
}

// ErrSeasonEnded says that a packet belongs to a season that is over, and has nothing for this one.
var ErrSeasonEnded = errors.New("its season has ended")
