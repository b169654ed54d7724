package game

import "time"

// Move gives the days other dates, after a wrong clock. No time passes by it, and
// whatever had three days to run still has.
type Move struct {
	Days Day       // negative for a move back
	Now  time.Time // by the new calendar
}

// Span is the length of the move.
func (m Move) Span() time.Duration { return time.Duration(m.Days) * 24 * time.Hour }

// Past returns the new date of something that has happened. A move back leaves
// alone what is in the past by either calendar: a right clock dated that.
func (m Move) Past(at time.Time) time.Time {
	if at.IsZero() || m.Days < 0 && !at.After(m.Now) {
		return at
	}
	if moved := at.Add(m.Span()); moved.Before(m.Now) {
		return moved
	}
	return m.Now.UTC()
}

// MoveCalendar redates the board and its empires. The season's first day is the caller's to move.
func (s *State) MoveCalendar(m Move) {
	s.SkipDays(m.Days)
	for i := range s.Board.Armadas {
		s.Board.Armadas[i].Departs = s.Board.Armadas[i].Departs.Add(m.Span())
	}
	for _, e := range s.Empires.All() {
		e.moveMoments(m)
	}
}

// MoveCalendar redates one empire, whose days have parted from its board's.
func (e *Empire) MoveCalendar(m Move) {
	e.moveDays(m.Days)
	e.moveMoments(m)
}

// MoveDays redates what an ended empire left.
func (l *Legacy) MoveDays(by Day) {
	l.Day += by
	moveEach(append(l.Council.dates(), l.Victories.days()...), by)
}

// SkipDays passes over dates that are not played. Whatever had three days to run still has.
func (s *State) SkipDays(by Day) {
	if by == 0 {
		return
	}
	s.Board.Day += by
	for _, e := range s.Empires.All() {
		e.moveDays(by)
	}
}

func (e *Empire) moveDays(by Day) {
	days := []*Day{&e.Day, &e.Shield, &e.Alert}
	days = append(days, e.Council.dates()...)
	for i := range e.Treaties {
		days = append(days, &e.Treaties[i].Until)
	}
	days = append(days, e.Rivalry.days()...)
	for i := range e.Tenders {
		days = append(days, &e.Tenders[i].Until)
	}
	days = append(days, e.Grudges.days()...)
	moveEach(append(days, e.Victories.days()...), by)
}

func (f Feuds) days() (days []*Day) {
	for i := range f {
		days = append(days, &f[i].Day)
	}
	return days
}

// moveEach leaves alone a day that is not set.
func moveEach(days []*Day, by Day) {
	for _, day := range days {
		if *day != 0 {
			*day += by
		}
	}
}

func (e *Empire) moveMoments(m Move) {
	for i := range e.Fleets {
		e.Fleets[i].Launched = m.Past(e.Fleets[i].Launched)
	}
	for i := range e.Intel {
		e.Intel[i].When = m.Past(e.Intel[i].When)
	}
	e.Origin.NameTaken = m.Past(e.Origin.NameTaken)
}
