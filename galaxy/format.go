package galaxy

import (
	"errors"
	"fmt"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// coordinator is the node that gives a league its orders.
const coordinator = sealed.Coordinator

// strayLife is how long packets wait for a board that is not on the roster.
const strayLife = 3 * 24 * time.Hour

// Seat is a board's place in its league.
type Seat struct {
	Format string // empty outside a league
	Number uint32
	Node   int
}

// InLeague reports whether the board plays with others.
func (s Seat) InLeague() bool { return s.Format != "" }

// Coordinates reports whether this board gives the league's orders.
func (s Seat) Coordinates() bool { return s.InLeague() && s.Node == coordinator }

// format is a packet format: a codec beneath the league's messages, which are
// game.Message, game.Standing and Order. A value belongs to one transaction,
// except that envelope and glance may be used after it.
type format interface {
	seat() Seat
	envelope() ibbs.Format
	// glance reads what maintenance needs in order to sort a whole packet.
	glance(ibbs.File) glance
	// receive applies a whole packet that is addressed to this board. Repeat
	// says that the same bytes came before. It returns a rejection or
	// errDuplicate only when it has changed nothing.
	receive(file ibbs.File, repeat bool) error
	// forwards returns a rejection if a whole packet for another board is not
	// to be passed on.
	forwards(ibbs.File) error

	// letterLimit is the most characters of a letter to another board.
	letterLimit() int
	// fit cuts an action down to what a packet can carry.
	fit(game.Action) game.Action
	send(game.Message) error
	// tell sends the league what it does not know of our empires.
	tell(scoreNews) error
	// order sends the coordinator's order to every board, and obeys it here.
	order(Order) error

	// tend does the format's own share of a maintenance run, after the inbox.
	// Unread says that packets may be lying there still.
	tend(unread bool) error
	// finish is called as each writing transaction ends.
	finish() error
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

// chooseFormat returns nil when the board plays alone.
func (t *tx) chooseFormat() (format, error) {
	switch me, err := t.Membership(); {
	case err != nil:
		return nil, err
	case me.Node != 0:
		return &sealedFormat{tx: t, me: me}, nil
	case t.g.config.League.Classic():
		return classic{t}, nil
	}
	return nil, nil
}

func (t *tx) seat() Seat {
	if t.format == nil {
		return Seat{}
	}
	return t.format.seat()
}

func (t *tx) coordinates() bool { return t.seat().Coordinates() && t.conflict() == nil }
