package closing

import (
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

// answerMargin is how long before the next close a result should reach every board.
const answerMargin = 12 * time.Hour

// Status is how the season's nights stand. Outside a league that closes them, it is the zero value.
type Status struct {
	Closed   int64 // the last night that has
	Resolved int64 // the last whose result this board has
	// Verdict says that the season has closed, so that the tables are provisional.
	Verdict bool
	// Awaited names the boards that hold up the result or the verdict, as far as this board knows.
	Awaited []string
	// Disputes are the faults found in the nights of this season and the one before.
	Disputes []data.Dispute
	// LeftOut is the night of this board's oldest orders that the referee's results keep going without, or 0.
	LeftOut int64
	// Gapped says that this board has missed nights for good, so that its map is not the league's.
	Gapped bool
	// The rest is known only to the referee. Until is when it stops waiting.
	Until time.Time
	Grace time.Duration
	// Silent names the boards that are no longer waited for, and Slow those
	// that a result cannot reach half a day before the next close.
	Silent, Slow []string
}

// StatusOf returns it.
func StatusOf(t *engine.Tx) (Status, error) {
	d := leagueDesk(t)
	if d == nil {
		return Status{}, nil
	}
	c := d.state
	s := Status{Closed: c.Night, Resolved: c.Applied, Verdict: t.AwaitsVerdict(), Gapped: c.Gapped && t.HasFrontier()}
	roll, err := d.rollCall()
	if err != nil {
		return s, err
	}
	if s.Disputes, err = d.recentDisputes(); err != nil {
		return s, err
	}
	if !d.referees() {
		nodes := []int{d.post.Referee()}
		if s.Verdict && len(c.Awaited) > 0 {
			nodes = c.Awaited
		}
		if s.Verdict || c.Night > c.Applied && !c.Since.IsZero() {
			s.Awaited = namesOf(only(roll, func(m member) bool { return slices.Contains(nodes, m.Node) }))
		}
		s.LeftOut, err = d.leftOut()
		return s, err
	}
	night := oneDay * time.Duration(max(t.Calendar().NightDays, 1))
	s.Grace = grace(roll)
	s.Silent = namesOf(only(roll, func(m member) bool { return m.reports && m.silent() }))
	s.Slow = namesOf(only(roll, func(m member) bool { return m.active() && 2*m.Lag > night-answerMargin }))
	var awaited []member
	if s.Verdict {
		awaited = d.awaitedForVerdict(roll)
		for _, m := range awaited {
			if deadline := d.verdictDeadline(m); deadline.After(s.Until) {
				s.Until = deadline
			}
		}
	} else if c.Night > c.Applied && !c.Since.IsZero() {
		awaited, s.Until = d.awaitedTonight(roll)
	}
	s.Awaited, s.Until = namesOf(awaited), s.Until.In(t.Now.Location())
	return s, err
}

func namesOf(members []member) (names []string) {
	for _, m := range members {
		names = append(names, m.Name)
	}
	return names
}
