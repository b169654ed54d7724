package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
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
	// quietAtMidnight is how long before and after a change of date no computer plays.
	quietAtMidnight = time.Hour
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

// dawn begins the day of t.At, on which each computer will play at its own hour.
func (t *Tx) dawn() error {
	return t.beginDay(func(s *game.State) game.Effects { return bot.BeginDay(s, t.BoardSize(), t.hourOf, t.Dice, t.At) })
}

// firstDawn begins a season. Its computers play at once, so that the first caller does not find them all alike.
func (t *Tx) firstDawn() error {
	return t.beginDay(func(s *game.State) game.Effects { return bot.Dawn(s, t.BoardSize(), t.Dice, t.At) })
}

// beginDay gives the playing days so far, less those already given.
func (t *Tx) beginDay(begin func(*game.State) game.Effects) error {
	state, date := t.State(), game.DayOf(t.At)
	owed := t.Calendar().Count(date) - state.SeasonDay() - state.Board.DaysAhead
	if err := t.chartIdleDays(date); err != nil {
		return err
	}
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
	if err := t.Record(begin(state)); err != nil {
		return err
	}
	titles, err := t.Heralds().Dawn()
	if err = errors.Join(err, t.Record(titles)); err != nil {
		return err
	}
	t.BulletinsStale = true
	if state.SeasonDay() >= t.latestDay() {
		t.Info("a new day", slog.String("day", t.At.Format(time.DateOnly)))
	}
	return t.chartLeaders(t.Game.Board.Day, t.At)
}

// hourOf is when a computer plays the board's day. It comes from the game's secret seed, so that no caller can foretell it.
func (t *Tx) hourOf(id int64) time.Time {
	day, zone := t.Game.Board.Day, t.Now.Location()
	first, last := day.Start(zone).Add(quietAtMidnight), (day + 1).Start(zone).Add(-quietAtMidnight)
	sum := sha256.Sum256(fmt.Appendf(nil, "hour %d %d %d %d", t.Game.Dice.Seed, t.Game.League.Season,
		t.Calendar().Count(day), id))
	minutes := max(last.Sub(first)/time.Minute, 1) // a zone may skip a date
	return first.Add(time.Duration(binary.BigEndian.Uint32(sum[:])) % minutes * time.Minute)
}

// computerDue is the next computer's hour. A change of clock or calendar may end the day sooner, and it then plays first.
func (t *Tx) computerDue() (time.Time, bool) {
	if len(t.Game.Board.Unplayed) == 0 {
		return time.Time{}, false
	}
	at := t.hourOf(t.Game.Board.Unplayed[0])
	if dawn, _ := t.dawnDue(); dawn.Before(at) {
		at = dawn
	}
	if closes, pending := t.closeDue(); pending && closes.Before(at) {
		at = closes
	}
	return at, true
}

// playComputers has each computer whose hour has come play its day.
func (t *Tx) playComputers() error {
	for at, pending := t.computerDue(); pending && !at.After(t.At); at, pending = t.computerDue() {
		if err := t.recordQuietly(func() game.Effects { return bot.PlayNext(t.State(), t.Dice, t.At) }); err != nil {
			return err
		}
	}
	return nil
}

// chartIdleDays records the first and the last of any playing days that are passed over before a date.
// Nothing ran on them, so the chart can show that the scores stood still.
func (t *Tx) chartIdleDays(date game.Day) error {
	first, last := max(t.State().SeasonDay(), 0)+1, t.Calendar().Count(date)-1
	if first > last {
		return nil
	}
	for _, idle := range []int64{first, last} {
		day, _ := t.Calendar().DateOf(idle) // it has passed, so it is known
		if err := t.chartLeaders(day, day.Start(t.Now.Location())); err != nil {
			return err
		}
	}
	return nil
}

// chartLeaders records a day's leaders at a moment. Another board's scores are only as fresh as its last packet.
func (t *Tx) chartLeaders(day game.Day, at time.Time) error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	leaders, leadersErr := t.Leaders(charted)
	boards, err := t.OtherBoards()
	if err = errors.Join(leadersErr, err); err != nil {
		return err
	}
	heard := map[int]time.Time{}
	for _, b := range boards {
		heard[b.Node] = b.LastHeard
	}
	for _, row := range leaders {
		known := at
		if last := heard[row.Node]; !last.IsZero() && last.Before(at) {
			known = last
		}
		if err := t.DB.AddDayScore(data.DayScore{Day: day, Node: row.Node, Name: row.Name, Score: row.Score, ID: row.ID,
			Offset: known.Sub(day.Start(t.Now.Location()))}); err != nil {
			return err
		}
	}
	return nil
}
