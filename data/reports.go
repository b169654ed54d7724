package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

// WordsKind says where reported words were read. The values are stored and travel in packets.
type WordsKind string

// The kinds of words that can be reported.
const (
	InLetter WordsKind = "letter"
	InBoast  WordsKind = "boast"
	InPost   WordsKind = "wall post"
	InRally  WordsKind = "rallying call"
)

// Words is a copy of something that a ruler wrote.
type Words struct {
	Kind    WordsKind `json:"kind"`
	Author  game.Ref  `json:"author"`
	Written time.Time `json:"written,omitzero"` // zero if not known
	Text    string    `json:"text"`
	// PlayerID is the author's, if they are a known player of this board.
	PlayerID int64 `json:"player_id,omitempty"`
}

// Reporter is a caller of this board who has reported some words.
type Reporter struct {
	PlayerID int64     `json:"player_id"`
	Name     string    `json:"name"`
	At       time.Time `json:"at"`
}

// Referral is how a report came from another board's sysop.
type Referral struct {
	Node    int    `json:"node"`
	Board   string `json:"board"`
	Token   int64  `json:"token"` // the sender's name for it, so that a second copy is known
	Comment string `json:"comment,omitempty"`
	// Confirmed says that this board's own journal has the author sending those words.
	Confirmed bool `json:"confirmed,omitempty"`
}

// Report is words that the sysop has been asked to look at. It has either Reporters or a Referral.
type Report struct {
	ID int64 `json:"-"`
	Words
	At        time.Time  `json:"at"`
	Board     string     `json:"board,omitempty"` // the author's, if that is another
	Reporters []Reporter `json:"reporters,omitempty"`
	Referral  Referral   `json:"referral,omitzero"`
	Passed    time.Time  `json:"passed,omitzero"`
	Dismissed time.Time  `json:"dismissed,omitzero"`
}

// Open reports whether the sysop has yet to deal with it.
func (r Report) Open() bool { return r.Passed.IsZero() && r.Dismissed.IsZero() }

// Reports returns all that are kept, oldest first.
func (t *Tx) Reports() ([]Report, error) {
	return listReadable(t, func(row *sql.Rows, r *Report) error { return row.Scan(&r.ID, document[Report]{r}) },
		"SELECT id, report FROM reports ORDER BY id")
}

// SaveReport stores a report, giving a new one its id.
func (t *Tx) SaveReport(r *Report) error {
	report, err := encode(r)
	if err == nil {
		r.ID, err = t.insert("INSERT OR REPLACE INTO reports (id, report) VALUES (nullif(?, 0), ?)", r.ID, report)
	}
	return err
}

// DeleteReport forgets one.
func (t *Tx) DeleteReport(id int64) error { return t.exec("DELETE FROM reports WHERE id = ?", id) }
