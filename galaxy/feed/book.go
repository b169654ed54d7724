package feed

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"galacticdynasty/gd/data"
)

// Book reads the stored events, and keeps the hook's place among them.
type Book struct {
	Store *data.Store
	Now   func() time.Time
}

// Latest returns the last count events, oldest first. A negative count returns all.
func (b Book) Latest(count int) ([]data.FeedEvent, error) {
	return data.Read(b.Store, func(db *data.Tx) (_ []data.FeedEvent, err error) {
		var place int64
		if count >= 0 {
			if place, err = db.FeedPlaceBefore(count); err != nil {
				return nil, err
			}
		}
		return db.FeedAfter(place, -1)
	})
}

// Since returns every event that was recorded after one, oldest first.
func (b Book) Since(id string) ([]data.FeedEvent, error) {
	return data.Read(b.Store, func(db *data.Tx) ([]data.FeedEvent, error) {
		place, err := db.FeedPlace(strings.ToLower(strings.TrimSpace(id)))
		if err != nil {
			return nil, err
		}
		if place == 0 {
			return nil, fmt.Errorf("this board has no event %.40q: it is mistyped, another board's, over %d days old, or "+
				`was lost in a restore. Run "gd news --all", skip the ids that you have had, and go on from its last`, id, data.KeepFeed)
		}
		return db.FeedAfter(place, -1)
	})
}

// Follow starts a hook that is newly set after the latest event, and forgets one that is gone. Usually it only reads.
func (b Book) Follow(hookIsSet bool) error {
	if state, err := data.Read(b.Store, readState); err != nil || state.Set == hookIsSet {
		return err
	}
	return b.Store.Update(func(db *data.Tx) error {
		state, err := readState(db)
		if err != nil || state.Set == hookIsSet {
			return err
		}
		state = data.HookState{Set: hookIsSet}
		if hookIsSet {
			state.Place, err = db.FeedPlaceBefore(0)
		}
		return errors.Join(err, db.SaveHookState(state))
	})
}

// readState takes a record that cannot be read for none, since a hook must never keep callers out.
func readState(db *data.Tx) (data.HookState, error) {
	state, err := db.HookState()
	if err != nil && !data.IsStorageError(err) {
		return data.HookState{}, nil
	}
	return state, err
}

// Queue is what waits for the hook.
type Queue struct {
	data.HookState
	Waiting int64
	Next    data.FeedEvent
}

// Queue returns it.
func (b Book) Queue() (Queue, error) { return data.Read(b.Store, readQueue) }

func readQueue(db *data.Tx) (q Queue, err error) {
	if q.HookState, err = readState(db); err != nil || !q.Set {
		return q, err
	}
	next, err := db.FeedAfter(q.Place, 1)
	if err != nil || len(next) == 0 {
		return q, err
	}
	q.Next = next[0]
	q.Waiting, err = db.CountFeedAfter(q.Place)
	return q, err
}

// Passed moves the hook past an event. It does nothing unless that is the next, as it may not be after a restore.
func (b Book) Passed(id string) error {
	return b.Store.Update(func(db *data.Tx) error {
		q, err := readQueue(db)
		if err != nil || q.Next.ID != id {
			return err
		}
		place, err := db.FeedPlace(id)
		return errors.Join(err, db.SaveHookState(data.HookState{Set: true, Place: place}))
	})
}

// Failed records why the hook did not take the next event.
func (b Book) Failed(why error) error {
	return b.Store.Update(func(db *data.Tx) error {
		state, err := readState(db)
		if err != nil || !state.Set {
			return err
		}
		state.Failure, state.Tried = why.Error(), b.Now().UTC()
		if state.Since.IsZero() {
			state.Since = state.Tried
		}
		return db.SaveHookState(state)
	})
}
