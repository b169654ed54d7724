package galaxy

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

func (t Turns) check() error {
	if t.PerDay < 1 || t.PerDay > config.MaxTurnsPerDay || t.InProtection < 0 {
		return fmt.Errorf("%v cannot be played: a day has 1 to %d turns, and protection 0 or more", t, config.MaxTurnsPerDay)
	}
	return nil
}

// Order is one order of the coordinator. A reset may bring a game id with it.
type Order struct {
	Add    *Member
	Remove int // a node
	Turns  *Turns
	GameID uint32
	Reset  bool

	Written time.Time // set by the format
}

func (t *tx) checkOrder(o Order) error {
	switch seat := t.format.seat(); {
	case !seat.InLeague():
		return errNoLeague
	case !seat.Coordinates():
		return fmt.Errorf("only the coordinator, node %d, gives the league orders, and this board is node %d", coordinator, seat.Node)
	case t.conflict() != nil && !o.Reset:
		return t.conflict()
	case o.Add != nil && (o.Add.Node <= coordinator || o.Add.Node > ibbs.MaxNode):
		return fmt.Errorf("node %d cannot be added: other boards are numbered 2 to %d", o.Add.Node, ibbs.MaxNode)
	case o.Add != nil && text.CleanLine(o.Add.Name, game.MaxBoardName) == "":
		return errors.New("the new board needs a name")
	case o.Turns != nil:
		return o.Turns.check()
	case o.Add != nil, o.Reset:
		return nil
	case o.Remove != 0:
		if _, known, err := t.board(o.Remove); known || err != nil {
			return err
		}
		return fmt.Errorf("node %d is not another board of this league; gd league status lists them", o.Remove)
	case o.GameID < 1 || o.GameID > maxGameID:
		return fmt.Errorf("a game id is from 1 to %d", maxGameID)
	}
	return nil
}

// obey applies an order, on the coordinator's board as on any other.
func (t *tx) obey(o Order) error {
	switch {
	case o.Add != nil:
		return t.obeyRoster(o.Add.Node, o)
	case o.Remove != 0:
		return t.obeyRoster(o.Remove, o)
	case o.Turns != nil:
		return t.setTurns(*o.Turns)
	case o.Reset:
		return t.obeyReset(o)
	}
	return t.setGameID(o.GameID)
}

func (t *tx) obeyRoster(node int, o Order) error {
	if node == t.format.seat().Node {
		if o.Add != nil {
			return t.SetNeedScores(true)
		}
		t.warn("the coordinator has removed this board from the league; set enabled = false under [league]")
		return t.announce("This galaxy has been removed from the league.")
	}
	if newest, err := t.NoteOrder(node, o.Written, t.horizon()); err != nil || !newest {
		return err
	}
	board, known, err := t.board(node)
	switch {
	case err != nil:
		return err
	case o.Add == nil && !known:
		return nil
	case o.Add == nil:
		return errors.Join(t.removeBoard(node), t.announce(board.Name+" has left the league."))
	case known:
		return t.addBoard(node, o.Add.Name)
	}
	return errors.Join(t.addBoard(node, o.Add.Name), t.announce(boardName(node, o.Add.Name)+" has joined the league."))
}

func (t *tx) turns() Turns {
	return Turns{PerDay: t.game.Rules.TurnsPerDay, InProtection: t.game.Rules.TurnsInProtection}
}

// setTurns takes effect on protection at once, and on turns at the next dawn.
func (t *tx) setTurns(turns Turns) error {
	if turns == t.turns() {
		return nil
	}
	rules := *t.game.Rules
	rules.TurnsPerDay, rules.TurnsInProtection = turns.PerDay, turns.InProtection
	t.game.Rules = &rules
	t.empires.records() // so that each is saved with its new standing
	t.info("turn settings changed", slog.Int64("turns_per_day", turns.PerDay), slog.Int64("turns_in_protection", turns.InProtection))
	// Scores sent under the old settings may have been set aside.
	return errors.Join(t.SetNeedScores(true), t.RetryEarly())
}

func (t *tx) setGameID(id uint32) error {
	if id == t.game.League.GameID {
		return nil
	}
	t.game.League.GameID = id
	t.info("game id changed", slog.Uint64("game_id", uint64(id)))
	return errors.Join(t.SetNeedScores(true), t.RetryEarly())
}

// maxGameID is the largest game id that the original program accepts.
const maxGameID = math.MaxInt32
