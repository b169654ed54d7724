package data

import (
	"database/sql"

	"galacticdynasty/gd/ibbs/sealed"
)

// Recovery is how far a board that went back in time has come with one other.
type Recovery int

// The values are stored.
const (
	InStep    Recovery = iota
	ToRecall           // it has yet to ask for a replay
	Recalling          // it has asked
)

func scanDealing(r *sql.Rows, d *sealed.Dealing) error {
	return r.Scan(&d.Ours, packed[sealed.Event]{&d.Event}, packed[sealed.Event]{&d.Answer})
}

// Journal returns the season's dealings with a board, oldest first.
func (t *Tx) Journal(node int) ([]sealed.Dealing, error) {
	return list(t, scanDealing, "SELECT ours, event, answer FROM sealed_journal WHERE node = ? ORDER BY id", node)
}

// Dealing finds one by the id of its event.
func (t *Tx) Dealing(node int, ours bool, id sealed.ID) (d sealed.Dealing, found bool, err error) {
	return first(t, scanDealing, `SELECT ours, event, answer FROM sealed_journal
		WHERE node = ? AND ours = ? AND epoch = ? AND seq = ?`, node, ours, id.Epoch, id.Seq)
}

// PutDealing adds one to the journal. Of one that is there, it changes only the answer.
func (t *Tx) PutDealing(node int, d sealed.Dealing) error {
	event, err := sealed.Marshal(d.Event)
	var answer []byte
	if err == nil && d.Answer.IsAnswer() {
		answer, err = sealed.Marshal(d.Answer)
	}
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO sealed_journal (node, ours, epoch, seq, event, answer) VALUES (?1, ?2, ?3, ?4, ?5, nullif(?6, x''))
		ON CONFLICT DO UPDATE SET answer = excluded.answer`, node, d.Ours, d.Event.ID.Epoch, d.Event.ID.Seq, event, answer)
}

// AllAcknowledged reports whether a board has confirmed every event that it was sent.
func (t *Tx) AllAcknowledged(node int) (bool, error) {
	n, err := t.number("SELECT 1 FROM sealed_events WHERE node = ? AND NOT acked LIMIT 1", node)
	return n == 0, err
}

// NodesOwed returns the boards for which an event of some kind is open, in order.
func (t *Tx) NodesOwed(kind sealed.Kind) ([]int, error) {
	return list(t, func(r *sql.Rows, node *int) error { return r.Scan(node) },
		"SELECT DISTINCT node FROM sealed_events WHERE kind = ? ORDER BY node", int(kind))
}
