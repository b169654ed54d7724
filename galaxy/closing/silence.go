package closing

import (
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

// Silence is how long a board has gone unheard, counted from when it came onto the roster if that is later.
// Members hear of one another through the referee, so the referee's own silence is not held against them.
func Silence(t *engine.Tx, b data.OtherBoard) (time.Duration, error) {
	since, until := b.LastHeard, t.Now
	if b.Listed.After(since) {
		since = b.Listed
	}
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
