package engine

import (
	"errors"
	"time"

	"galacticdynasty/gd/game"
)

// sendToLeague hands the league a message from one of this board's empires.
func (t *Tx) sendToLeague(m game.Message) error {
	if m.To.Node == game.AllBoards {
		boards, err := t.OtherBoards()
		for _, b := range boards {
			m.To.Node = b.Node
			err = errors.Join(err, t.sendToLeague(m))
		}
		return err
	}
	_, known, err := t.OtherBoard(m.To.Node)
	switch {
	case err != nil:
		return err
	case !known:
		return game.Refusal("That galaxy is not in the league.")
	case t.Conflict() != nil:
		return game.Refusal("The league is closed until the sysop mends its settings.")
	}
	return t.Format.Send(m)
}

// QueuePacket stores a finished packet, to leave when the transaction has committed.
func (t *Tx) QueuePacket(dest int, packet []byte) error {
	t.PacketsQueued = true
	return t.DB.Queue(dest, packet)
}

// Deliver applies a message from another board. It returns the answers to send.
func (t *Tx) Deliver(m game.Message) (answers []game.Message, err error) {
	var out []game.Fleet
	to := t.Empires.addressee(m.To)
	if _, isResult := m.Body.(*game.Result); isResult && to != nil {
		out = append(out, to.Fleets...)
	}
	fx, err := t.State().Receive(m, t.Dice, t.Now)
	if err != nil {
		return nil, err
	}
	for i, fleet := range out {
		if i == len(to.Fleets) || to.Fleets[i].ID != fleet.ID {
			if err := t.DB.SetRoundTrip(m.From.Node, t.Now.Sub(fleet.Launched)); err != nil {
				return nil, err
			}
			break
		}
	}
	answers, fx.Outbound = fx.Outbound, nil
	return answers, t.Record(fx)
}

// ClockHorizon is the latest date that another board's sound clock could give. One
// beyond it must not shut out all that the board writes once it is corrected.
func (t *Tx) ClockHorizon() time.Time { return t.Now.Add(7 * 24 * time.Hour) }

// Predates reports whether a packet was written before a date that is on record.
func (t *Tx) Predates(created, recorded time.Time) bool {
	return created.Before(recorded) && (created.After(t.ClockHorizon()) || !recorded.After(t.ClockHorizon()))
}
