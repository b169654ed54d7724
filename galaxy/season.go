package galaxy

import (
	"errors"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// honours is how many of a season's empires enter the hall of fame.
const honours = 10

func (t *tx) nextSeason() error {
	if t.format.seat().Coordinates() {
		return t.format.order(Order{Reset: true})
	}
	if t.format.Traits().OwnsSeason {
		return errors.New(`a sealed league has one season, which only its coordinator ends; to play alone, run "gd league leave" first`)
	}
	return t.resetAsConfigured()
}

// seasonIsOver is never true on a league's other boards: they play on until
// the coordinator's order comes.
func (t *tx) seasonIsOver() bool {
	return t.game.Rules.Season.Over(t.game.Board.FirstDay, game.DayOf(t.now)) && (!t.inLeague() || t.coordinates() && t.format.CanSend())
}

// endSeason lets the computers play out the days on which nobody called.
func (t *tx) endSeason() error {
	lastDay := t.game.Board.FirstDay + game.Day(t.game.Rules.Season.Days) - 1
	if lastDay > t.game.Board.Day {
		if err := t.dawn(t.now.AddDate(0, 0, int(lastDay-game.DayOf(t.now)))); err != nil {
			return err
		}
	}
	return t.nextSeason()
}

func (t *tx) obeyReset(o Order) error {
	if err := t.resetAsConfigured(); err != nil {
		return err
	}
	league := &t.game.League
	league.ResetAt, league.Floor = o.Written.UTC(), max(league.Floor, o.Written.Unix()+1)
	if o.GameID != 0 {
		if err := t.setGameID(o.GameID); err != nil {
			return err
		}
	}
	return errors.Join(t.ClearLeagueScores(), t.RetryEarly())
}

// resetAsConfigured takes the next ruleset from gd.toml. A league's turn
// settings stay as its coordinator has them.
func (t *tx) resetAsConfigured() error {
	rules, err := newRules(t.g.config)
	if err != nil {
		return err
	}
	if t.inLeague() && t.conflict() == nil {
		rules.TurnsPerDay, rules.TurnsInProtection = t.turns().PerDay, t.turns().InProtection
	}
	return t.reset(rules)
}

// reset ends the season and starts one with the given rules.
func (t *tx) reset(rules *game.Rules) error {
	if err := t.backUpBeforeReset(rules); err != nil {
		return err
	}
	if err := t.saveEmpires(); err != nil {
		return err
	}
	table, err := t.table(t.inLeague())
	if err != nil {
		return err
	}
	var fame []Honour
	for _, row := range table[:min(len(table), honours)] {
		honour := Honour{Season: t.game.League.Season, Rank: row.Rank, Ended: t.now, Rules: t.game.Rules.Name,
			Empire: row.Name, BBS: row.BBS, Score: row.Score, Computer: row.Computer}
		if err := t.AddHonour(honour); err != nil {
			return err
		}
		fame = append(fame, honour)
	}
	ended := t.game.League.Season
	if err := t.startSeason(rules); err != nil {
		return err
	}
	return t.announceSeason(ended, fame)
}

func (t *tx) backUpBeforeReset(next *game.Rules) error {
	backup, err := t.g.store.Snapshot(data.BeforeReset, t.now)
	if err != nil {
		return storageError{err}
	}
	t.info("game reset", slog.String("backup", backup), slog.String("rules", next.Name))
	return nil
}

// announceSeason names the winner of the one that ended, if it had any empire.
func (t *tx) announceSeason(ended int64, fame []Honour) error {
	if len(fame) > 0 && fame[0].Season == ended {
		best := fame[0]
		if err := t.announce(best.Empire + " of " + best.BBS + " won the last season, with a score of " + text.Commas(best.Score) + "."); err != nil {
			return err
		}
	}
	return t.announce("A new season begins.")
}

func (t *tx) startSeason(rules *game.Rules) error {
	today := game.DayOf(t.now)
	t.game.Rules, t.game.Board = rules, game.Board{Day: today - 1, FirstDay: today}
	t.game.League.Season++
	t.game.League.ImportedAt = time.Time{}
	t.empires, t.edited = newEmpires(t.Tx), true
	if err := t.ClearSeason(); err != nil {
		return err
	}
	return t.dawn(t.now)
}
