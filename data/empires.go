package data

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Empire is an empire with what the database knows about it.
type Empire struct {
	*game.Empire
	PlayerID int64 // 0 for a computer empire

	storedState    string
	storedPlayer   int64
	storedStanding game.Standing
}

const selectEmpires = "SELECT id, coalesce(player_id, 0), name, score, protected, computer, first_empire, state FROM empires "

// DamagedEmpire is an empire whose record cannot be read.
type DamagedEmpire struct {
	ID, PlayerID int64
	Name         string
}

func (d DamagedEmpire) Error() string {
	return fmt.Sprintf("the record of the empire %s is damaged, so it is out of play; run gd repair", d.Name)
}

// readEmpires returns the empires that a query's ending selects, sorted by whether they can be read.
func (t *Tx) readEmpires(ending string, args ...any) (readable []*Empire, damaged []DamagedEmpire, err error) {
	rows, err := list(t, func(r *sql.Rows, to **Empire) error {
		e := &Empire{Empire: &game.Empire{}}
		s := &e.storedStanding
		*to = e
		return r.Scan(&e.ID, &e.PlayerID, &s.Name, &s.Score, &s.Protected, &s.Computer, &s.FirstEmpire, &e.storedState)
	}, selectEmpires+ending, args...)
	for _, e := range rows {
		e.storedStanding.ID, e.storedPlayer = e.ID, e.PlayerID
		if kept := t.decoded.empires.take(e.ID, e.storedState); kept != nil {
			e.Empire, readable = kept, append(readable, e)
		} else if !decodeEmpire(e.storedState, e.Empire) {
			damaged = append(damaged, DamagedEmpire{e.ID, e.PlayerID, e.storedStanding.Name})
		} else {
			readable = append(readable, e)
		}
	}
	return readable, damaged, err
}

// decodeEmpire reports whether a record is one that the rules can work on.
func decodeEmpire(record string, e *game.Empire) bool {
	return json.Unmarshal([]byte(record), e) == nil && e.Name != "" &&
		!slices.ContainsFunc(e.Advances, func(position int) bool { return position < 0 })
}

// Empire returns the empire with an id, or nil. The error may be a DamagedEmpire.
func (t *Tx) Empire(id int64) (*Empire, error) {
	readable, damaged, err := t.readEmpires("WHERE id = ?", id)
	switch {
	case len(damaged) > 0:
		return nil, damaged[0]
	case len(readable) > 0:
		return readable[0], err
	}
	return nil, err
}

// EmpireNamed returns the id of the empire with a name in any letter case, or 0.
func (t *Tx) EmpireNamed(name string) (int64, error) {
	return t.number("SELECT id FROM empires WHERE name_key = ?", text.Fold(name))
}

// EmpireOf returns the id of a player's empire, or 0.
func (t *Tx) EmpireOf(playerID int64) (int64, error) {
	return t.number("SELECT id FROM empires WHERE player_id = ?", playerID)
}

// Empires returns every empire that can be read, in order of id.
func (t *Tx) Empires() ([]*Empire, error) {
	readable, _, err := t.readEmpires("ORDER BY id")
	return readable, err
}

// EmpiresWithFleets returns the ids of the empires that have forces away.
func (t *Tx) EmpiresWithFleets() ([]int64, error) {
	return list(t, func(r *sql.Rows, id *int64) error { return r.Scan(id) }, "SELECT id FROM empires WHERE fleets > 0 ORDER BY id")
}

// HumanEmpires counts the empires that callers rule.
func (t *Tx) HumanEmpires() (int64, error) {
	return t.number("SELECT count(*) FROM empires WHERE player_id IS NOT NULL")
}

// AddEmpire gives a new empire its id. SaveEmpire must follow.
func (t *Tx) AddEmpire(e *game.Empire) (*Empire, error) {
	var err error
	e.ID, err = t.insert("INSERT INTO empires (name, name_key, state) VALUES (?, ?, '{}')", e.Name, text.Fold(e.Name))
	return &Empire{Empire: e}, err
}

// SaveEmpire stores an empire if it has changed, and reports whether its
// public standing did.
func (t *Tx) SaveEmpire(e *Empire, s game.Standing) (newStanding bool, err error) {
	state, err := encode(e.Empire)
	t.decoded.empires.put(e.ID, state, e.Empire)
	if err != nil || state == e.storedState && e.PlayerID == e.storedPlayer && s == e.storedStanding {
		return false, err
	}
	// Naming an indexed column in an update rewrites its index, changed or not.
	if s.Name != e.storedStanding.Name || e.PlayerID != e.storedPlayer {
		if err := t.noteFormerName(e.ID); err != nil {
			return false, err
		}
		err := t.exec("UPDATE empires SET player_id = nullif(?, 0), name = ?, name_key = ? WHERE id = ?", e.PlayerID, e.Name,
			text.Fold(e.Name), e.ID)
		if err != nil {
			return false, err
		}
	}
	newStanding = s != e.storedStanding
	e.storedState, e.storedPlayer, e.storedStanding = state, e.PlayerID, s
	return newStanding, t.exec(`UPDATE empires SET score = ?, protected = ?, computer = ?, fleets = ?, on_front = ?, state = ?,
		first_empire = ?, revision = revision + 1 WHERE id = ?`,
		s.Score, s.Protected, s.Computer, len(e.Fleets), e.Front.TakesPart(), state, s.FirstEmpire, e.ID)
}

// Rank returns the place of a score among this board's empires, and their number.
func (t *Tx) Rank(score int64) (rank, of int64, err error) {
	row, _, err := first(t, func(r *sql.Rows, n *[2]int64) error { return r.Scan(&n[0], &n[1]) },
		"SELECT (SELECT count(*) FROM empires WHERE score > ?) + 1, (SELECT count(*) FROM empires)", score)
	return row[0], row[1], err
}

// Stamp changes whenever a player's empire or its mail does, there is something to tell them, or the Frontier stirs.
type Stamp struct{ Empire, Revision, LastNotice, LastAnnouncement, UntoldSeasons, Frontier int64 }

// Stamp is cheap enough for every open door to ask after every commit: one
// statement is its own transaction.
func (s *Store) Stamp(playerID int64) (Stamp, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return (&Tx{store: s}).Stamp(playerID)
}

// Stamp returns the stamp that goes with what the transaction reads.
func (t *Tx) Stamp(playerID int64) (Stamp, error) {
	stamp, _, err := first(t, func(r *sql.Rows, s *Stamp) error {
		return r.Scan(&s.Empire, &s.Revision, &s.LastNotice, &s.LastAnnouncement, &s.UntoldSeasons, &s.Frontier)
	}, `SELECT coalesce(e.id, 0), coalesce(e.revision, 0), (SELECT coalesce(max(id), 0) FROM notices WHERE empire_id = e.id),
		(SELECT coalesce(max(id), 0) FROM announcements), (SELECT count(*) FROM placings WHERE player_id = ?1 AND NOT told),
		(SELECT coalesce(max(revision), 0) FROM frontier_stamp)
		FROM (SELECT 1) LEFT JOIN empires e ON e.player_id = ?1`, playerID)
	return stamp, err
}

// ClearSeason removes every empire and all that was recorded about them.
func (t *Tx) ClearSeason() error {
	return t.script(insertFormerNames + `; DELETE FROM audit; DELETE FROM legacies; DELETE FROM boasts;
		DELETE FROM notices; DELETE FROM turn_scores; DELETE FROM empires; DELETE FROM day_scores; DELETE FROM news`)
}
