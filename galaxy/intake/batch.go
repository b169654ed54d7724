package intake

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

const (
	// batchTime is how long maintenance keeps callers from writing.
	batchTime = 12 * time.Millisecond
	// longestBatch is how long it goes on while nobody waits. Each commit saves the same empires and pages again.
	longestBatch = 5 * batchTime
	// clearers is how many files are removed at once: each may wait for the disk.
	clearers = 4
)

// apply commits the packets in batches. Their files are cleared away behind it,
// each only after its commit: a crash between the two leaves a duplicate.
func (in *intake) apply(packets []*packet) error {
	committed := make(chan *packet, len(packets))
	var clearing sync.WaitGroup
	var clearErr atomic.Pointer[error]
	for range min(clearers, len(packets)) {
		clearing.Go(func() {
			for p := range committed {
				if err := in.clear(p); err != nil {
					clearErr.CompareAndSwap(nil, &err)
				}
			}
		})
	}

	vetting := startSignatureChecks(packets)
	defer vetting.stop()

	var err error
	for done := 0; done < len(packets) && err == nil; {
		vetting.reach(done + CheckAhead)
		var n int
		n, err = in.batch(packets[done:])
		if n == 0 {
			continue
		}
		for _, p := range packets[done : done+n] {
			in.count(p)
			committed <- p
		}
		done += n
		if in.progress != nil {
			in.progress(done, len(packets))
		}
	}
	close(committed)
	clearing.Wait()
	if failed := clearErr.Load(); failed != nil {
		return errors.Join(err, *failed)
	}
	return err
}

// batch commits as many packets as fit in one turn at the database. A packet
// that breaks the transaction is marked to be set aside, and 0 is returned for
// the batch to be tried again: a bad packet never stops those behind it.
func (in *intake) batch(packets []*packet) (n int, err error) {
	var culprit *packet
	_, err = in.g.UpdateUnpublished(func(t *engine.Tx) error {
		t.DB.Reuse(&in.decoded)
		timeIsUp := batchTimer(t.DB)
		for _, p := range packets {
			if n > 0 && (p.Alone || timeIsUp()) {
				break
			}
			if err := processSafely(t, p); err != nil || t.Empires.Err != nil {
				culprit = p
				return err
			}
			n++
		}
		return nil
	})
	if err == nil {
		return n, nil
	}
	in.decoded = data.Decoded{}
	switch {
	case data.IsStorageError(err) || errors.As(err, &engine.StorageError{}):
		return 0, err
	case culprit == nil && n > 1:
		// Saving them failed. One at a time, the next tries show which is to blame.
		for _, p := range packets[:min(n+1, len(packets))] {
			p.Alone = true
		}
		return 0, nil
	case culprit == nil && n == 1:
		culprit = packets[0]
	}
	if culprit == nil || culprit.fault != "" {
		return 0, err
	}
	culprit.fault = "could not be applied: " + err.Error()
	return 0, nil
}

// batchTimer returns what tells a batch that begins now when to end.
func batchTimer(db *data.Tx) func() bool {
	start, nextLook := time.Now(), batchTime
	return func() bool {
		spent := time.Since(start)
		if spent < nextLook {
			return false
		}
		nextLook = spent + batchTime/4
		return spent > longestBatch || db.OthersWait()
	}
}

func processSafely(t *engine.Tx, p *packet) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			t.Engine.Log.Error("panic while applying a packet", "file", p.Name, "panic", fault, "stack", string(debug.Stack()))
			err = fmt.Errorf("%v", fault)
		}
	}()
	p.result, err = processPacket(t, p)
	return err
}

func (in *intake) count(p *packet) {
	if p.retry != nil && in.asideToday[p.retry.File] && p.result.disposition != setAside {
		in.summary.SetAside--
	}
	switch p.result.disposition {
	case applied:
		in.summary.Applied++
	case forwarded:
		in.summary.Forwarded++
	case duplicate, late:
		in.summary.Duplicates++
	case setAside:
		if p.retry == nil {
			in.summary.SetAside++
			in.asideToday[p.result.aside.File] = true
		}
	}
}

// clear removes a committed packet's file, or moves it to the set-aside folder.
func (in *intake) clear(p *packet) (err error) {
	switch {
	case p.result.disposition == setAside && p.retry == nil:
		err = moveAside(in.g.Config, in.inbox.Dir, *p.result.aside)
	case p.result.disposition == setAside:
		err = writeReason(in.g.Config, *p.result.aside)
	case p.retry != nil:
		err = removeAside(in.g.Config, *p.retry)
	default:
		err = in.inbox.Remove(p.Name)
	}
	if err != nil {
		return fmt.Errorf("cannot clear the inbox: %w; this user must be able to write it and the data folder", err)
	}
	return nil
}
