package closing

import (
	"errors"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

// Silence is how long a board has gone unheard, counted from when it came onto the roster if that is later.
// Members hear of one another through the referee, so the referee's own silence is not held against them.
func Silence(t *engine.Tx, b data.OtherBoard) (time.Duration, error) {
	since, until := expectedSince(b), t.Now
	if since.IsZero() {
		return 0, nil
	}
	if d := leagueDesk(t); d != nil && !d.referees() && b.Node != d.post.Referee() {
		relayed, err := d.post.Reports(b.Node)
		if err != nil {
			return 0, err
		}
		referee, _, err := t.OtherBoard(d.post.Referee())
		if err != nil {
			return 0, err
		}
		if relayed {
			until = referee.LastHeard
		}
	}
	return max(until.Sub(since), 0), nil
}

func expectedSince(b data.OtherBoard) time.Time {
	if b.Listed.After(b.LastHeard) {
		return b.Listed
	}
	return b.LastHeard
}

// ExcuseAbsence is called before a board is noted as heard. If it is the referee, back from an absence, it
// may not have heard the other members yet, so the time for which it was away is taken off their silence.
func ExcuseAbsence(t *engine.Tx, from int, written time.Time) error {
	d := leagueDesk(t)
	if d == nil || from != d.post.Referee() {
		return nil
	}
	referee, _, err := t.OtherBoard(from)
	away := min(written.Sub(referee.LastHeard), t.Now.Sub(referee.LastHeard))
	if err != nil || referee.LastHeard.IsZero() || away < silentNights*oneDay {
		return err
	}
	roll, err := d.rollCall()
	for _, m := range roll {
		since := expectedSince(m.OtherBoard)
		if m.reports && m.Node != from && !since.IsZero() {
			err = errors.Join(err, t.DB.ExpectSince(m.Node, since.Add(min(away, t.Now.Sub(since)))))
		}
	}
	return err
}
