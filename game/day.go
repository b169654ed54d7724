package game

import "time"

// Day counts calendar days since 1970.
type Day int64

const secondsPerDay = 24 * 60 * 60

// DayOf returns the calendar day of t, in t's own zone.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsPerDay)
}

// Date returns the day at midnight UTC, for formatting.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Spoken returns the day as a caller reads it, such as "Monday 4 March".
func (d Day) Spoken() string { return d.Date().Format("Monday 2 January") }

// Start returns the day's first moment in a zone. Where daylight saving begins
// or ends at midnight, that is not what time.Date gives.
func (d Day) Start(zone *time.Location) time.Time {
	const step = 15 * time.Minute
	year, month, day := d.Date().Date()
	start := time.Date(year, month, day, 0, 0, 0, 0, zone)
	for DayOf(start) < d {
		start = start.Add(step)
	}
	for DayOf(start.Add(-step)) >= d {
		start = start.Add(-step)
	}
	return start
}

// Dawn does the work of every day up to now's: turns, interest, and what
// expires, which may send messages to other boards. It does nothing
// on a day already begun, so a clock set back gives nothing twice.
func (s *State) Dawn(dice *Dice, now time.Time) Effects {
	today := DayOf(now)
	if today <= s.Board.Day {
		return Effects{}
	}
	st := s.begin(dice, now)
	wasFinale := s.Finale()
	s.Board.Day = today
	empires := s.Empires.All()
	for _, e := range empires {
		if days := int64(today - e.Day); days > 0 {
			st.startEmpireDay(e, days)
		}
	}
	if s.Rules.Economy != nil {
		st.surveyBoard(empires)
	}
	st.announceDaysLeft(s.Finale() && !wasFinale)
	return st.fx
}

func (s *step) startEmpireDay(e *Empire, days int64) {
	r := s.Rules
	e.Day, e.Today = s.Board.Day, Today{}
	e.TurnsLeft = min(e.TurnsLeft+days*r.TurnsPerDay, (1+r.TurnDaysKept)*r.TurnsPerDay)
	s.collect(e)
	s.payInterest(e, days)
	if r.Economy != nil {
		s.foreclose(e)
	}
	if r.Council != nil {
		s.councilDawn(e, days)
	}
	if r.Diplomacy != nil {
		s.expireTreaties(e, days)
		s.expireTenders(e)
	}
	if r.Rivals != nil {
		s.ageRivalry(e, days)
	}
}

func (s *step) payInterest(e *Empire, days int64) {
	// With an Economy, others can change the balance while the player is away.
	if s.Rules.Economy != nil {
		e.DaysAway = 0
	}
	if e.DaysAway == 0 {
		e.Principal = e.Bank
	}
	paid := s.Rules.Interest(e.Principal, e.DaysAway)
	e.DaysAway += days
	e.Bank = min(max(e.Bank+s.Rules.Interest(e.Principal, e.DaysAway)-paid, -MaxAmount), MaxAmount)
}
