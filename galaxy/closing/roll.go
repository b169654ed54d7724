package closing

import (
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

const (
	// The grace is the slowest active board's lag with a margin, within these bounds.
	minGrace = time.Hour
	maxGrace = 18 * time.Hour
	// maxLag bounds a measurement, so that one outage is soon forgotten.
	maxLag = 36 * time.Hour
	// silentNights is after how many a board is no longer waited for.
	silentNights = 2
	// verdictWait is how long the last night waits for an active board.
	verdictWait = 7 * oneDay
	// lastWeek is the time before the season's end in which a board must be heard to win a title.
	lastWeek = 7 * oneDay
)

// member is another board, as the referee sees it.
type member struct {
	data.OtherBoard
	data.Attendance
	reports bool // it is not on 1.0.0
}

func (m member) silent() bool {
	return m.Missed >= silentNights && m.LastHeard.Unix() <= m.Heard.Unix()
}

func (m member) active() bool { return m.reports && !m.silent() }

func nodesOf(members []member) (nodes []int) {
	for _, m := range members {
		nodes = append(nodes, m.Node)
	}
	return nodes
}

func only(roll []member, keep func(member) bool) []member {
	return slices.DeleteFunc(slices.Clone(roll), func(m member) bool { return !keep(m) })
}

func (d *desk) rollCall() ([]member, error) {
	boards, err := d.OtherBoards()
	roll := make([]member, len(boards))
	for i, b := range boards {
		attendance, attendanceErr := d.DB.Attendance(b.Node)
		reports, reportsErr := d.post.Reports(b.Node)
		roll[i], err = member{b, attendance, reports}, errors.Join(err, attendanceErr, reportsErr)
	}
	return roll, err
}

// markRoll counts a night against the boards that were not heard in it. Silence is counted in
// nights that were resolved, so that the referee's own absence makes nobody silent.
func (d *desk) markRoll(roll []member) (err error) {
	for _, m := range roll {
		if m.LastHeard.Unix() > m.Heard.Unix() {
			m.Missed, m.Heard = 0, m.LastHeard.UTC()
		}
		if m.Season.Day < d.state.Day {
			m.Missed++
		}
		d.notePlaying(&m.Season, m.LastHeard)
		err = errors.Join(err, d.DB.SaveAttendance(m.Node, m.Attendance))
	}
	return err
}

func (d *desk) notePlaying(s *data.SeasonAttendance, at time.Time) {
	if end, known := d.Calendar().End(); at.After(s.Playing) && (!known || at.Before(end)) {
		s.Playing = at.UTC()
	}
}

// grace is the longest while any active board's lag has yet to be measured.
func grace(roll []member) time.Duration {
	wait := minGrace
	for _, m := range only(roll, member.active) {
		if m.Lag == 0 {
			return maxGrace
		}
		wait = max(wait, m.Lag*3/2+minGrace/2)
	}
	return min(wait, maxGrace)
}

// afterReturn puts a deadline off until mail has had time to reach a referee that was away.
func (d *desk) afterReturn(deadline time.Time, wait time.Duration) time.Time {
	if back := d.state.Back; !back.After(d.Now) && back.Add(wait).After(deadline) {
		return back.Add(wait)
	}
	return deadline
}

// awaitedTonight returns the active boards that have not reported, or that know a night
// which the referee has yet to get back, and until when they are waited for.
func (d *desk) awaitedTonight(roll []member) ([]member, time.Time) {
	wait, from := grace(roll), d.state.Since
	if d.state.Closed.After(from) && d.state.Closed.Sub(from) < 3*oneDay/2 {
		from = d.state.Closed // one later close has its own grace, but a referee that seldom runs must not wait for ever
	}
	return only(roll, func(m member) bool {
		return m.active() && (m.Season.Day < d.state.Day || m.Season.Applied > d.state.Applied)
	}), d.afterReturn(from.Add(wait), wait)
}

func (d *desk) isFinal(s data.SeasonAttendance) bool {
	return d.AwaitsVerdict() && s.Final == d.EndDay()
}

// verdictDeadline is until when the verdict waits for a board. One that has fallen silent only
// in the last week may still win, and so has the longest grace.
func (d *desk) verdictDeadline(m member) time.Time {
	end, wait := d.start(d.EndDay()), verdictWait
	switch {
	case !m.reports || m.silent() && !d.mayWin(m):
		return end
	case m.silent():
		wait = maxGrace
	}
	return d.afterReturn(end.Add(wait), maxGrace)
}

func (d *desk) awaitedForVerdict(roll []member) []member {
	return only(roll, func(m member) bool {
		return d.AwaitsVerdict() && (!d.isFinal(m.Season) || m.Season.Applied > d.state.Applied) &&
			d.Now.Before(d.verdictDeadline(m))
	})
}

// mayWin is false of a board that was silent for the season's last week. Where the
// referee cannot know that, any sign of life since the week began will do.
func (d *desk) mayWin(m member) bool {
	week := d.start(d.EndDay()).Add(-lastWeek)
	if !m.reports || d.state.Back.After(week) || d.start(d.Game.Board.FirstDay).After(week) {
		return !m.LastHeard.Before(week)
	}
	return !m.Season.Playing.Before(week) || !m.LastHeard.Before(week) && m.LastHeard.Before(week.Add(lastWeek))
}

// TakesScores reports whether standings that a board wrote at some time still count. Those
// of the close are final, and a board on 1.0.0, which plays on, has the longest grace to send its last.
func TakesScores(t *engine.Tx, node int, written time.Time) (bool, error) {
	d := leagueDesk(t)
	if d == nil || !t.AwaitsVerdict() {
		return true, nil
	}
	a, err := t.DB.Attendance(node)
	return !d.isFinal(a.Season) && written.Before(d.start(t.EndDay()).Add(maxGrace)), err
}
