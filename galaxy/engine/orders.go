package engine

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
)

// Turns are the settings that every board of a league must share.
type Turns struct{ PerDay, InProtection int64 }

func (t Turns) String() string {
	return fmt.Sprintf("%d turns a day and %d in protection", t.PerDay, t.InProtection)
}

// Check reports settings that cannot be played.
func (t Turns) Check() error {
	if t.PerDay < 1 || t.PerDay > config.MaxTurnsPerDay || t.InProtection < 0 {
		return fmt.Errorf("%v cannot be played: a day has 1 to %d turns, and protection 0 or more", t, config.MaxTurnsPerDay)
	}
	return nil
}

// Order is one order of the coordinator. A reset may bring a game id with it.
type Order struct {
	Add    *RosterEntry
	Remove int // a node
	Turns  *Turns
	GameID uint32
	Reset  bool
	// Verdict is the standings on which a Reset ends the season. Without it they are those last heard.
	Verdict []BoardStandings

	Written time.Time // set by the format
}

// CheckOrder reports why this board cannot give an order, if it cannot.
func (t *Tx) CheckOrder(o Order) error {
	switch seat := t.Format.Seat(); {
	case !seat.InLeague():
		return errNoLeague
	case !seat.Coordinates():
		return fmt.Errorf("only the coordinator, node %d, gives the league orders, and this board is node %d",
			seat.CoordinatorNode(), seat.Node)
	case t.Conflict() != nil && !o.Reset:
		return t.Conflict()
	case o.Add != nil && (o.Add.Node <= Coordinator || o.Add.Node > ibbs.MaxNode):
		return fmt.Errorf("node %d cannot be added: other boards are numbered 2 to %d", o.Add.Node, ibbs.MaxNode)
	case o.Add != nil && text.CleanLine(o.Add.Name, game.MaxBoardName) == "":
		return errors.New("the new board needs a name")
	case o.Turns != nil:
		return o.Turns.Check()
	case o.Add != nil, o.Reset:
		return nil
	case o.Remove != 0:
		if _, known, err := t.OtherBoard(o.Remove); known || err != nil {
			return err
		}
		return fmt.Errorf("node %d is not another board of this league; gd league status lists them", o.Remove)
	case o.GameID < 1 || o.GameID > MaxGameID:
		return fmt.Errorf("a game id is from 1 to %d", MaxGameID)
	}
	return nil
}

// ObeyOrder applies an order, on the coordinator's board as on any other.
func (t *Tx) ObeyOrder(o Order) error {
	switch {
	case o.Add != nil:
		return t.obeyRoster(o.Add.Node, o)
	case o.Remove != 0:
		return t.obeyRoster(o.Remove, o)
	case o.Turns != nil:
		return t.SetTurns(*o.Turns)
	case o.Reset:
		return t.obeyReset(o)
	}
	return t.SetGameID(o.GameID)
}

func (t *Tx) obeyRoster(node int, o Order) error {
	if node == t.Format.Seat().Node {
		if o.Add != nil {
			return t.DB.SetNeedScores(true)
		}
		t.Warn("the coordinator has removed this board from the league; set enabled = false under [league]")
		return t.Announce(game.Newsf(game.NewsLeagueLeft, "This galaxy has been removed from the league."))
	}
	if newest, err := t.DB.NoteOrder(node, o.Written, t.ClockHorizon()); err != nil || !newest {
		return err
	}
	board, known, err := t.OtherBoard(node)
	switch {
	case err != nil:
		return err
	case o.Add == nil && !known:
		return nil
	case o.Add == nil:
		return errors.Join(t.RemoveBoard(node), t.Announce(game.Newsf(game.NewsBoardLeft, "%s has left the league.", board.Name)))
	case known:
		return t.AddBoard(node, o.Add.Name)
	}
	joined := game.Newsf(game.NewsBoardJoined, "%s has joined the league.", BoardName(node, o.Add.Name))
	return errors.Join(t.AddBoard(node, o.Add.Name), t.Announce(joined))
}

// Turns returns the settings in force.
func (t *Tx) Turns() Turns {
	return Turns{PerDay: t.Game.Rules.TurnsPerDay, InProtection: t.Game.Rules.TurnsInProtection}
}

// SetTurns takes effect on protection at once, and on turns at the next dawn.
func (t *Tx) SetTurns(turns Turns) error {
	if turns == t.Turns() {
		return nil
	}
	was, rules := t.Game.Rules, *t.Game.Rules
	rules.TurnsPerDay, rules.TurnsInProtection = turns.PerDay, turns.InProtection
	t.Game.Rules = &rules
	t.Game.League.Oversight.MostTurnsPerDay = max(t.Game.League.Oversight.MostTurnsPerDay, was.TurnsPerDay)
	t.Empires.Records() // so that each is saved with its new standing
	t.Info("turn settings changed", slog.Int64("turns_per_day", turns.PerDay),
		slog.Int64("turns_in_protection", turns.InProtection))
	// Scores sent under the old settings may have been set aside.
	return errors.Join(t.DB.SetNeedScores(true), t.DB.RetryEarly(), t.tellOfRules(was))
}

// SetGameID changes the number that a classic league's packets must carry.
func (t *Tx) SetGameID(id uint32) error {
	if id == t.Game.League.GameID {
		return nil
	}
	t.Game.League.GameID = id
	t.Info("game id changed", slog.Uint64("game_id", uint64(id)))
	return errors.Join(t.DB.SetNeedScores(true), t.DB.RetryEarly())
}

// MaxGameID is the largest game id that the original program accepts.
const MaxGameID = math.MaxInt32
