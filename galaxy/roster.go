package galaxy

import (
	"errors"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"log/slog"
	"slices"
	"strconv"
	"time"
)

// boards returns the league's other boards.
func (t *tx) boards() ([]data.Board, error) {
	if !t.rosterRead && t.inLeague() {
		var err error
		if t.roster, err = t.Boards(); err != nil {
			return nil, err
		}
		t.rosterRead = true
	}
	return t.roster, nil
}

// board finds another board of the league.
func (t *tx) board(node int) (data.Board, bool, error) {
	boards, err := t.boards()
	if at := slices.IndexFunc(boards, func(b data.Board) bool { return b.Node == node }); at >= 0 {
		return boards[at], true, nil
	}
	return data.Board{}, false, err
}

// Member is a board on the roster.
type Member struct {
	Node int
	Name string
}

func boardName(node int, name string) string {
	if name = text.CleanLine(name, game.MaxBoardName); name != "" {
		return name
	}
	return "Node " + strconv.Itoa(node)
}

func (t *tx) addBoard(node int, name string) error {
	name = boardName(node, name)
	t.rosterRead, t.edited = false, true
	t.info("board added", slog.Int("node", node), slog.String("name", name))
	return errors.Join(t.PutBoard(node, name), t.RetryEarly())
}

// removeBoard also brings home the fleets that can get no answer from it.
func (t *tx) removeBoard(node int) error {
	t.rosterRead, t.edited = false, true
	t.info("board removed", slog.Int("node", node))
	if err := t.RemoveBoard(node, t.now); err != nil {
		return err
	}
	return t.recall(func(f game.Fleet) bool { return f.Target.Node == node }, "That galaxy has left the league.")
}

// heardFrom notes a sign of life from a board whose clock may be ahead of ours.
func (t *tx) heardFrom(node int, created time.Time) error {
	if created.After(t.now) {
		created = t.now
	}
	for i := range t.roster {
		if b := &t.roster[i]; b.Node == node && created.Unix() > b.LastHeard.Unix() {
			b.LastHeard = created
			return t.HeardFrom(node, created)
		}
	}
	return nil
}
