package engine

import (
	"errors"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// OtherBoards returns the league's other boards.
func (t *Tx) OtherBoards() ([]data.OtherBoard, error) {
	if !t.rosterRead && t.InLeague() {
		var err error
		if t.roster, err = t.DB.Boards(); err != nil {
			return nil, err
		}
		t.rosterRead = true
	}
	return t.roster, nil
}

// OtherBoard finds another board of the league.
func (t *Tx) OtherBoard(node int) (data.OtherBoard, bool, error) {
	boards, err := t.OtherBoards()
	if at := slices.IndexFunc(boards, func(b data.OtherBoard) bool { return b.Node == node }); at >= 0 {
		return boards[at], true, nil
	}
	return data.OtherBoard{}, false, err
}

// RosterEntry is a board on the roster.
type RosterEntry struct {
	Node int
	Name string
}

// BoardName cleans a board's name, and makes one up for a board that has none.
func BoardName(node int, name string) string {
	name = text.CleanLine(name, game.MaxBoardName)
	if name != "" {
		return name
	}
	return "Node " + strconv.Itoa(node)
}

// AddBoard puts a board on the roster, or renames it.
func (t *Tx) AddBoard(node int, name string) error {
	name = BoardName(node, name)
	t.rosterRead, t.BulletinsStale = false, true
	t.Info("board added", slog.Int("node", node), slog.String("name", name))
	return errors.Join(t.DB.PutBoard(node, name), t.DB.RetryEarly())
}

// RemoveBoard also brings home the fleets that can get no answer from it.
func (t *Tx) RemoveBoard(node int) error {
	t.rosterRead, t.BulletinsStale = false, true
	t.Info("board removed", slog.Int("node", node))
	if err := t.DB.RemoveBoard(node, t.Now); err != nil {
		return err
	}
	return t.RecallFleets(func(f game.Fleet) bool { return f.Target.Node == node }, "That galaxy has left the league.")
}

// NoteHeardFrom notes a sign of life from a board whose clock may be ahead of ours.
func (t *Tx) NoteHeardFrom(node int, created time.Time) error {
	board, known, err := t.OtherBoard(node)
	if known && created.Unix() >= board.LastHeard.Unix() {
		err = t.compareClocks(created)
	}
	if err != nil {
		return err
	}
	if created.After(t.Now) {
		created = t.Now
	}
	for i := range t.roster {
		if b := &t.roster[i]; b.Node == node && created.Unix() > b.LastHeard.Unix() {
			b.LastHeard = created
			return t.DB.HeardFrom(node, created)
		}
	}
	return nil
}
