package data

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Mute keeps one ruler's words from every caller of this board.
type Mute struct {
	ID       int64
	At       time.Time
	Node     int   // 0 is this board
	PlayerID int64 // on this board
	Name     string
}

// Mutes returns the sysop's, oldest first.
func (t *Tx) Mutes() ([]Mute, error) {
	return list(t, func(r *sql.Rows, m *Mute) error { return r.Scan(&m.ID, unixTime{&m.At}, &m.Node, &m.PlayerID, &m.Name) },
		"SELECT id, at, node, player_id, name FROM mutes ORDER BY id")
}

// PlayerMuted reports whether the sysop has muted a player of this board.
func (t *Tx) PlayerMuted(playerID int64) (bool, error) {
	n, err := t.number("SELECT count(*) FROM mutes WHERE node = 0 AND player_id = ?", playerID)
	return n > 0, err
}

// MuteOn returns the mute that covers an empire, or one whose ID is 0. Another board's is known by any
// id that its ruler has had, or else by its name, which is all that a classic packet or a new season leaves.
func (t *Tx) MuteOn(empire game.Ref) (Mute, error) {
	mutes, err := t.Mutes()
	mutes = slices.DeleteFunc(mutes, func(m Mute) bool { return m.Node != empire.Node })
	if err != nil || len(mutes) == 0 {
		return Mute{}, err
	}
	var at int
	if empire.Local() {
		var player int64
		player, err = t.PlayerBehind(empire)
		at = slices.IndexFunc(mutes, func(m Mute) bool { return m.PlayerID == player })
	} else {
		var id int64
		id, err = t.number("SELECT id FROM mutes JOIN muted_empires ON id = mute_id WHERE node = ? AND empire_id IN (?, ?)",
			empire.Node, empire.ID, empire.FirstID)
		at = slices.IndexFunc(mutes, func(m Mute) bool { return m.ID == id || id == 0 && text.Alike(m.Name, empire.Name) })
	}
	if at < 0 {
		return Mute{}, err
	}
	return mutes[at], err
}

// PlayerBehind returns the player who rules or ruled one of this board's empires, or 0.
func (t *Tx) PlayerBehind(empire game.Ref) (playerID int64, err error) {
	return t.number(`SELECT player_id FROM empires WHERE id = ?1 AND player_id
		UNION ALL SELECT player_id FROM placings WHERE empire_id = ?1 AND ?1 != 0
		UNION ALL SELECT player_id FROM legacies WHERE iif(json_valid(legacy), legacy ->> '$.origin.first_id', NULL) = ?2
		LIMIT 1`, empire.ID, cmp.Or(empire.FirstID, empire.ID))
}

// AddMute stores a mute of an empire, and withholds the letters that it has sent.
func (t *Tx) AddMute(m Mute, empire game.Ref) error {
	id, err := t.insert("INSERT INTO mutes (at, node, player_id, name) VALUES (?, ?, ?, ?)", m.At.Unix(), m.Node, m.PlayerID, m.Name)
	if err != nil {
		return err
	}
	return errors.Join(t.noteMutedIDs(id, empire), t.sortLetters())
}

// DeleteMute lifts one, and gives back the letters that it withheld.
func (t *Tx) DeleteMute(id int64) error {
	return errors.Join(t.exec("DELETE FROM mutes WHERE id = ?", id), t.sortLetters())
}

// FollowMutedNames gives each mute of another board's empire the name that the tables now have for it.
func (t *Tx) FollowMutedNames() error {
	return t.exec(`UPDATE mutes SET name = coalesce((SELECT s.name FROM remote_scores s JOIN muted_empires m
		ON m.empire_id IN (s.empire_id, s.first_empire) WHERE mute_id = mutes.id AND s.node = mutes.node ORDER BY s.empire_id DESC), name)`)
}

// ForgetMutedIDs leaves a board's mutes only their names, because another board may get its number.
func (t *Tx) ForgetMutedIDs(node int) error {
	return errors.Join(t.FollowMutedNames(),
		t.exec("DELETE FROM muted_empires WHERE mute_id IN (SELECT id FROM mutes WHERE node = ?)", node))
}

func (t *Tx) noteMutedIDs(muteID int64, empire game.Ref) error {
	if empire.Local() {
		return nil
	}
	return t.exec("INSERT OR IGNORE INTO muted_empires SELECT ?, column1 FROM (VALUES (?), (?)) WHERE column1 != 0",
		muteID, empire.ID, empire.FirstID)
}

// withholds reports whether a writer is muted. The mute then follows the ids that their letter gives.
func (t *Tx) withholds(writer game.Ref) (bool, error) {
	if err := t.FollowMutedNames(); err != nil { // or whoever took up a name that was left would be muted
		return false, err
	}
	m, err := t.MuteOn(writer)
	if err != nil || m.ID == 0 {
		return false, err
	}
	return true, t.noteMutedIDs(m.ID, writer)
}

// LetterWriters returns the writers of the letters in all mailboxes, the latest first.
func (t *Tx) LetterWriters() ([]game.Ref, error) {
	return list(t, func(r *sql.Rows, from *game.Ref) error { return r.Scan(document[game.Ref]{from}) },
		`SELECT iif(json_valid(notice), notice -> '$.from', NULL) AS writer FROM notices
		WHERE kind = 'mail' AND writer IS NOT NULL GROUP BY writer ORDER BY max(id) DESC`)
}

// sortLetters decides afresh which letters are withheld.
func (t *Tx) sortLetters() error {
	writers, err := t.LetterWriters()
	if err = errors.Join(err, t.exec("UPDATE notices SET withheld = 0 WHERE withheld")); err != nil {
		return err
	}
	for _, writer := range writers { // a later empire's letter names the first
		if _, err := t.withholds(writer); err != nil {
			return err
		}
	}
	for _, writer := range writers {
		m, err := t.MuteOn(writer)
		if err == nil && m.ID != 0 {
			err = t.exec(`UPDATE notices SET withheld = 1 WHERE kind = 'mail' AND iif(json_valid(notice),
				(ifnull(notice ->> '$.from.node', 0), ifnull(notice ->> '$.from.id', 0), ifnull(notice ->> '$.from.name', '')) = (?, ?, ?), 0)`,
				writer.Node, writer.ID, writer.Name)
		}
		if err != nil {
			return err
		}
	}
	return t.exec("UPDATE empires SET revision = revision + 1") // so that open doors look again
}
