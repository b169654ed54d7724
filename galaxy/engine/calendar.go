package engine

import "galacticdynasty/gd/game"

// Calendar says which dates are the season's playing days, and when its nights close.
func (t *Tx) Calendar() game.Calendar {
	return (&game.State{Rules: t.Game.Rules, Board: &t.Game.Board}).Calendar(t.Now.Location())
}

// OnLeagueClock reports whether the board follows the calendar of a sealed league, which
// it does once an upgraded coordinator has issued a charter.
func (t *Tx) OnLeagueClock() bool { return t.Game.League.Shared != nil }

// Hold says why nobody may play now, if that is so. Every action and the door consult it.
func (t *Tx) Hold() game.Hold {
	calendar, today := t.Calendar(), game.DayOf(t.Now)
	if t.AwaitsVerdict() {
		return game.Hold{Kind: game.HoldVerdict}
	}
	if t.inGap() && today < calendar.FirstDay {
		return game.Hold{Kind: game.HoldGap, Until: calendar.FirstDay}
	}
	if pause, found := calendar.PauseOn(today); found && pause.Covers(today) {
		return game.Hold{Kind: game.HoldPause, Until: pause.Until}
	}
	return game.Hold{}
}

// inGap reports that the season was set up before its first day, which has not dawned yet.
func (t *Tx) inGap() bool {
	return t.Game.Board.DaysAhead > 0 && t.Game.Board.Day < t.Game.Board.FirstDay
}
