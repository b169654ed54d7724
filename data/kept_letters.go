package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// KeptLetter waits for the next empire of a player whose last ended with its season.
type KeptLetter struct {
	From game.Ref
	game.Letter
}

// KeepMail keeps the players' letters as a season ends, except those of this board's computers.
// Those that have been read are kept only so that a second copy is known.
func (t *Tx) KeepMail() error {
	return t.exec(`INSERT OR IGNORE INTO kept_letters (player_id, at, from_node, from_id, from_name, text, handed)
		SELECT * FROM (
			SELECT player_id, at, ifnull(notice ->> '$.from.node', 0) AS node, ifnull(notice ->> '$.from.id', 0) AS writer,
				notice ->> '$.from.name', notice ->> '$.text', seen
			FROM notices JOIN empires ON empires.id = empire_id WHERE kind = ? AND player_id AND json_valid(notice)
			ORDER BY seen, notices.id)
		WHERE node != 0 OR writer NOT IN (SELECT id FROM empires WHERE computer)`, string(game.Mail))
}

// KeepLetter keeps a letter for a player, unless they have had the same one.
func (t *Tx) KeepLetter(playerID int64, l KeptLetter, at time.Time) error {
	return t.exec(`INSERT OR IGNORE INTO kept_letters (player_id, at, from_node, from_id, from_name, text, returned)
		VALUES (?, ?, ?, ?, ?, ?, ?)`, playerID, at.Unix(), l.From.Node, l.From.ID, l.From.Name, l.Text, l.Returned)
}

// TakeKeptLetters returns those that wait for a player, oldest first, and marks them as handed over.
func (t *Tx) TakeKeptLetters(playerID int64) ([]KeptLetter, error) {
	letters, err := list(t, func(r *sql.Rows, l *KeptLetter) error {
		return r.Scan(&l.From.Node, &l.From.ID, &l.From.Name, &l.Text, &l.Returned)
	}, "SELECT from_node, from_id, from_name, text, returned FROM kept_letters WHERE player_id = ? AND NOT handed ORDER BY id", playerID)
	if err != nil || len(letters) == 0 {
		return nil, err
	}
	return letters, t.exec("UPDATE kept_letters SET handed = 1 WHERE player_id = ?", playerID)
}

// FormerRuler returns the player whose empire this was as a season ended, or 0. A name alone is
// looked for only in the last season.
func (t *Tx) FormerRuler(empire game.Ref) (playerID int64, err error) {
	if empire.ID != 0 {
		return t.number("SELECT player_id FROM placings WHERE empire_id = ?", empire.ID)
	}
	return t.number(`SELECT player_id FROM placings WHERE empire_id != 0 AND empire = ? COLLATE NOCASE
		AND (league, season) = (SELECT league, season FROM placings ORDER BY id DESC LIMIT 1)`, empire.Name)
}
