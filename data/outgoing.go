package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/ibbs"
)

const counterSetting = "counter"

// Queue stores a packet for Outgoing to publish.
func (t *Tx) Queue(dest int, packet []byte) error {
	return t.exec("INSERT INTO outgoing (dest, packet) VALUES (?, ?)", dest, packet)
}

// Queued counts the packets that have not left, by destination.
func (t *Tx) Queued() (map[int]int, error) {
	return t.tally("SELECT dest, count(*) FROM outgoing GROUP BY dest")
}

// NextQueued returns the oldest packets for a node that no outbox has claimed,
// passing over the given ids.
func (t *Tx) NextQueued(dest int, except []int64, limit int) ([]ibbs.Outgoing, error) {
	ids, err := encode(append([]int64{}, except...))
	if err != nil {
		return nil, err
	}
	return list(t, scanQueued, `SELECT id, dest, packet FROM outgoing
		WHERE dest = ? AND name = '' AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY id LIMIT ?`, dest, ids, limit)
}

// LastQueued returns the newest packets for a node that are small enough to be verdicts.
func (t *Tx) LastQueued(dest, limit int) ([]ibbs.Outgoing, error) {
	return list(t, scanQueued, `SELECT id, dest, packet FROM outgoing
		WHERE dest = ? AND name = '' AND length(packet) <= 4096 ORDER BY id DESC LIMIT ?`, dest, limit)
}

func scanQueued(r *sql.Rows, p *ibbs.Outgoing) error { return r.Scan(&p.ID, &p.Dest, &p.Bytes) }

// QueuedNodes returns the nodes that packets are waiting for.
func (t *Tx) QueuedNodes() ([]int, error) {
	// One look at the index for each node, however much is held for it.
	return list(t, func(r *sql.Rows, node *int) error { return r.Scan(node) },
		`WITH RECURSIVE nodes (dest) AS (
			SELECT min(dest) FROM outgoing
			UNION ALL SELECT (SELECT min(dest) FROM outgoing WHERE dest > nodes.dest) FROM nodes WHERE dest IS NOT NULL)
		SELECT dest FROM nodes WHERE dest IS NOT NULL`)
}

// Unqueue forgets a packet, unless an outbox has claimed it meanwhile.
func (t *Tx) Unqueue(id int64) error {
	return t.exec("DELETE FROM outgoing WHERE id = ? AND name = ''", id)
}

// TrimQueue drops the oldest packets for a node, beyond a count or a size, and
// returns how many.
func (t *Tx) TrimQueue(dest int, count, size int64) (int64, error) {
	return t.changed(`DELETE FROM outgoing WHERE id IN (SELECT id FROM (
		SELECT id, count(*) OVER newer AS n, sum(length(packet)) OVER newer AS size
		FROM outgoing WHERE dest = ? AND name = '' WINDOW newer AS (ORDER BY id DESC)) WHERE n > ? OR size > ?)`, dest, count, size)
}

// UnqueueRemoved forgets the packets for boards that were removed by some time,
// other than one node, and returns how many.
func (t *Tx) UnqueueRemoved(by time.Time, except int) (int64, error) {
	return t.changed("DELETE FROM outgoing WHERE dest IN (SELECT node FROM boards WHERE removed BETWEEN 1 AND ? AND node != ?)",
		by.Unix(), except)
}

// ClearQueue forgets every packet that has not left.
func (t *Tx) ClearQueue() error { return t.exec("DELETE FROM outgoing") }

// SetCounter sets where packet names continue from.
func (t *Tx) SetCounter(c ibbs.Counter) error { return setSetting(t, counterSetting, c) }

// Outgoing is the queue of packets, as an ibbs.Store.
type Outgoing struct{ *Store }

const selectOutgoing = "SELECT id, dest, outbox, name, packet FROM outgoing "

func (o Outgoing) packets(query string, args ...any) ([]ibbs.Outgoing, error) {
	return Read(o.Store, func(t *Tx) ([]ibbs.Outgoing, error) {
		return list(t, func(r *sql.Rows, p *ibbs.Outgoing) error {
			return r.Scan(&p.ID, &p.Dest, &p.Outbox, &p.Name, &p.Bytes)
		}, selectOutgoing+query, args...)
	})
}

// Unsent implements ibbs.Store.
func (o Outgoing) Unsent(after int64, limit int) ([]ibbs.Outgoing, error) {
	return o.packets("WHERE id > ? ORDER BY id LIMIT ?", after, limit)
}

// Staged implements ibbs.Store.
func (o Outgoing) Staged() ([]ibbs.Outgoing, error) { return o.packets("WHERE name != '' ORDER BY id") }

// Counter implements ibbs.Store.
func (o Outgoing) Counter() (ibbs.Counter, error) {
	return Read(o.Store, func(t *Tx) (ibbs.Counter, error) { return setting[ibbs.Counter](t, counterSetting) })
}

// Stage implements ibbs.Store.
func (o Outgoing) Stage(packets []ibbs.Outgoing, c ibbs.Counter) error {
	return o.Update(func(t *Tx) error {
		for _, p := range packets {
			if err := t.exec("UPDATE outgoing SET outbox = ?, name = ? WHERE id = ?", p.Outbox, p.Name, p.ID); err != nil {
				return err
			}
		}
		return t.SetCounter(c)
	})
}

// Sent implements ibbs.Store.
func (o Outgoing) Sent(ids []int64) error {
	return o.Update(func(t *Tx) error {
		for _, id := range ids {
			if err := t.exec("DELETE FROM outgoing WHERE id = ?", id); err != nil {
				return err
			}
		}
		return nil
	})
}

// ByMail is the queue as an ibbs.Store, with only the packets for some nodes, and
// those that an outbox has claimed. The rest are left to the link.
type ByMail struct {
	Outgoing
	Nodes []int
}

// Unsent implements ibbs.Store.
func (m ByMail) Unsent(after int64, limit int) ([]ibbs.Outgoing, error) {
	nodes, err := encode(append([]int{}, m.Nodes...))
	if err != nil {
		return nil, err
	}
	return m.packets("WHERE id > ? AND (name != '' OR dest IN (SELECT value FROM json_each(?))) ORDER BY id LIMIT ?", after, nodes,
		limit)
}
