package data

import (
	"database/sql"

	"galacticdynasty/gd/ibbs"
)

const counterSetting = "counter"

// Queue stores a packet for Outgoing to publish.
func (t *Tx) Queue(dest int, packet []byte) error {
	return t.exec("INSERT INTO outgoing (dest, packet) VALUES (?, ?)", dest, packet)
}

// Queued counts the packets that have not left, by destination.
func (t *Tx) Queued() (map[int]int, error) {
	rows, err := list(t, func(r *sql.Rows, row *[2]int) error { return r.Scan(&row[0], &row[1]) },
		"SELECT dest, count(*) FROM outgoing GROUP BY dest")
	counts := make(map[int]int, len(rows))
	for _, row := range rows {
		counts[row[0]] = row[1]
	}
	return counts, err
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
