package engine

import (
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// This file says what time it is in the game. That is the machine's time, unless the
// machine's date has jumped: then the game goes on from the date that it had, a whole
// number of days apart from the machine, until the jump is believed or taken back.

const (
	oneDay = 24 * time.Hour
	// maxStep is the largest change of the clock that is followed at once.
	maxStep = 7 * oneDay
	// daysToBelieve is on how many of the new dates the game must run to believe a jump unaided.
	daysToBelieve = 3
	// rareRuns is how far apart those runs may be, on a board where only callers start the game.
	rareRuns = 90
	// minGap is the shortest silence that may be a wrong clock, and gapDoubted how long it is doubted.
	minGap     = 36 * time.Hour
	gapDoubted = daysToBelieve * oneDay
	// firstPossibleYear is before the program was written, and after what a dead clock battery gives.
	firstPossibleYear = 2020
)

// reading is one look at the machine's clock.
type reading struct {
	machine time.Time // in the game's zone, as is now
	now     time.Time // the game's time
	ahead   int64     // days from now to machine
}

// Now is the game's time, in the league's zone if there is one, and otherwise the board's.
func (g *Engine) Now() time.Time {
	var remembered data.Clock
	if last := g.lastClock.Load(); last != nil {
		remembered = *last
	}
	return g.readClock(remembered, g.lastShared.Load()).now
}

func (g *Engine) readClock(c data.Clock, shared *data.Shared) reading {
	machine := g.clock().In(g.zone(shared))
	behindBy := func(days int64) reading {
		return reading{machine: machine, ahead: days,
			now: time.Unix(machine.Unix()-days*int64(oneDay/time.Second), int64(machine.Nanosecond())).In(machine.Location())}
	}
	if g.trustClock || c.Seen.IsZero() {
		return behindBy(0)
	}
	step := func(r reading) time.Duration { return r.now.Sub(c.Seen).Abs() }
	nearest := behindBy(0)
	if held := behindBy(c.Jump.Days); step(held) < step(nearest) {
		nearest = held
	}
	if step(nearest) <= maxStep {
		return nearest
	}
	// A new jump. One forward may be real, so it brings the callers one new day.
	today := behindBy(int64(game.DayOf(machine) - game.DayOf(c.Seen.In(machine.Location()))))
	if today.ahead > 0 || today.now.Before(c.Seen) {
		return behindBy(today.ahead - 1)
	}
	return today
}

// readClock sets the transaction's time.
func (t *Tx) readClock() {
	c := &t.Game.Upkeep.Clock
	if c.Seen.IsZero() && t.Game.Rules != nil { // version 1.0.0 kept only the day
		c.Seen = t.Game.Board.Day.Start(t.Engine.Config.BBS.TimeZone).Add(oneDay / 2)
		c.Latest = c.Seen
	}
	t.shareClock()
	t.clock = t.Engine.readClock(*c, t.Game.League.Shared)
	t.Now, t.At = t.clock.now, t.clock.now
}

// shareClock lets Engine.Now, which opens no transaction, agree with this one.
func (t *Tx) shareClock() {
	remembered := t.Game.Upkeep.Clock
	t.Engine.lastClock.Store(&remembered)
	t.Engine.lastShared.Store(t.Game.League.Shared)
}

// ClockInDoubt reports that the date has jumped and is not yet believed. Until
// it is, nothing that cannot be undone may happen merely because time has passed.
func (t *Tx) ClockInDoubt() bool { return t.clock.ahead != 0 }

// ClockDoubt tells the sysop of a jump that is not yet believed, if there is one.
func (t *Tx) ClockDoubt() error {
	if !t.ClockInDoubt() {
		return nil
	}
	way, days := "forward", t.clock.ahead
	if days < 0 {
		way, days = "back", -days
	}
	return fmt.Errorf("the clock has jumped %s: it says %s, which is %s from the game's date, %s. Callers can play, but no "+
		`season ends and nothing is deleted. If the clock or GD_NOW is wrong, correct it; if it is right, run "gd clock accept"`,
		way, t.clock.machine.Format(time.DateOnly), text.Count(days, "day", "days"), t.Now.Format(time.DateOnly))
}

// SureTime is the time by which to judge what cannot be undone. It is Now, except that
// a recent gap of a few days counts as one day, since a wrong clock may have made it.
func (t *Tx) SureTime() time.Time {
	gap := t.gap()
	if gap.To.IsZero() {
		return t.Now
	}
	return t.Now.Add(oneDay - gap.To.Sub(gap.From))
}

// gap returns the gap that is still doubted, if any. It may end with this transaction.
func (t *Tx) gap() data.Gap {
	c := t.Game.Upkeep.Clock
	switch {
	case t.endsGap():
		return data.Gap{From: c.Seen.UTC(), To: t.Now.UTC()}
	case t.Now.Before(c.Gap.To) || t.Now.Sub(c.Gap.To) >= gapDoubted:
		return data.Gap{}
	}
	return c.Gap
}

func (t *Tx) endsGap() bool {
	seen := t.Game.Upkeep.Clock.Seen
	return !t.Engine.trustClock && !seen.IsZero() && t.Now.Sub(seen) > minGap
}

// WitnessTime is the date for a packet whose date orders nothing. It shows a jump
// forward, so that boards which were all off together can agree on it.
func (t *Tx) WitnessTime() time.Time {
	if t.clock.ahead > 0 {
		return t.clock.machine
	}
	return t.Now
}
