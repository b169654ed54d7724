package ibbs

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"
)

// batchSize bounds the memory and the open files of a flush.
const batchSize = 500

// Publisher moves packets from a Store to their outboxes, each exactly once:
// it writes the packet in a hidden subfolder of the outbox, records it as
// staged, renames it in, and records it as sent. After a crash, a staged packet
// whose file has left that subfolder is known to have been published.
type Publisher struct {
	Store  Store
	Routes Routes
	Node   int    // this board, 1 to MaxNode
	Ext    string // without the dot, such as "GAL"
}

// Report is the outcome of a flush.
type Report struct {
	Sent    int
	Waiting []Waiting // by destination
}

// Waiting tells of packets that stay in the store for a later flush.
type Waiting struct {
	Dest    int
	Packets int
	Err     error // wraps ErrNoRoute, or the file system's error
}

// Flush publishes everything that can be published. A missing, unwritable or
// full outbox holds up only its own packets, which the report lists; an outbox
// is never created. The error is the store's. With nothing to send, Flush costs
// one call of Unsent.
//
// Only one Flush may run on a store at a time: hold a lock around it.
func (p Publisher) Flush(now time.Time) (Report, error) {
	batch, err := p.Store.Unsent(0, batchSize)
	if err != nil || len(batch) == 0 {
		return Report{}, err
	}
	if p.Node < 1 || p.Node > MaxNode {
		return Report{}, fmt.Errorf("this board is node %d, but nodes run from 1 to %d", p.Node, MaxNode)
	}
	f := flush{Publisher: p, now: now, broken: map[string]error{}}
	err = f.run(batch)
	slices.SortFunc(f.report.Waiting, func(a, b Waiting) int { return a.Dest - b.Dest })
	return f.report, err
}

// flush is the state of one Flush.
type flush struct {
	Publisher
	now     time.Time
	counter Counter
	broken  map[string]error // outboxes not to try again in this flush
	report  Report
}

func (f *flush) run(batch []Outgoing) (err error) {
	if f.counter, err = f.Store.Counter(); err != nil {
		return err
	}
	// Recovery must see whether a staging folder is missing, so it runs before any is created.
	staged, err := f.Store.Staged()
	if err != nil {
		return err
	}
	if len(staged) > 0 {
		if err := f.recoverStaged(staged); err != nil {
			return err
		}
		if batch, err = f.Store.Unsent(0, batchSize); err != nil {
			return err
		}
	}
	for {
		if err := f.send(batch); err != nil || len(batch) < batchSize {
			return err
		}
		if batch, err = f.Store.Unsent(batch[len(batch)-1].ID, batchSize); err != nil {
			return err
		}
	}
}

// send stages a batch's queued packets, and publishes them.
func (f *flush) send(batch []Outgoing) error {
	var routed []Outgoing
	for _, packet := range batch {
		if packet.Name != "" {
			continue // recovery has reported it
		}
		var err error
		if packet.Outbox, err = f.Routes.Outbox(packet.Dest); err != nil {
			f.wait(packet, err)
			continue
		}
		routed = append(routed, packet)
	}
	return f.publish(f.write(routed), nil)
}

// publish names the written packets, renames them in and records them as sent,
// together with those that recovery found to be sent already.
func (f *flush) publish(written, out []Outgoing) error {
	for len(written) > 0 {
		for i := range written {
			written[i].Name = f.counter.Name(f.now, f.Node, f.Ext)
		}
		if err := f.Store.Stage(written, f.counter); err != nil {
			return err
		}
		var taken []Outgoing
		for _, packet := range written {
			switch err := renameNew(stagingPath(packet), filepath.Join(packet.Outbox, packet.Name)); {
			case err == nil:
				out = append(out, packet)
			case errors.Is(err, fs.ErrExist):
				taken = append(taken, packet)
			default:
				f.wait(packet, err)
			}
		}
		written = taken
	}
	return f.finish(out)
}

// finish makes the renames durable, then forgets the packets.
func (f *flush) finish(out []Outgoing) error {
	synced := map[string]error{}
	ids := make([]int64, 0, len(out))
	for _, packet := range out {
		err, done := synced[packet.Outbox]
		if !done {
			err = syncDir(packet.Outbox)
			synced[packet.Outbox] = err
		}
		if err != nil {
			f.wait(packet, err)
			continue
		}
		ids = append(ids, packet.ID)
	}
	if len(ids) == 0 {
		return nil
	}
	if err := f.Store.Sent(ids); err != nil {
		return err
	}
	f.report.Sent += len(ids)
	return nil
}

func (f *flush) wait(packet Outgoing, err error) {
	i := slices.IndexFunc(f.report.Waiting, func(w Waiting) bool { return w.Dest == packet.Dest })
	if i < 0 {
		i = len(f.report.Waiting)
		f.report.Waiting = append(f.report.Waiting, Waiting{Dest: packet.Dest, Err: err})
	}
	f.report.Waiting[i].Packets++
}
