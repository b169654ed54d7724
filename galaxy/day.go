package galaxy

import (
	"fmt"
	"log/slog"
	"time"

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
func (t *tx) due() bool { return dueAt(&t.game.Board, t.now) }

func dueAt(board *game.Board, now time.Time) bool {
	tick, waiting := board.NextTick()
	return game.DayOf(now) > board.Day || waiting && !tick.After(now)
}

// catchUp does that work. It comes before every writing transaction, so whoever
// is first does it, once, and a dead cron job withholds nothing.
func (t *tx) catchUp() error {
	if err := t.record(t.state().Tick(t.dice, t.now)); err != nil {
		return err
	}
	switch {
	case game.DayOf(t.now) <= t.game.Board.Day:
		return nil
	case t.seasonIsOver():
		return t.endSeason()
	}
	return t.dawn(t.now)
}

// aheadOfClock reports a game that has run under a later date. A day is never
// given twice, so it stands still; one day can be a change of time zone.
func (t *tx) aheadOfClock() error {
	ahead := t.game.Board.Day - game.DayOf(t.now)
	if ahead <= 1 {
		return nil
	}
	return fmt.Errorf("the game has reached %s, but the clock says %s, so players get no turns until then; correct the clock or, "+
		"if it was ahead before, run gd restore with an earlier backup, or gd reset",
		t.now.AddDate(0, 0, int(ahead)).Format(time.DateOnly), t.now.Format(time.DateOnly))
}

func (t *tx) boardSize() int { return t.g.config.Game.ComputerEmpires.Or(usualBoardSize) }

// dawn does the work of each day up to the one of the given time.
func (t *tx) dawn(until time.Time) error {
	state := t.state()
	if state.League != nil {
		leaders, err := t.RemoteLeaders(2)
		if err != nil {
			return err
		}
		for _, leader := range leaders {
			state.League.Leaders = append(state.League.Leaders, leader.Standing)
		}
	}
	if err := t.record(bot.Dawn(state, t.boardSize(), t.dice, until)); err != nil {
		return err
	}
	t.edited = true
	t.info("a new day", slog.String("day", until.Format(time.DateOnly)))
	if err := t.saveEmpires(); err != nil {
		return err
	}
	leaders, err := t.leaders(charted)
	if err != nil {
		return err
	}
	for _, row := range leaders {
		if err := t.AddDayScore(DayScore{Day: t.game.Board.Day, Node: row.Node, Name: row.Name, Score: row.Score}); err != nil {
			return err
		}
	}
	return nil
}

// Refresh does whatever work has fallen due, for a command that only reads.
func (g *Engine) Refresh() error {
	due, err := query(g, func(t *tx) (bool, error) { return t.due(), nil })
	if !due {
		return err
	}
	return g.update(func(*tx) error { return nil })
}
