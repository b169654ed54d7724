package engine

import (
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

const (
	// seenEvery spares most transactions from storing the time.
	seenEvery = 10 * time.Minute
	// drift is how far a clock may be set back, as when it is synchronised, with no consequence.
	drift = time.Hour
	// agreement is how near to our clock another board's packet must be dated to confirm it.
	agreement = oneDay
)

// followClock begins each writing transaction. It records the time, and deals with a clock that has changed.
func (t *Tx) followClock() error {
	c := &t.Game.Upkeep.Clock
	if t.Game.Rules == nil {
		*c = data.Clock{Seen: t.Now.UTC(), Latest: t.Now.UTC()}
		return nil
	}
	if t.owesDawn() {
		if err := t.moveCalendar(game.DayOf(t.Now) - 1 - t.Game.Board.Day); err != nil {
			return err
		}
	}
	t.noteJump()
	c.Gap = t.gap()
	if t.dayOf(c.Seen) < game.DayOf(t.Now) {
		c.Before = c.Seen
	}
	if t.dayOf(c.Seen) != game.DayOf(t.Now) || t.Now.Sub(c.Seen).Abs() >= seenEvery {
		c.Seen = t.Now.UTC()
	}
	if c.Seen.After(c.Latest) {
		c.Latest = c.Seen
	}
	if c.Jump.DaysRun >= daysToBelieve && t.clock.machine.Year() >= firstPossibleYear {
		return t.believeClock("the game has run on three days of it")
	}
	return nil
}

func (t *Tx) dayOf(at time.Time) game.Day { return game.DayOf(at.In(t.Now.Location())) }

// owesDawn reports that a midnight has passed on a board whose game had already reached
// this date, under a clock that was ahead. It goes by moments and not by days alone, so
// that two programs in different zones cannot take turns at beginning a day.
func (t *Tx) owesDawn() bool {
	c, today, reached := t.Game.Upkeep.Clock, game.DayOf(t.Now), t.Game.Board.Day
	setBack := func(at time.Time) bool { return c.Latest.Sub(at) > drift }
	switch {
	case today > reached:
		return false
	case c.Jump.Days > 0 && !t.ClockInDoubt(), setBack(t.Now) && t.Now.Before(c.Seen) && today < reached:
		return today > t.dayOf(c.Before) // the first run since the correction
	}
	// A clock that was set back to before the last change of date, and has caught up again, was behind.
	return today > t.dayOf(c.Seen) && (setBack(t.Now) || setBack(c.Seen) && !c.Seen.Before(c.Before))
}

// noteJump keeps the record of a jump that is in doubt.
func (t *Tx) noteJump() {
	c := &t.Game.Upkeep.Clock
	jump, date := &c.Jump, game.DayOf(t.clock.machine)
	if !t.ClockInDoubt() {
		if jump.Days != 0 {
			t.Info("the clock has been put right")
		}
		*jump = data.Jump{}
		return
	}
	if jump.Days == 0 {
		jump.From = c.Seen
	}
	if jump.Days != t.clock.ahead {
		t.Warn(t.ClockDoubt().Error())
		if date < jump.LastRun || date > jump.LastRun+rareRuns {
			jump.DaysRun, jump.LastRun = 0, date-1
		}
		jump.Days = t.clock.ahead
	}
	if date > jump.LastRun {
		jump.DaysRun, jump.LastRun = jump.DaysRun+1, date
	}
}

// AcceptClock believes the machine's date on the sysop's word. It reports whether that was in doubt.
func (g *Engine) AcceptClock() (doubted bool, err error) {
	_, err = g.Write(func(t *Tx) error {
		doubted = t.ClockInDoubt() || !t.SureTime().Equal(t.Now)
		return t.believeClock("the sysop has accepted it")
	})
	if err != nil {
		return false, err
	}
	return doubted, g.CatchUp()
}

// compareClocks believes the machine's date if another board's newest packet agrees with it.
func (t *Tx) compareClocks(created time.Time) error {
	if created.Sub(t.clock.machine).Abs() > agreement {
		return nil
	}
	return t.believeClock("another board's clock agrees")
}

// believeClock makes the machine's time the game's, from this transaction on.
func (t *Tx) believeClock(why string) error {
	c := &t.Game.Upkeep.Clock
	c.Gap = data.Gap{}
	if !t.ClockInDoubt() {
		return nil
	}
	jump, machine := c.Jump, t.clock.machine
	days := game.DayOf(machine) - game.DayOf(t.Now)
	t.Info("the new date is believed", slog.String("date", machine.Format(time.DateOnly)), slog.String("why", why))
	t.clock, t.Now, t.At = reading{machine: machine, now: machine}, machine, machine
	rewound := c.Rewound
	*c = data.Clock{Seen: machine.UTC(), Latest: machine.UTC(), Before: machine.UTC(), Resumed: c.Resumed, Rewound: rewound}

	board, league := &t.Game.Board, &t.Game.League
	switch {
	case days < 0:
		c.Rewound = data.Rewind{Days: int64(-days), Season: board.FirstDay > game.DayOf(machine)}
		// Classic packets are dated by these, and other boards order them by date.
		for _, date := range []*int64{&league.Floor, &league.Latest, &league.ScoresAt} {
			*date = min(*date, machine.Unix())
		}
		return t.moveCalendar(min(game.DayOf(machine)-board.Day, days))
	case jump.From.Year() < firstPossibleYear:
		board.FirstDay += days
		return t.moveCalendar(days)
	case rewound.Days != 0 && (time.Duration(int64(days)-rewound.Days)*oneDay).Abs() <= maxStep:
		// The clock is back where it was, so the days between never passed.
		if rewound.Season {
			board.FirstDay = min(board.FirstDay+game.Day(rewound.Days), game.DayOf(machine))
		}
		c.Rewound = data.Rewind{}
		return t.moveCalendar(days)
	}
	c.Resumed = machine.UTC()
	t.redateFleets(jump.From, game.Move{Days: days, Now: machine})
	return nil
}

// redateFleets keeps the fleets that left while the date was in doubt from seeming long overdue.
func (t *Tx) redateFleets(since time.Time, m game.Move) {
	for _, e := range t.Empires.WithFleets() {
		for i := range e.Fleets {
			if fleet := &e.Fleets[i]; fleet.Launched.Sub(since) > seenEvery {
				fleet.Launched = m.Past(fleet.Launched)
			}
		}
	}
}

// moveCalendar gives the game's days other dates. A season keeps its dates unless it would begin in the future.
func (t *Tx) moveCalendar(days game.Day) error {
	m, board, c := game.Move{Days: days, Now: t.Now}, &t.Game.Board, &t.Game.Upkeep.Clock
	t.Info("the game's calendar has been moved", slog.Int64("days", int64(days)))
	awaited := t.inGap()
	t.State().MoveCalendar(m)
	if awaited {
		board.DaysAhead = 1 - t.State().SeasonDay()
	} else if board.FirstDay > game.DayOf(t.Now) {
		board.FirstDay = min(board.FirstDay+days, game.DayOf(t.Now))
	}
	c.Latest, c.Resumed = t.Now.UTC(), m.Past(c.Resumed)
	t.Game.League.ImportedAt = m.Past(t.Game.League.ImportedAt)
	t.BulletinsStale, t.rosterRead = true, false
	return t.DB.MoveDates(m)
}
