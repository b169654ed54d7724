package data

import (
	"database/sql"
	"errors"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Post is a line on the war room's wall.
type Post struct {
	ID       int64
	At       time.Time
	PlayerID int64
	From     game.Ref
	Text     string
}

// AddPost stores a post, and keeps only the newest.
func (t *Tx) AddPost(p Post, kept int) error {
	return errors.Join(t.exec("INSERT INTO frontier_posts (at, player_id, empire_id, first_id, name, text) VALUES (?, ?, ?, ?, ?, ?)",
		p.At.Unix(), p.PlayerID, p.From.ID, p.From.FirstID, p.From.Name, p.Text),
		t.exec("DELETE FROM frontier_posts WHERE id NOT IN (SELECT id FROM frontier_posts ORDER BY id DESC LIMIT ?)", kept))
}

// Posts returns the wall, newest first.
func (t *Tx) Posts() ([]Post, error) {
	return list(t, func(r *sql.Rows, p *Post) error {
		return r.Scan(&p.ID, unixTime{&p.At}, &p.PlayerID, &p.From.ID, &p.From.FirstID, &p.From.Name, &p.Text)
	}, "SELECT id, at, player_id, empire_id, first_id, name, text FROM frontier_posts ORDER BY id DESC")
}

// Vote is one ruler's for a commander.
type Vote struct{ By, For int64 }

// Votes returns those that have been cast, by empires that still exist.
func (t *Tx) Votes() ([]Vote, error) {
	return list(t, func(r *sql.Rows, v *Vote) error { return r.Scan(&v.By, &v.For) },
		"SELECT empire_id, vote FROM frontier_rulers WHERE vote != 0 ORDER BY empire_id")
}

// SaveVote replaces a ruler's vote. One for 0 takes it back.
func (t *Tx) SaveVote(v Vote) error {
	return errors.Join(t.MarkNightsSeen(v.By, 0), t.exec("UPDATE frontier_rulers SET vote = ? WHERE empire_id = ?", v.For, v.By))
}

// Pin is a side's target, and the empire that set it.
type Pin struct {
	By     int64
	System int
	Words  string
	Day    int64 // of the season
}

// Pin returns a side's, or the zero value.
func (t *Tx) Pin(side frontier.SideID) (Pin, error) {
	pin, _, err := first(t, func(r *sql.Rows, p *Pin) error { return r.Scan(&p.By, &p.System, &p.Words, &p.Day) },
		"SELECT empire_id, system, words, day FROM frontier_pins WHERE side = ?", int64(side))
	return pin, err
}

// SavePin replaces a side's.
func (t *Tx) SavePin(side frontier.SideID, p Pin) error {
	return t.exec("INSERT OR REPLACE INTO frontier_pins VALUES (?, ?, ?, ?, ?)", int64(side), p.By, p.System, p.Words, p.Day)
}
