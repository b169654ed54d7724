package engine

import (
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
	// maxMissedDays bounds the missed days that computers play, and so a first caller's wait.
	maxMissedDays = 30
)

// BoardSize is how many empires computers fill this board up to.
func (t *Tx) BoardSize() int { return t.Engine.Config.Game.ComputerEmpires.Or(usualBoardSize) }

// latestDay is the last day that can have begun: today, unless the season has ended.
func (t *Tx) latestDay() game.Day {
	if t.seasonIsOver() {
		return t.seasonEndDay() - 1
	}
	return game.DayOf(t.Now)
}

// dawnDue goes through missed days one by one where computers play them. The
// rules make up for any days that are passed over.
func (t *Tx) dawnDue() (time.Time, bool) {
	earliest := t.latestDay()
	if bot.CanPlay(t.Game.Rules) {
		earliest -= maxMissedDays - 1
	}
	return max(t.Game.Board.Day+1, earliest).Start(t.Now.Location()), true
}

// dawn begins the day of t.At.
func (t *Tx) dawn() error {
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
	if err := t.Record(bot.Dawn(state, t.BoardSize(), t.Dice, t.At)); err != nil {
		return err
	}
	t.BulletinsStale = true
	if t.Game.Board.Day < t.latestDay() {
		return nil
	}
	t.Info("a new day", slog.String("day", t.At.Format(time.DateOnly)))
	return t.chartLeaders()
}

func (t *Tx) chartLeaders() error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	leaders, err := t.Leaders(charted)
	if err != nil {
		return err
	}
	for _, row := range leaders {
		if err := t.DB.AddDayScore(data.DayScore{Day: t.Game.Board.Day, Node: row.Node, Name: row.Name,
			Score: row.Score}); err != nil {
			return err
		}
	}
	return nil
}
