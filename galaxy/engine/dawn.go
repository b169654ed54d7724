package engine

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

const (
	// charted is how many of the league's leaders are recorded each day.
	charted = 20
	// usualBoardSize is how many empires computers fill a board up to.
	usualBoardSize = 6
	// usualLeagueComputers is how many each board of a sealed league has.
	usualLeagueComputers = 4
	// maxMissedDays bounds the missed days that computers play, and so a first caller's wait.
	maxMissedDays = 30
)

// OwnComputers is the setting of a board that no league tells otherwise.
func OwnComputers(cfg *config.Config) game.Computers {
	return game.Computers{Count: cfg.Game.ComputerEmpires.Or(usualBoardSize)}
}

// LeagueComputers is what a coordinator's gd.toml asks of every board in a new season.
func LeagueComputers(cfg *config.Config) game.Computers {
	return game.Computers{Count: cfg.Game.ComputerEmpires.Or(usualLeagueComputers), Stay: true}
}

// HasComputers reports whether the rules in force can be played by computers.
func (t *Tx) HasComputers() bool { return bot.CanPlay(t.Game.Rules) }

// BoardSize is how many empires computers fill this board up to.
func (t *Tx) BoardSize() int {
	computers := OwnComputers(t.Engine.Config)
	if t.OnLeagueClock() {
		computers = t.Game.League.Shared.Computers
	}
	size := computers.Count
	if computers.Stay && t.HasComputers() {
		for _, e := range t.Empires.All() {
			if e.Computer == "" {
				size++
			}
		}
	}
	return size
}

// latestDay is the last playing day that can have begun: today's, unless the season has ended.
func (t *Tx) latestDay() int64 {
	calendar, today := t.Calendar(), game.DayOf(t.Now)
	if calendar.Over(today) && (t.OnLeagueClock() || t.seasonIsOver()) {
		return calendar.Days
	}
	return calendar.Count(today)
}

// dawnDue goes through missed days one by one where computers play them. The rules make up
// for any days that are passed over. With no day to begin, it names the next change of date.
func (t *Tx) dawnDue() (time.Time, bool) {
	latest := t.latestDay()
	earliest := latest
	if t.HasComputers() {
		earliest -= maxMissedDays - 1
	}
	day := max(t.State().SeasonDay()+min(t.Game.Board.DaysAhead, 0)+1, earliest)
	date, known := t.Calendar().DateOf(day)
	if !known || day > latest {
		date = game.DayOf(t.Now) + 1
	}
	return date.Start(t.Now.Location()), true
}

// dawn begins the day of t.At. It gives the playing days so far, less those already given.
func (t *Tx) dawn() error {
	state, date := t.State(), game.DayOf(t.At)
	owed := t.Calendar().Count(date) - state.SeasonDay() - state.Board.DaysAhead
	state.SkipDays(date - game.Day(max(owed, 0)) - state.Board.Day)
	state.Board.DaysAhead = max(-owed, 0)
	if owed < 1 {
		return nil
	}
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
	titles, err := t.Heralds().Dawn()
	if err = errors.Join(err, t.Record(titles)); err != nil {
		return err
	}
	t.BulletinsStale = true
	if state.SeasonDay() < t.latestDay() {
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
