package galaxy

import (
	"errors"
	"time"

	"galacticdynasty/gd/game"
)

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
