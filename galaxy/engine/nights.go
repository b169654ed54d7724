package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
)

// Closer does the work of a day's close. The engine only says when; package closing says what.
type Closer interface {
	// Close closes the day that ends at Tx.At, before the next one dawns.
	Close(*Tx) error
	// Report tells the league's referee, once that day has dawned.
	Report(*Tx) error
}

// ClosesNights is false in a classic league, and under a coordinator on 1.0.0.
func (t *Tx) ClosesNights() bool {
	return t.Engine.Closer != nil && (!t.InLeague() || t.OnLeagueClock())
}

// AwaitsVerdict reports that the league's last night has closed, and no new season has been heard of.
func (t *Tx) AwaitsVerdict() bool {
	return t.OnLeagueClock() && t.Calendar().Over(game.DayOf(t.Now))
}

// EndDay returns the first day after the season, or 0 while that is not known.
func (t *Tx) EndDay() game.Day {
	if end, known := t.Calendar().End(); known {
		return game.DayOf(end)
	}
	return 0
}

// StandingsAreFinal reports that this board's have been frozen for the verdict.
func (t *Tx) StandingsAreFinal() bool {
	return t.AwaitsVerdict() && t.Game.League.Closing.Final == t.EndDay()
}

// OwnStandings returns this board's as the league is to see them. What arrives after the last close changes nothing.
func (t *Tx) OwnStandings() ([]game.Standing, error) {
	if t.StandingsAreFinal() {
		return t.DB.FinalStandings()
	}
	return t.DB.Standings()
}

// ForgetNights starts the nights afresh: in a new season, and on joining or leaving a league.
func (t *Tx) ForgetNights() error {
	c := &t.Game.League.Closing
	*c = data.Closing{Day: game.DayOf(t.Now), Era: t.Now.UnixMilli(), Lag: c.Lag, Referee: c.Referee}
	t.Game.League.Untold = data.Untold{}
	t.leaveFrontier((*game.Empire).LeaveFront)
	return errors.Join(t.DB.ClearNights(), t.DB.ClearFrontier())
}

// closeDue goes through missed days one by one, as dawnDue does, and never passes over the season's end.
func (t *Tx) closeDue() (time.Time, bool) {
	c, today, end := t.Game.League.Closing, game.DayOf(t.Now), t.EndDay()
	if !t.ClosesNights() {
		return time.Time{}, false
	}
	if c.Day > today { // the clock has been put back
		return t.Now, true
	}
	next := max(c.Day, min(t.Game.Board.Day, today)) + 1
	if end != 0 && today >= end && c.Final != end {
		next = min(max(next, end-maxMissedDays+1), end)
	} else {
		next = max(next, today-maxMissedDays+1)
	}
	// A league's last close can be taken back. A lone board's is its verdict.
	return next.Start(t.Now.Location()), t.InLeague() || end == 0 || next < end || t.seasonIsOver()
}

func (t *Tx) closeDay() error { return t.Engine.Closer.Close(t) }

func (t *Tx) reportDue() (time.Time, bool) {
	return t.Now, t.Game.League.Closing.Unsent && t.InLeague() && t.ClosesNights()
}

func (t *Tx) report() error { return t.Engine.Closer.Report(t) }

// HasFrontier reports whether the season has one, and this board can play it.
func (t *Tx) HasFrontier() bool {
	f := t.Game.Rules.Frontier
	return f != nil && t.ClosesNights() && t.InLeague() == (len(f.Chart.Nodes) > 0)
}

// leaveFrontier brings everything home from a map that the board no longer plays.
func (t *Tx) leaveFrontier(leave func(*game.Empire)) {
	t.Game.League.Frontier = data.FrontierBrief{}
	for _, e := range t.Empires.All() {
		leave(e)
	}
}

// Charted returns rules with a new map for their Frontier, if they have one. Nodes are a league's boards, in order.
// The map's seed is public, so it must not give the game's away.
func (t *Tx) Charted(rules *game.Rules, sides int, nodes []int) *game.Rules {
	if rules.Frontier == nil {
		return rules
	}
	charted, f := *rules, *rules.Frontier
	sum := sha256.Sum256(fmt.Appendf(nil, "chart %d %d %v", t.Game.Dice.Seed, t.Game.League.Season, nodes))
	f.Chart = game.Chart{Seed: binary.BigEndian.Uint64(sum[:]) >> 11, Sides: sides, Nodes: nodes} // any JSON reader can hold it
	charted.Frontier = &f
	return &charted
}

// ChartAlone is Charted for a lone board, which expects as many sides as it has had.
func (t *Tx) ChartAlone(rules *game.Rules) (*game.Rules, error) {
	had, err := t.DB.EmpiresOnFront()
	return t.Charted(rules, max(len(had), OwnComputers(t.Engine.Config).Count), nil), err
}
