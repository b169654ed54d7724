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

// Dawn does the work of every day up to now's: turns and interest. It does
// nothing on a day already begun, so a clock set back gives nothing twice.
func (s *State) Dawn(dice *Dice, now time.Time) Effects {
	today := DayOf(now)
	if today <= s.Board.Day {
		return Effects{}
	}
	st := s.begin(dice, now)
	s.Board.Day = today
	for _, e := range s.Empires.All() {
		if days := int64(today - e.Day); days > 0 {
			e.Day = today
			e.TurnsLeft = s.Rules.TurnsPerDay
			st.accrue(e, days)
		}
	}
	return st.fx
}

func (s *step) accrue(e *Empire, days int64) {
	if e.DaysAway == 0 {
		e.Principal = e.Bank
	}
	paid := s.Rules.Interest(e.Principal, e.DaysAway)
	e.DaysAway += days
	e.Bank = min(max(e.Bank+s.Rules.Interest(e.Principal, e.DaysAway)-paid, -MaxAmount), MaxAmount)
}
