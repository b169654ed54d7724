package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// announcementsKept bounds what a caller has to read after a long absence.
const announcementsKept = 30

// Announcement is something that every caller is told. Ids rise in the order of storing.
type Announcement struct {
	ID   int64
	At   time.Time
	Kind game.NewsKind
	Text string
}

// AddAnnouncement stores one, and drops the oldest when there are too many.
func (t *Tx) AddAnnouncement(a Announcement) error {
	id, err := t.insert("INSERT INTO announcements (at, kind, text) VALUES (?, ?, ?)", a.At.Unix(), string(a.Kind), a.Text)
	if err != nil {
		return err
	}
	return t.exec("DELETE FROM announcements WHERE id <= ?", id-announcementsKept)
}

// AnnouncementsAfter returns those that follow an id, oldest first.
func (t *Tx) AnnouncementsAfter(id int64) ([]Announcement, error) {
	return list(t, func(r *sql.Rows, a *Announcement) error { return r.Scan(&a.ID, unixTime{&a.At}, &a.Kind, &a.Text) },
		"SELECT id, at, kind, text FROM announcements WHERE id > ? ORDER BY id", id)
}

// LastAnnouncementBefore returns the id of the last that was made before a time, or 0.
func (t *Tx) LastAnnouncementBefore(at time.Time) (int64, error) {
	return t.number("SELECT coalesce(max(id), 0) FROM announcements WHERE at < ?", at.Unix())
}

// Heard returns the id of the last announcement that a player has read.
func (t *Tx) Heard(playerID int64) (int64, error) {
	return t.number("SELECT heard FROM players WHERE id = ?", playerID)
}

// MarkHeard records that a player has read the announcements up to an id.
func (t *Tx) MarkHeard(playerID, id int64) error {
	return t.exec("UPDATE players SET heard = max(heard, ?) WHERE id = ?", id, playerID)
}
