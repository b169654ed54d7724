package moderation

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/identity"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// AnyBoard, given as a node, looks for a name on every board. This board is 0, or its number in the league.
const AnyBoard = -1

// Muted is a ruler whose words no caller of this board is shown.
type Muted struct {
	Empire string // its latest known name
	Node   int    // 0 is this board
	Board  string
	Caller string // on this board
	Since  time.Time
	// ByNameOnly says that it cannot follow a change of name, because the league's packets give nothing else.
	ByNameOnly bool

	id       int64
	formerly string
}

// ruler is an empire, with its player if that is one of this board's.
type ruler struct {
	game.Ref
	playerID int64
}

// Mutes lists them, oldest first.
func (d Desk) Mutes() ([]Muted, error) { return engine.Query(d.Engine, listMutes) }

func listMutes(t *engine.Tx) (all []Muted, err error) {
	mutes, err := t.DB.Mutes()
	if err != nil || len(mutes) == 0 {
		return nil, err
	}
	rulers, err := knownRulers(t)
	names := map[int64]string{}
	for _, r := range slices.Backward(rulers) {
		m, failed := muteOf(t, r.Ref, r.playerID)
		names[m.ID], err = r.Name, errors.Join(err, failed)
	}
	for _, m := range mutes {
		listed, failed := describe(t, m)
		if name, known := names[m.ID]; known {
			listed.Empire = name
		}
		all, err = append(all, listed), errors.Join(err, failed)
	}
	return all, err
}

func describe(t *engine.Tx, m data.Mute) (Muted, error) {
	player, playerErr := t.DB.Player(m.PlayerID)
	board, err := boardName(t, m.Node)
	return Muted{Empire: m.Name, Node: m.Node, Board: board, Caller: player.Name(), Since: m.At, id: m.ID, formerly: m.Name,
		ByNameOnly: m.Node != 0 && t.Format.Traits().AddressesByName}, errors.Join(playerErr, err)
}

func boardName(t *engine.Tx, node int) (string, error) {
	if node == 0 {
		return t.Format.BoardName()
	}
	board, _, err := t.OtherBoard(node)
	return engine.BoardName(node, board.Name), err
}

func muteOf(t *engine.Tx, empire game.Ref, playerID int64) (data.Mute, error) {
	if playerID == 0 {
		return t.DB.MuteOn(empire)
	}
	mutes, err := t.DB.Mutes()
	if at := slices.IndexFunc(mutes, func(m data.Mute) bool { return m.PlayerID == playerID }); at >= 0 {
		return mutes[at], err
	}
	return data.Mute{}, err
}

// knownRulers lists the empires of the tables, and then those that have left letters or been reported, which may have ended.
func knownRulers(t *engine.Tx) (rulers []ruler, err error) {
	table, tableErr := t.ScoreTable(true)
	writers, writersErr := t.DB.LetterWriters()
	reports, err := t.DB.Reports()
	for _, row := range table {
		row.FirstID = row.FirstEmpire
		rulers = append(rulers, ruler{Ref: row.Ref})
	}
	for _, ref := range writers {
		rulers = append(rulers, ruler{Ref: ref})
	}
	for _, r := range slices.Backward(reports) {
		rulers = append(rulers, ruler{r.Author, r.PlayerID})
	}
	return rulers, errors.Join(tableErr, writersErr, err)
}

// pick finds the one thing with a name on a board. The very name comes before those that only look like it.
func pick[T any](t *engine.Tx, all []T, name string, node int, about func(T) (node int, names []string)) (found []T, err error) {
	if node == t.Format.Seat().Node {
		node = 0
	}
	for _, fits := range []func(string) bool{func(n string) bool { return text.Fold(n) == text.Fold(name) }, text.LooksOf(name).Like} {
		var boards []string
		for _, one := range all {
			at, names := about(one)
			if node != AnyBoard && at != node || !slices.ContainsFunc(names, fits) {
				continue
			}
			board, failed := boardName(t, at)
			if at == 0 {
				at = t.Format.Seat().Node
			}
			board, err = fmt.Sprintf("--node %d for %s of %s", at, names[0], board), errors.Join(err, failed)
			if !slices.Contains(boards, board) {
				found, boards = append(found, one), append(boards, board)
			}
		}
		if len(found) > 1 {
			return nil, fmt.Errorf("%q fits more than one empire; give its exact name, with %s", name, strings.Join(boards, ", or "))
		} else if len(found) == 1 {
			break
		}
	}
	return found, err
}

// Mute keeps an empire's words from every caller of this board. The name may also be that of one of this board's callers.
func (d Desk) Mute(name string, node int) (muted Muted, err error) {
	name = text.CleanLine(name, identity.MaxName)
	err = d.Engine.Update(func(t *engine.Tx) error {
		target, err := rulerCalled(t, name, node)
		if err == nil {
			muted, err = mute(t, target)
		}
		return err
	})
	return muted, err
}

func rulerCalled(t *engine.Tx, name string, node int) (ruler, error) {
	rulers, err := knownRulers(t)
	if err != nil {
		return ruler{}, err
	}
	found, err := pick(t, rulers, name, node, func(r ruler) (int, []string) { return r.Node, []string{r.Name} })
	if err != nil {
		return ruler{}, err
	} else if len(found) == 1 {
		return found[0], nil
	}
	if node <= 0 || node == t.Format.Seat().Node {
		player, err := identity.CalledOrAccount(t.DB, name)
		if e := t.Empires.OfPlayer(player.ID); err == nil && e != nil {
			return ruler{e.Ref(), player.ID}, nil
		} else if err != nil || player.ID != 0 {
			return ruler{game.Ref{Name: player.Name()}, player.ID}, err
		}
	}
	if node != AnyBoard {
		return ruler{}, fmt.Errorf(`no empire of node %d is called %q; "gd scores" shows them all`, node, name)
	}
	return ruler{}, fmt.Errorf(`no empire or caller is called %q; "gd scores" shows the empires`, name)
}

func mute(t *engine.Tx, target ruler) (Muted, error) {
	standing, _, err := t.DB.RemoteStanding(target.Ref)
	if err == nil && target.Local() && target.playerID == 0 {
		target.playerID, err = t.DB.PlayerBehind(target.Ref)
	}
	old, oldErr := muteOf(t, target.Ref, target.playerID)
	switch {
	case err != nil || oldErr != nil:
		return Muted{}, errors.Join(err, oldErr)
	case standing.Computer || target.Local() && isComputer(t, target.Ref):
		return Muted{}, fmt.Errorf("%s is a computer, whose words are the game's own", target.Name)
	case target.Local() && target.playerID == 0:
		return Muted{}, fmt.Errorf("%s has ended, and its ruler is no longer known; give the caller's alias", target.Name)
	case old.ID != 0:
		return describe(t, old)
	}
	m := data.Mute{At: t.Now, Node: target.Node, PlayerID: target.playerID, Name: target.Name}
	t.BulletinsStale = true
	t.Info("empire muted", slog.String("empire", m.Name), slog.Int("node", m.Node))
	if err := t.DB.AddMute(m, target.Ref); err != nil {
		return Muted{}, err
	}
	return describe(t, m)
}

// Unmute lifts the mute of an empire or a caller. The letters that it withheld appear.
func (d Desk) Unmute(name string, node int) (lifted Muted, err error) {
	name = text.CleanLine(name, identity.MaxName)
	err = d.Engine.Update(func(t *engine.Tx) error {
		all, err := listMutes(t)
		if err == nil {
			all, err = pick(t, all, name, node, func(m Muted) (int, []string) { return m.Node, []string{m.Empire, m.formerly, m.Caller} })
		}
		if err == nil && len(all) == 0 {
			all, err = muteOfAccount(t, name)
		}
		if err != nil {
			return err
		} else if len(all) == 0 {
			return fmt.Errorf(`%q is not muted; "gd mute" lists those who are`, name)
		}
		lifted, t.BulletinsStale = all[0], true
		t.Info("empire unmuted", slog.String("empire", lifted.Empire), slog.Int("node", lifted.Node))
		return t.DB.DeleteMute(lifted.id)
	})
	return lifted, err
}

// muteOfAccount returns the mute, if there is one, of the player who signs in by a name.
func muteOfAccount(t *engine.Tx, name string) ([]Muted, error) {
	account, err := t.DB.AccountNamed(name)
	if err != nil || account.Name == "" {
		return nil, err
	}
	m, err := muteOf(t, game.Ref{}, account.Player.ID)
	if err != nil || m.ID == 0 {
		return nil, err
	}
	muted, err := describe(t, m)
	return []Muted{muted}, err
}
