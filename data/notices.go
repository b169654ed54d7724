package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// StoredNotice is a notice in an empire's mailbox.
type StoredNotice struct {
	game.Notice
	ID   int64
	At   time.Time
	Seen bool
}

// AddNotice stores a notice and gives it its id. A letter from one whom the sysop has muted is withheld.
func (t *Tx) AddNotice(d *StoredNotice) error {
	notice, err := encode(d.Notice)
	if err != nil {
		return err
	}
	withheld := false
	if d.Kind == game.Mail {
		if withheld, err = t.withholds(d.From); err != nil {
			return err
		}
	}
	d.ID, err = t.insert("INSERT INTO notices (empire_id, at, kind, seen, notice, withheld) VALUES (?, ?, ?, ?, ?, ?)",
		d.To, d.At.Unix(), string(d.Kind), d.Seen, notice, withheld)
	return err
}

const selectNotices = "SELECT id, empire_id, at, seen, notice FROM notices WHERE empire_id = ? AND NOT withheld "

func scanNotice(r *sql.Rows, d *StoredNotice) error {
	return r.Scan(&d.ID, &d.To, unixTime{&d.At}, &d.Seen, document[game.Notice]{&d.Notice})
}

// Notice returns one of an empire's notices.
func (t *Tx) Notice(empireID, id int64) (d StoredNotice, found bool, err error) {
	return first(t, scanNotice, selectNotices+"AND id = ?", empireID, id)
}

// Notices returns an empire's newest notices, newest first.
func (t *Tx) Notices(empireID int64, limit int) ([]StoredNotice, error) {
	// SQLite would compile the statement again for each value of a bare LIMIT ?, and every screen asks this.
	return list(t, scanNotice, selectNotices+"ORDER BY id DESC LIMIT ? + 0", empireID, limit)
}

// Mailbox returns up to limit of an empire's letters and as many of its other notices,
// newest first. When there are more, the senders share the places equally, read and
// unread apart, so that nobody can push another's out. One left out unread is
// listed as its sender's newer ones are read.
func (t *Tx) Mailbox(empireID int64, limit int) ([]StoredNotice, error) {
	return list(t, scanNotice, `
		WITH by_sender AS (
			SELECT id, kind = 'mail' AS is_letter, row_number() OVER (
				PARTITION BY kind = 'mail', seen, notice ->> '$.from.node',
					coalesce(notice ->> '$.from.first_id', notice ->> '$.from.id', notice ->> '$.from.name')
				ORDER BY id DESC) AS age
			FROM notices WHERE empire_id = ?1 AND NOT withheld),
		placed AS (SELECT id, row_number() OVER (PARTITION BY is_letter ORDER BY age, id DESC) AS place FROM by_sender)
		SELECT id, empire_id, at, seen, notice FROM notices JOIN placed USING (id) WHERE place <= ?2 ORDER BY id DESC`,
		empireID, limit)
}

// UnseenNotices returns the oldest that the player has not seen, oldest first.
func (t *Tx) UnseenNotices(empireID int64, limit int) ([]StoredNotice, error) {
	return list(t, scanNotice, selectNotices+"AND NOT seen ORDER BY id LIMIT ?", empireID, limit)
}

// CountUnseen counts the notices that the player has not seen.
func (t *Tx) CountUnseen(empireID int64) (int64, error) {
	return t.number("SELECT count(*) FROM notices WHERE empire_id = ? AND NOT seen AND NOT withheld", empireID)
}

// MarkSeen records that an empire's ruler has seen one of its notices.
func (t *Tx) MarkSeen(empireID, id int64) error {
	return t.exec("UPDATE notices SET seen = 1 WHERE id = ? AND empire_id = ?", id, empireID)
}

// DeleteNotice removes one of an empire's notices.
func (t *Tx) DeleteNotice(empireID, id int64) error {
	return t.exec("DELETE FROM notices WHERE id = ? AND empire_id = ?", id, empireID)
}
