package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// StoredNews is a line of the board's news. Ids rise in the order of storing.
type StoredNews struct {
	game.News
	ID int64
	At time.Time
}

// newsParties is the document in the parties column.
type newsParties struct {
	Actor  game.Party `json:"actor,omitzero"`
	Target game.Party `json:"target,omitzero"`
	Size   int64      `json:"size,omitempty"`
}

// AddNews stores a line of news under the time at which it happened.
func (t *Tx) AddNews(n game.News, at time.Time) error {
	parties, err := encode(newsParties{n.Actor, n.Target, n.Size})
	if err != nil {
		return err
	}
	return t.exec("INSERT INTO news (at, text, kind, node, parties) VALUES (?, ?, ?, ?, ?)",
		at.Unix(), n.Text, string(n.Kind), n.Node, parties)
}

func scanNews(r *sql.Rows, n *StoredNews) error {
	var parties newsParties
	err := r.Scan(&n.ID, unixTime{&n.At}, &n.Text, &n.Kind, &n.Node, document[newsParties]{&parties})
	n.Actor, n.Target, n.Size = parties.Actor, parties.Target, parties.Size
	return unlessUnreadable(err) // its words are still good
}

// News returns the latest news, newest first.
func (t *Tx) News(limit int) ([]StoredNews, error) {
	return list(t, scanNews, "SELECT id, at, text, kind, node, parties FROM news ORDER BY id DESC LIMIT ?", limit)
}

// NewsAfter is News, less all that happened up to a time.
func (t *Tx) NewsAfter(at time.Time, limit int) ([]StoredNews, error) {
	return list(t, scanNews, "SELECT id, at, text, kind, node, parties FROM news WHERE at > ? ORDER BY id DESC LIMIT ?", at.Unix(), limit)
}
