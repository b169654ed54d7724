package data

import (
	"database/sql"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// DeleteEmpire removes an empire with its mail and history. Its player keeps its
// legacy until the season ends.
func (t *Tx) DeleteEmpire(e *game.Empire) error {
	legacy, err := encode(e.Legacy())
	if err != nil {
		return err
	}
	err = t.exec(`INSERT OR REPLACE INTO legacies (player_id, legacy)
		SELECT player_id, ? FROM empires WHERE id = ? AND player_id IS NOT NULL`, legacy, e.ID)
	if err != nil {
		return err
	}
	if err := t.noteFormerName(e.ID); err != nil {
		return err
	}
	return t.exec("DELETE FROM empires WHERE id = ?", e.ID)
}

// Legacy returns what a player's last empire of this season left, or nil.
func (t *Tx) Legacy(playerID int64) (*game.Legacy, error) {
	legacy, found, err := first(t, func(r *sql.Rows, l *game.Legacy) error { return r.Scan(document[game.Legacy]{l}) },
		"SELECT legacy FROM legacies WHERE player_id = ?", playerID)
	if !found {
		return nil, err
	}
	return &legacy, err
}

const insertFormerNames = `INSERT OR IGNORE INTO former_names (name_key, player_id)
	SELECT name_key, player_id FROM empires WHERE player_id IS NOT NULL`

// noteFormerName records the empire's stored name and player, before either changes.
func (t *Tx) noteFormerName(empireID int64) error {
	return t.exec(insertFormerNames+" AND id = ?", empireID)
}

// NameUsedByAnother reports whether some other player once had an empire of that name.
func (t *Tx) NameUsedByAnother(name string, playerID int64) (bool, error) {
	n, err := t.number("SELECT count(*) FROM former_names WHERE name_key = ? AND player_id != ?", text.Fold(name), playerID)
	return n > 0, err
}
