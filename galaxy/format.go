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
const coordinator = 1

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

// scoreNews is what has changed since the league was last told.
type scoreNews struct {
	changed []game.Standing
	ended   []game.Ref // gone, or renamed
	// all is every standing. It is set when some board needs them.
	all []game.Standing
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

// send hands the league a message from one of this board's empires.
func (t *tx) send(m game.Message) error {
	if m.To.Node == game.AllBoards {
		boards, err := t.boards()
		for _, b := range boards {
			m.To.Node = b.Node
			err = errors.Join(err, t.send(m))
		}
		return err
	}
	_, known, err := t.board(m.To.Node)
	switch {
	case err != nil:
		return err
	case !known:
		return game.Refusal("That galaxy is not in the league.")
	case t.conflict() != nil:
		return game.Refusal("The league is closed until the sysop mends its settings.")
	}
	return t.format.send(m)
}

// queue stores a finished packet, to leave when the transaction has committed.
func (t *tx) queue(dest int, packet []byte) error {
	t.queued = true
	return t.Queue(dest, packet)
}

// deliver applies a message from another board. It returns the answers to send.
func (t *tx) deliver(m game.Message) (answers []game.Message, err error) {
	var out []game.Fleet
	to := t.empires.Find(m.To)
	if to != nil && m.Result != nil {
		out = append(out, to.Fleets...)
	}
	fx, err := t.state().Receive(m, t.dice, t.now)
	if err != nil {
		return nil, err
	}
	for i, fleet := range out {
		if i == len(to.Fleets) || to.Fleets[i].ID != fleet.ID {
			if err := t.SetRoundTrip(m.From.Node, t.now.Sub(fleet.Launched)); err != nil {
				return nil, err
			}
			break
		}
	}
	answers, fx.Outbound = fx.Outbound, nil
	return answers, t.record(fx)
}

// horizon is the latest date that another board's sound clock could give. One
// beyond it must not shut out all that the board writes once it is corrected.
func (t *tx) horizon() time.Time { return t.now.Add(7 * 24 * time.Hour) }

// predates reports whether a packet was written before a date that is on record.
func (t *tx) predates(created, recorded time.Time) bool {
	return created.Before(recorded) && (created.After(t.horizon()) || !recorded.After(t.horizon()))
}

// hear stores the standing of another board's empire.
func (t *tx) hear(s game.Standing, created time.Time) error {
	t.edited = true
	return t.PutRemoteStanding(s, created, t.horizon())
}

// heardFrom notes a sign of life from a board whose clock may be ahead of ours.
func (t *tx) heardFrom(node int, created time.Time) error {
	if created.After(t.now) {
		created = t.now
	}
	for i := range t.roster {
		if b := &t.roster[i]; b.Node == node && created.Unix() > b.LastHeard.Unix() {
			b.LastHeard = created
			return t.HeardFrom(node, created)
		}
	}
	return nil
}

// tellScores sends the league whatever it has not heard.
func (t *tx) tellScores() error {
	if err := t.saveEmpires(); err != nil {
		return err
	}
	t.rosterRead = false
	boards, err := t.boards()
	if err != nil {
		return err
	}
	var news scoreNews
	if news.changed, err = t.UntoldStandings(); err != nil {
		return err
	}
	if news.ended, err = t.UntoldEndings(); err != nil {
		return err
	}
	needed := false
	for _, b := range boards {
		needed = needed || b.NeedsScores
	}
	if needed {
		if news.all, err = t.Standings(); err != nil {
			return err
		}
	} else if len(news.changed)+len(news.ended) == 0 {
		return nil
	}
	if err := t.format.tell(news); err != nil {
		return err
	}
	t.rosterRead = false
	return errors.Join(t.MarkStandingsTold(), t.SetNeedScores(false))
}
