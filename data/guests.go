package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game/text"
)

// Guest is another BBS that may send callers.
type Guest struct {
	Tag     string
	Added   time.Time
	Callers int
}

// Guests returns every guest, in order of tag.
func (t *Tx) Guests() ([]Guest, error) {
	return list(t, func(r *sql.Rows, g *Guest) error { return r.Scan(&g.Tag, unixTime{&g.Added}, &g.Callers) },
		"SELECT tag, added, (SELECT count(*) FROM guest_callers WHERE tag = guests.tag) FROM guests ORDER BY tag")
}

// AddGuest stores a guest, unless its tag is taken.
func (t *Tx) AddGuest(tag, digest string, now time.Time) (added bool, err error) {
	n, err := t.changed("INSERT OR IGNORE INTO guests VALUES (?, ?, ?)", tag, digest, now.Unix())
	return n > 0, err
}

// RemoveGuest deletes a guest, and keeps its callers.
func (t *Tx) RemoveGuest(tag string) (removed bool, err error) {
	n, err := t.changed("DELETE FROM guests WHERE tag = ?", tag)
	return n > 0, err
}

// GuestWithSecret returns the tag of the guest whose secret has a digest, or "".
func (t *Tx) GuestWithSecret(digest string) (string, error) {
	tag, _, err := first(t, func(r *sql.Rows, tag *string) error { return r.Scan(tag) },
		"SELECT tag FROM guests WHERE digest = ?", digest)
	return tag, err
}

// GuestCaller returns the id of the player whom a guest knows by a name, or 0.
func (t *Tx) GuestCaller(tag, name string) (int64, error) {
	return t.number("SELECT player_id FROM guest_callers WHERE tag = ? AND name_key = ?", tag, text.Fold(name))
}

// AddGuestCaller records which player a guest's caller is.
func (t *Tx) AddGuestCaller(tag, name string, playerID int64) error {
	return t.exec("INSERT INTO guest_callers VALUES (?, ?, ?)", tag, text.Fold(name), playerID)
}
