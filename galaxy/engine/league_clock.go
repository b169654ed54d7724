package engine

import (
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// This file puts a board on its league's clock and calendar, and takes it off again.
// No change here gives a day's turns twice, or passes one over.

// widestZoneGap is how many dates two zones can be apart.
const widestZoneGap = 2

// knownZone spares each transaction from building the league's zone.
type knownZone struct {
	spelled  game.Zone
	location *time.Location
}

// zone is the one in which the game's days change: the league's if it has one, or else the board's.
func (g *Engine) zone(shared *data.Shared) *time.Location {
	if shared == nil {
		return g.Config.BBS.TimeZone
	}
	if known := g.lastZone.Load(); known != nil && known.spelled.Equal(shared.Zone) {
		return known.location
	}
	location, err := shared.Zone.Location()
	if err != nil { // it was checked before it was stored
		return g.Config.BBS.TimeZone
	}
	g.lastZone.Store(&knownZone{shared.Zone, location})
	return location
}

// Share takes the league's zone and number of computers, or with nil the board's own again.
func (t *Tx) Share(shared *data.Shared) {
	was := game.DayOf(t.Now)
	t.Game.League.Shared = shared
	zone := t.Engine.zone(shared)
	t.Now, t.At = t.Now.In(zone), t.At.In(zone)
	t.clock.now, t.clock.machine = t.clock.now.In(zone), t.clock.machine.In(zone)

	// A board to the east has had tomorrow's turns already.
	board, today := &t.Game.Board, game.DayOf(t.Now)
	if today < was && board.Day > today && board.Day <= today+widestZoneGap {
		calendar := t.Calendar()
		board.DaysAhead += calendar.Count(board.Day) - calendar.Count(today)
		t.State().SkipDays(today - board.Day)
	}
}

// Approach says how a board comes to a calendar.
type Approach int

// The ways.
const (
	Amended   Approach = iota // it was following this season's already
	Entered                   // it has joined, or it or its coordinator has been upgraded
	NewSeason                 // it has just begun the season, with one day's turns
)

// FollowCalendar takes the league's pauses and nights. The first day must be in place.
func (t *Tx) FollowCalendar(pauses []game.Pause, nightDays int64, how Approach) error {
	board := &t.Game.Board
	counted := t.Calendar().Count(board.Day)
	board.Pauses, board.NightDays, t.BulletinsStale = pauses, nightDays, true
	day := t.Calendar().Count(board.Day)
	switch {
	case how == Amended:
		board.DaysAhead += counted - day
		return nil
	case how == NewSeason:
		board.DaysAhead, board.HeardOn = 1-day, max(day, 0)
		return nil
	case day < 1:
		board.DaysAhead = 1 - day
	}
	bot.TakeLeagueNames(t.State())
	return t.Record(bot.Seat(t.State(), t.BoardSize(), t.Dice, t.Now))
}

// LeaveLeagueClock returns the board to its own zone, and ends any pause or gap today.
func (t *Tx) LeaveLeagueClock() {
	if !t.OnLeagueClock() {
		return
	}
	t.Share(nil)
	t.leaveFrontier((*game.Empire).WithdrawFront)
	board, today := &t.Game.Board, game.DayOf(t.Now)
	if t.inGap() {
		board.FirstDay, board.DaysAhead, board.Pauses = board.Day, 0, nil
	}
	counted := t.Calendar().Count(board.Day)
	board.Pauses, board.NightDays = game.EndPauses(board.Pauses, today), 0
	board.DaysAhead += counted - t.Calendar().Count(board.Day)
	t.Info("the board keeps its own clock again", slog.String("zone", t.Now.Location().String()))
}

// FitTurns cuts the turns that empires have left to what the rules would have given on
// this board so far. It changes nothing, and reports false, if one has played more than that.
func (t *Tx) FitTurns(rules *game.Rules) (fits bool) {
	given := max(t.State().SeasonDay()+t.Game.Board.DaysAhead, 1) * rules.TurnsPerDay
	empires := t.Empires.All()
	for _, e := range empires {
		if e.TotalTurns > given {
			return false
		}
	}
	for _, e := range empires {
		e.TurnsLeft = min(e.TurnsLeft, given-e.TotalTurns, (1+rules.TurnDaysKept)*rules.TurnsPerDay)
	}
	return true
}
