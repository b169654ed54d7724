package game

import "time"

// Pause is a run of dates that are not played.
type Pause struct {
	From  Day `json:"from" cbor:"1,keyasint"`
	Until Day `json:"until,omitempty" cbor:"2,keyasint,omitzero"` // the day that play resumes; 0 until that is known
}

// Covers reports whether the date is one of the pause's.
func (p Pause) Covers(d Day) bool { return d >= p.From && (p.Until == 0 || d < p.Until) }

// Calendar says which dates are a season's playing days. Those are numbered from 1, and so
// are its nights. Whatever lies beyond a pause that has no end yet has no date.
type Calendar struct {
	Zone      *time.Location
	FirstDay  Day
	Days      int64   // playing days; 0 in an endless season
	Pauses    []Pause // in order, apart, and after FirstDay
	NightDays int64   // playing days to a night; 0 means 1
}

// Calendar returns the season's, in a zone.
func (s *State) Calendar(zone *time.Location) Calendar {
	return Calendar{Zone: zone, FirstDay: s.Board.FirstDay, Days: s.Rules.Season.Days, Pauses: s.Board.Pauses,
		NightDays: s.Board.NightDays}
}

// DateAt returns the date of a moment.
func (c Calendar) DateAt(at time.Time) Day { return DayOf(at.In(c.Zone)) }

// Count returns how many playing days have begun by a date. It is below 1 before
// the first day, stands still in a pause, and counts on past the season's end.
func (c Calendar) Count(d Day) int64 { return countDays(c.FirstDay, c.Pauses, d) }

func countDays(first Day, pauses []Pause, d Day) int64 {
	count := d - first + 1
	for _, p := range pauses {
		if p.Covers(d) {
			count -= d - p.From + 1
		} else if d >= p.From {
			count -= p.Until - p.From
		}
	}
	return int64(count)
}

// DayAt is Count for a moment.
func (c Calendar) DayAt(at time.Time) int64 { return c.Count(c.DateAt(at)) }

// DateOf returns the date of a playing day.
func (c Calendar) DateOf(day int64) (date Day, known bool) {
	date = c.FirstDay + Day(day) - 1
	for _, p := range c.Pauses {
		if date < p.From {
			break
		}
		if p.Until == 0 {
			return 0, false
		}
		date += p.Until - p.From
	}
	return date, true
}

// PauseOn returns the pause that covers a date or, failing that, the next one to come.
func (c Calendar) PauseOn(d Day) (pause Pause, found bool) {
	for _, p := range c.Pauses {
		if p.Until == 0 || d < p.Until {
			return p, true
		}
	}
	return Pause{}, false
}

// Over reports whether the season's last day lies before a date.
func (c Calendar) Over(d Day) bool {
	last, known := c.DateOf(c.Days)
	return c.Days > 0 && known && d > last
}

// End returns the close of the season's last day.
func (c Calendar) End() (at time.Time, known bool) {
	at, known = c.dayCloses(c.Days)
	return at, known && c.Days > 0
}

func (c Calendar) dayCloses(day int64) (at time.Time, known bool) {
	date, known := c.DateOf(day)
	return (date + 1).Start(c.Zone), known
}

// NightAt returns the night that a moment belongs to, which is the next to close.
// After the season's end that is LastNight()+1.
func (c Calendar) NightAt(at time.Time) int64 {
	date := c.DateAt(at)
	if c.Over(date) {
		return c.LastNight() + 1
	}
	day := c.Count(date)
	if p, found := c.PauseOn(date); found && p.Covers(date) {
		day++
	}
	return c.nightOf(max(day, 1))
}

func (c Calendar) nightOf(day int64) int64 {
	length := max(c.NightDays, 1)
	return (day + length - 1) / length
}

// LastNight is the night that closes the season. It is 0 in an endless one.
func (c Calendar) LastNight() int64 { return c.nightOf(c.Days) }

// NightCloses returns the end of a night's last playing day. No night follows the last.
func (c Calendar) NightCloses(night int64) (at time.Time, known bool) {
	day := night * max(c.NightDays, 1)
	if c.Days > 0 {
		if night > c.LastNight() {
			return time.Time{}, false
		}
		day = min(day, c.Days)
	}
	return c.dayCloses(day)
}

// EndPauses returns the pauses as they are if play resumes on a date, at the latest.
func EndPauses(pauses []Pause, resume Day) (kept []Pause) {
	for _, p := range pauses {
		if p.Covers(resume) {
			p.Until = resume
		}
		if p.From < resume {
			kept = append(kept, p)
		}
	}
	return kept
}

// Describe is a sentence about a pause that has not ended.
func (p Pause) Describe(today Day) string {
	words := "The league is paused"
	if today < p.From {
		words = "The league pauses from " + p.From.Spoken()
	}
	if p.Until == 0 {
		return words + ", until its coordinator resumes it."
	}
	return words + ", and play resumes on " + p.Until.Spoken() + "."
}

// DescribeEnd is a sentence to add to another, or nothing if the season's end has no date.
func (c Calendar) DescribeEnd() string {
	if last, known := c.DateOf(c.Days); known && c.Days > 0 {
		return " The season's last day is " + last.Spoken() + "."
	}
	return ""
}

// SeasonDay is the playing day that the board has reached.
func (s *State) SeasonDay() int64 { return countDays(s.Board.FirstDay, s.Board.Pauses, s.Board.Day) }

// maxDaysCredited bounds the days that a board is credited for hearing late of a season.
const maxDaysCredited = 7

// lateTurns is what a ruler is owed who founds as soon as a board that heard late allows: on that day or the next.
func (s *State) lateTurns() int64 {
	if s.Board.HeardOn < 2 || s.SeasonDay() > s.Board.HeardOn+1 {
		return 0
	}
	return min(s.Board.HeardOn-1, maxDaysCredited) * s.Rules.TurnsPerDay
}
