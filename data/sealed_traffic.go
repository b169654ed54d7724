package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/ibbs/sealed"
)

// Peer is the state of a sealed league's traffic with one other board.
type Peer struct {
	Node      int
	Numbering sealed.Numbering
	Heard     int64        // its highest serial
	Stream    int64        // the serial of its stream as we have it
	Resends   int          // since it last acknowledged anything
	Level     sealed.Level // as its newest packet stated
	Tally     int64        // of our journal of dealings with it
	Disputed  int64        // names the last difference from its tally that was looked into
	Recovery  Recovery
}

// Peer loads one; a board never dealt with has the zero state.
func (t *Tx) Peer(node int) (Peer, error) {
	p, _, err := first(t, func(r *sql.Rows, p *Peer) error {
		return r.Scan(&p.Numbering.Last.Epoch, &p.Numbering.Last.Seq, &p.Numbering.Began, &p.Heard, &p.Stream, &p.Resends,
			&p.Level, &p.Tally, &p.Disputed, &p.Recovery)
	}, "SELECT epoch, seq, began, heard, stream, resends, level, tally, disputed, recovery FROM sealed_peers WHERE node = ?", node)
	p.Node = node
	return p, err
}

// SavePeer stores it.
func (t *Tx) SavePeer(p Peer) error {
	return t.exec("INSERT OR REPLACE INTO sealed_peers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		p.Node, p.Numbering.Last.Epoch, p.Numbering.Last.Seq, p.Numbering.Began, p.Heard, p.Stream, p.Resends, p.Level,
		p.Tally, p.Disputed, p.Recovery)
}

// NodesRecalled lists the boards whose replay is awaited.
func (t *Tx) NodesRecalled() ([]int, error) {
	return list(t, func(r *sql.Rows, node *int) error { return r.Scan(node) },
		"SELECT node FROM sealed_peers JOIN boards USING (node) WHERE recovery = ? AND NOT removed ORDER BY node", Recalling)
}

// ClearTraffic forgets every event, sent or received, and starts new epochs. A recall is asked again.
func (t *Tx) ClearTraffic() error {
	return t.script(`DELETE FROM sealed_events; DELETE FROM sealed_seen; DELETE FROM sealed_asked;
		DELETE FROM sealed_journal;
		UPDATE sealed_peers SET epoch = 0, stream = 0, resends = 0, tally = 0, disputed = 0, recovery = min(recovery, 1)`)
}

// ForgetPeer deletes all traffic with one board, and its scores.
func (t *Tx) ForgetPeer(node int) error {
	for _, table := range []string{"sealed_events", "sealed_seen", "sealed_asked", "sealed_journal", "sealed_peers", "remote_scores",
		"night_attendance", "night_sheets", "audit"} {
		if err := t.exec("DELETE FROM "+table+" WHERE node = ?", node); err != nil {
			return err
		}
	}
	return nil
}

// packed scans a CBOR column; NULL leaves the value as it is.
type packed[T any] struct{ to *T }

func (p packed[T]) Scan(value any) error {
	if raw, ok := value.([]byte); ok {
		if sealed.Unmarshal(raw, p.to) != nil {
			return errCorrupt
		}
	}
	return nil
}

// OpenEvent is an event of ours that is still owed to another board.
type OpenEvent struct {
	sealed.Event
	Sent   time.Time // last; zero when it is due at once
	Copies int       // how often it has been sent
	Acked  bool      // a question that has arrived
}

// PutEvent stores an event for a board, in the place of one with the same id.
func (t *Tx) PutEvent(node int, e OpenEvent) error {
	raw, err := sealed.Marshal(e.Event)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO sealed_events (node, epoch, seq, kind, asks, sent, copies, acked, event)
		VALUES (?1, ?2, ?3, ?4, ?5, max(?6, 0), ?7, 0, ?8) ON CONFLICT DO UPDATE SET sent = max(?6, 0), copies = ?7`,
		node, e.ID.Epoch, e.ID.Seq, int(e.Kind), e.Question, e.Sent.Unix(), e.Copies, raw)
}

func scanOpenEvent(r *sql.Rows, e *OpenEvent) error {
	return r.Scan(packed[sealed.Event]{&e.Event}, unixTime{&e.Sent}, &e.Copies, &e.Acked)
}

// Acknowledge closes the events in a range, and returns how many it found with
// the time of the latest that was sent only once. Questions stay open.
func (t *Tx) Acknowledge(node int, epoch int64, r sealed.Range) (found int64, sent time.Time, err error) {
	const within = " WHERE node = ? AND epoch = ? AND seq BETWEEN ? AND ? AND NOT acked"
	args := []any{node, epoch, r.First, r.Last}
	found, _, err = first(t, func(r *sql.Rows, n *int64) error { return r.Scan(n, unixTime{&sent}) },
		"SELECT count(*), max(sent) FILTER (WHERE copies = 1) FROM sealed_events"+within, args...)
	if err != nil || found == 0 {
		return 0, sent, err
	}
	if err := t.exec("DELETE FROM sealed_events"+within+" AND NOT asks", args...); err != nil {
		return 0, sent, err
	}
	return found, sent, t.exec("UPDATE sealed_events SET acked = 1"+within, args...)
}

// CloseQuestion deletes a question of ours and returns it, if it was open.
func (t *Tx) CloseQuestion(node int, id sealed.ID) (e OpenEvent, open bool, err error) {
	return first(t, scanOpenEvent, `DELETE FROM sealed_events WHERE node = ? AND epoch = ? AND seq = ? AND asks
		RETURNING event, sent, copies, acked`, node, id.Epoch, id.Seq)
}

// EventsFor returns all of a board's open events, oldest first.
func (t *Tx) EventsFor(node int) ([]OpenEvent, error) {
	return list(t, scanOpenEvent, "SELECT event, sent, copies, acked FROM sealed_events WHERE node = ? ORDER BY id", node)
}

// DropEvents deletes the open events of one kind for a board.
func (t *Tx) DropEvents(node int, kind sealed.Kind) error {
	return t.exec("DELETE FROM sealed_events WHERE node = ? AND kind = ?", node, int(kind))
}

// HasEvents reports whether an event of some kind is open for any board.
func (t *Tx) HasEvents(kind sealed.Kind) (bool, error) {
	n, err := t.number("SELECT 1 FROM sealed_events WHERE kind = ? LIMIT 1", int(kind))
	return n > 0, err
}

// StaleEvents returns a board's open events, oldest first, that were last sent
// by one time or, if acknowledged, by another. One sent after now, by a clock
// that has since been set back, counts too.
func (t *Tx) StaleEvents(node int, by, ackedBy, now time.Time, limit int) ([]OpenEvent, error) {
	return list(t, scanOpenEvent, `SELECT event, sent, copies, acked FROM sealed_events
		WHERE node = ? AND (sent <= iif(acked, ?, ?) OR sent > ?) ORDER BY sent, id LIMIT ?`,
		node, ackedBy.Unix(), by.Unix(), now.Add(time.Minute).Unix(), limit)
}

// MakeEventsDue has the next maintenance send a board's open events again; with
// node 0, every board's.
func (t *Tx) MakeEventsDue(node int) error {
	return t.exec("UPDATE sealed_events SET sent = 0 WHERE ?1 IN (0, node)", node)
}

// OpenEvents counts them, by board.
func (t *Tx) OpenEvents() (map[int]int, error) {
	return t.tally("SELECT node, count(*) FROM sealed_events GROUP BY node")
}

// SeenEvents returns the numbers applied of one epoch of another board.
func (t *Tx) SeenEvents(node int, epoch int64) (sealed.Set, error) {
	set, _, err := first(t, func(r *sql.Rows, s *sealed.Set) error { return r.Scan(packed[sealed.Set]{s}) },
		"SELECT seen FROM sealed_seen WHERE node = ? AND epoch = ?", node, epoch)
	return set, err
}

// SaveSeenEvents stores them.
func (t *Tx) SaveSeenEvents(node int, epoch int64, seen sealed.Set) error {
	raw, err := sealed.Marshal(seen)
	if err != nil {
		return err
	}
	return t.exec("INSERT OR REPLACE INTO sealed_seen VALUES (?, ?, ?)", node, epoch, raw)
}

// AwaitAnswer records another board's question that is to be answered later.
func (t *Tx) AwaitAnswer(node int, id sealed.ID, ticket string) error {
	return t.exec("INSERT OR IGNORE INTO sealed_asked (node, epoch, seq, ticket) VALUES (?, ?, ?, ?)", node, id.Epoch, id.Seq,
		ticket)
}

// Unanswered finds the newest such question with a ticket.
func (t *Tx) Unanswered(node int, ticket string) (id sealed.ID, found bool, err error) {
	return first(t, func(r *sql.Rows, id *sealed.ID) error { return r.Scan(&id.Epoch, &id.Seq) },
		"SELECT epoch, seq FROM sealed_asked WHERE node = ? AND ticket = ? AND answer IS NULL ORDER BY id DESC LIMIT 1", node,
		ticket)
}

// KeepAnswer stores our answer with the question that it closes.
func (t *Tx) KeepAnswer(node int, answer sealed.Event) error {
	raw, err := sealed.Marshal(answer)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO sealed_asked (node, epoch, seq, ticket, answer) VALUES (?1, ?2, ?3, '', ?4)
		ON CONFLICT DO UPDATE SET answer = ?4`, node, answer.Answers.Epoch, answer.Answers.Seq, raw)
}

// KeptAnswer returns our answer to a question; it is the zero event while there
// is none. Asked is false for a question that is not on record.
func (t *Tx) KeptAnswer(node int, id sealed.ID) (answer sealed.Event, asked bool, err error) {
	return first(t, func(r *sql.Rows, e *sealed.Event) error { return r.Scan(packed[sealed.Event]{e}) },
		"SELECT answer FROM sealed_asked WHERE node = ? AND epoch = ? AND seq = ?", node, id.Epoch, id.Seq)
}
