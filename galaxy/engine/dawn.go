package engine

import (
	"fmt"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

const (
	// charted is how many of the league's leaders are recorded each day.
	charted = 20
	// usualBoardSize is how many empires computers fill a board up to.
	usualBoardSize = 6
)

// due reports whether time alone has given the game work to do.
func (t *Tx) due() bool { return DueAt(&t.Game.Board, t.Now) }

func DueAt(board *game.Board, now time.Time) bool {
	tick, waiting := board.NextTick()
	return game.DayOf(now) > board.Day || waiting && !tick.After(now)
}

// RunDueJobs does that work. It comes before every writing transaction, so whoever
// is first does it, once, and a dead cron job withholds nothing.
func (t *Tx) RunDueJobs() error {
	if err := t.Record(t.State().Tick(t.Dice, t.Now)); err != nil {
		return err
	}
	switch {
	case game.DayOf(t.Now) <= t.Game.Board.Day:
		return nil
	case t.seasonIsOver():
		return t.endSeason()
	}
	return t.dawn(t.Now)
}

// AheadOfClock reports a game that has run under a later date. A day is never
// given twice, so it stands still; one day can be a change of time zone.
func (t *Tx) AheadOfClock() error {
	ahead := t.Game.Board.Day - game.DayOf(t.Now)
	if ahead <= 1 {
		return nil
	}
	return fmt.Errorf("the game has reached %s, but the clock says %s, so players get no turns until then; correct the clock or, "+
		"if it was ahead before, run gd restore with an earlier backup, or gd reset",
		t.Now.AddDate(0, 0, int(ahead)).Format(time.DateOnly), t.Now.Format(time.DateOnly))
}

func (t *Tx) BoardSize() int { return t.Engine.Config.Game.ComputerEmpires.Or(usualBoardSize) }

// dawn does the work of each day up to the one of the given time.
func (t *Tx) dawn(until time.Time) error {
	state := t.State()
	if state.League != nil {
		leaders, err := t.DB.RemoteLeaders(2)
		if err != nil {
			return err
		}
		for _, leader := range leaders {
			state.League.Leaders = append(state.League.Leaders, leader.Standing)
		}
	}
	if err := t.Record(bot.Dawn(state, t.BoardSize(), t.Dice, until)); err != nil {
		return err
	}
	t.BulletinsStale = true
	t.Info("a new day", slog.String("day", until.Format(time.DateOnly)))
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	leaders, err := t.Leaders(charted)
	if err != nil {
		return err
	}
	for _, row := range leaders {
		if err := t.DB.AddDayScore(data.DayScore{Day: t.Game.Board.Day, Node: row.Node, Name: row.Name, Score: row.Score}); err != nil {
			return err
		}
	}
	return nil
}

// Refresh does whatever work has fallen due, for a command that only reads.
func (g *Engine) Refresh() error {
	due, err := Query(g, func(t *Tx) (bool, error) { return t.due(), nil })
	if !due {
		return err
	}
	return g.Update(func(*Tx) error { return nil })
}
