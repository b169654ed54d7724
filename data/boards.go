package data

import (
	"database/sql"
	"time"
)

// OtherBoard is another board of the league.
type OtherBoard struct {
	Node        int
	Name        string
	NeedsScores bool          // it has yet to be sent all of ours
	LastHeard   time.Time     // zero: never
	Listed      time.Time     // since when it has been expected to write; zero until maintenance has run
	RoundTrip   time.Duration // of the last fleet; 0: not known
}

// Boards returns the league's other boards, in order of node.
func (t *Tx) Boards() ([]OtherBoard, error) {
	return list(t, func(r *sql.Rows, b *OtherBoard) error {
		err := r.Scan(&b.Node, &b.Name, &b.NeedsScores, unixTime{&b.LastHeard}, unixTime{&b.Listed}, &b.RoundTrip)
		b.RoundTrip *= time.Millisecond
		return err
	}, "SELECT node, name, needs_scores, last_heard, listed, round_trip FROM boards WHERE NOT removed ORDER BY node")
}

// PutBoard adds a board to the roster, or renames it. Either way it will be
// sent all our scores.
func (t *Tx) PutBoard(node int, name string) error {
	return t.exec(`INSERT INTO boards (node, name) VALUES (?1, ?2)
		ON CONFLICT DO UPDATE SET name = ?2, removed = 0, needs_scores = 1`, node, name)
}

// RemoveBoard takes a board off the roster.
func (t *Tx) RemoveBoard(node int, now time.Time) error {
	return t.exec("UPDATE boards SET removed = ?, listed = 0 WHERE node = ? AND NOT removed", now.Unix(), node)
}

// NoteOrder records when an order about a board was written, and reports
// whether it is the newest: a mailer keeps no order. A stored date beyond the
// horizon gives way to any within it.
func (t *Tx) NoteOrder(node int, written, horizon time.Time) (newest bool, err error) {
	n, err := t.changed(`INSERT INTO boards (node, name, removed, ordered) VALUES (?1, '', ?2, ?2)
		ON CONFLICT DO UPDATE SET ordered = ?2 WHERE ordered <= ?2 OR ?2 <= ?3 AND ordered > ?3`,
		node, max(written.Unix(), 1), horizon.Unix())
	return n > 0, err
}

// SetNeedScores marks every board as needing, or not needing, all our scores.
func (t *Tx) SetNeedScores(need bool) error {
	return t.exec("UPDATE boards SET needs_scores = ?1 WHERE needs_scores != ?1", need)
}

// DateListings dates the boards that are new on the roster.
func (t *Tx) DateListings(now time.Time) error {
	return t.exec("UPDATE boards SET listed = ? WHERE listed = 0 AND NOT removed", now.Unix())
}

// ExpectSince moves the time from which a board's silence is counted.
func (t *Tx) ExpectSince(node int, at time.Time) error {
	return t.exec("UPDATE boards SET listed = ? WHERE node = ?", at.Unix(), node)
}

// HeardFrom records that a board wrote a packet at some time.
func (t *Tx) HeardFrom(node int, at time.Time) error {
	return t.exec("UPDATE boards SET last_heard = ?1 WHERE node = ?2 AND last_heard < ?1", at.Unix(), node)
}

// SetRoundTrip records how long an answer from a board took.
func (t *Tx) SetRoundTrip(node int, took time.Duration) error {
	return t.exec("UPDATE boards SET round_trip = ? WHERE node = ?", max(took.Milliseconds(), 1), node)
}
