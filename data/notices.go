package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// Dispatch is a notice in an empire's mailbox.
type Dispatch struct {
	game.Notice
	ID   int64
	At   time.Time
	Seen bool
}

// AddDispatch stores a dispatch and gives it its id.
func (t *Tx) AddDispatch(d *Dispatch) error {
	notice, err := encode(d.Notice)
	if err != nil {
		return err
	}
	d.ID, err = t.insert("INSERT INTO notices (empire_id, at, kind, seen, notice) VALUES (?, ?, ?, ?, ?)",
		d.To, d.At.Unix(), string(d.Kind), d.Seen, notice)
	return err
}

const selectDispatches = "SELECT id, empire_id, at, seen, notice FROM notices WHERE empire_id = ? "

func scanDispatch(r *sql.Rows, d *Dispatch) error {
	return r.Scan(&d.ID, &d.To, unixTime{&d.At}, &d.Seen, document[game.Notice]{&d.Notice})
}

// Dispatches returns an empire's newest dispatches, newest first.
func (t *Tx) Dispatches(empireID int64, limit int) ([]Dispatch, error) {
	return list(t, scanDispatch, selectDispatches+"ORDER BY id DESC LIMIT ?", empireID, limit)
}

// UnseenDispatches returns the oldest that the player has not seen, oldest first.
func (t *Tx) UnseenDispatches(empireID int64, limit int) ([]Dispatch, error) {
	return list(t, scanDispatch, selectDispatches+"AND NOT seen ORDER BY id LIMIT ?", empireID, limit)
}

// CountUnseen counts the dispatches that the player has not seen.
func (t *Tx) CountUnseen(empireID int64) (int64, error) {
	return t.number("SELECT count(*) FROM notices WHERE empire_id = ? AND NOT seen", empireID)
}

// MarkSeen records that an empire's ruler has seen one of its dispatches.
func (t *Tx) MarkSeen(empireID, id int64) error {
	return t.exec("UPDATE notices SET seen = 1 WHERE id = ? AND empire_id = ?", id, empireID)
}

// DeleteDispatch removes one of an empire's dispatches.
func (t *Tx) DeleteDispatch(empireID, id int64) error {
	return t.exec("DELETE FROM notices WHERE id = ? AND empire_id = ?", id, empireID)
}

// Headline is a line of the board's news.
type Headline struct {
	At   time.Time
	Text string
}

// AddNews stores a headline.
func (t *Tx) AddNews(h Headline) error {
	return t.exec("INSERT INTO news (at, text) VALUES (?, ?)", h.At.Unix(), h.Text)
}

// News returns the newest headlines, newest first.
func (t *Tx) News(limit int) ([]Headline, error) {
	return list(t, func(r *sql.Rows, h *Headline) error { return r.Scan(unixTime{&h.At}, &h.Text) },
		"SELECT at, text FROM news ORDER BY id DESC LIMIT ?", limit)
}
