// Package watch looks after all the visits of one process. It alone asks the database whether
// anything has changed, wakes the visits that a change concerns, and keeps them all in "gd who".
//
// The package is the program's own and may change.
package watch

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
)

const (
	pollEvery = 100 * time.Millisecond
	// restFactor keeps the polling to about a twentieth of a core, however busy the board.
	restFactor  = 20
	longestRest = time.Second
)

// Watcher is the one watcher of a process. It is safe for concurrent use.
type Watcher struct {
	engine  *engine.Engine
	store   *data.Store // a connection that never writes, and so sees this process's commits too
	version atomic.Int64

	mu     sync.Mutex
	visits map[*Visit]Seen
}

// Visit is one visit's place with the watcher.
type Visit struct {
	watcher *Watcher
	wake    chan struct{}
	stirred atomic.Bool
}

// Seen is a visit, and the stamp of what it shows.
type Seen struct {
	VisitID, PlayerID int64
	Presence          data.Presence
	Stamp             data.Stamp
}

// New returns a watcher, which must then be Run.
func New(g *engine.Engine) (*Watcher, error) {
	store, err := g.Store.Another()
	return &Watcher{engine: g, store: store, visits: map[*Visit]Seen{}}, err
}

// Run watches until ctx ends, and then ends all the visits in one commit. It fails only
// when the database has been replaced, which nothing but a new process can mend.
func (w *Watcher) Run(ctx context.Context) error {
	defer w.store.Close()
	// Apart from the polling, which must go on while this waits for its turn to write.
	ctx, stop := context.WithCancelCause(ctx)
	var beating sync.WaitGroup
	beating.Go(func() { stop(w.beat(ctx)) })
	for rest, failing := pollEvery, false; sleep(ctx, rest); {
		began := time.Now()
		err := w.poll()
		if !failing {
			w.report(err)
		}
		rest, failing = min(max(pollEvery, restFactor*time.Since(began)), longestRest), err != nil
	}
	beating.Wait()
	if cause := context.Cause(ctx); data.IsReplaced(cause) {
		return cause
	}
	w.report(w.engine.Store.Update(func(db *data.Tx) (err error) {
		for _, seen := range w.all() {
			err = errors.Join(err, db.EndVisit(seen.VisitID))
		}
		return err
	}))
	return nil
}

func sleep(ctx context.Context, d time.Duration) (awake bool) {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

func (w *Watcher) report(err error) {
	if err != nil {
		w.engine.Log.Error("the server could not reach the game", "error", err)
	}
}

// all copies the visits, so that none waits for the database in Saw or Leave.
func (w *Watcher) all() map[*Visit]Seen {
	w.mu.Lock()
	defer w.mu.Unlock()
	return maps.Clone(w.visits)
}

func (w *Watcher) poll() error {
	version, err := w.store.Version()
	if err != nil || version == w.version.Load() {
		return err
	}
	err = w.store.View(func(db *data.Tx) error {
		for v, seen := range w.all() {
			stamp, err := db.Stamp(seen.PlayerID)
			if err != nil {
				return err
			}
			if stamp != seen.Stamp {
				v.stir()
			}
		}
		return nil
	})
	if err == nil {
		w.version.Store(version)
	}
	return err
}

// beat says that every visit is alive, in one commit a minute.
func (w *Watcher) beat(ctx context.Context) error {
	for sleep(ctx, engine.Heartbeat) {
		err := w.engine.Update(func(t *engine.Tx) error {
			for _, seen := range w.all() {
				if _, err := t.DB.KeepVisit(seen.VisitID, seen.PlayerID, seen.Presence, t.Now); err != nil {
					return err
				}
			}
			return nil
		})
		if data.IsReplaced(err) {
			return err
		}
		w.report(err)
	}
	return nil
}

// NewVisit returns a place for a visit. It is watched from its first Saw.
func (w *Watcher) NewVisit() *Visit { return &Visit{watcher: w, wake: make(chan struct{}, 1)} }

// Saw tells the watcher what the visit now shows.
func (v *Visit) Saw(seen Seen) {
	v.watcher.mu.Lock()
	defer v.watcher.mu.Unlock()
	if v.watcher.visits[v].PlayerID != seen.PlayerID {
		v.stir() // a poll may have passed over this player since the visit looked
	}
	v.watcher.visits[v] = seen
}

// Leave ends the watching.
func (v *Visit) Leave() {
	v.watcher.mu.Lock()
	defer v.watcher.mu.Unlock()
	delete(v.watcher.visits, v)
}

func (v *Visit) stir() {
	v.stirred.Store(true)
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

// Wake yields when the player's stamp may have changed.
func (v *Visit) Wake() <-chan struct{} { return v.wake }

// Stirred reports whether the player's stamp may have changed since it was last asked.
func (v *Visit) Stirred() bool { return v.stirred.Swap(false) }

// Version is a number that changes soon after any commit. It costs no query.
func (w *Watcher) Version() int64 { return w.version.Load() }
