package data

import (
	"database/sql"
	"time"

	"galacticdynasty/gd/game"
)

const (
	hookSetting     = "hook"
	troublesSetting = "troubles"
	surveySetting   = "troubles_surveyed"
)

// AddFeedEvent stores an event, and reports false if one with its id is there already.
func (t *Tx) AddFeedEvent(e FeedEvent) (added bool, err error) {
	details, err := encode(e.FeedDetails)
	if err != nil {
		return false, err
	}
	n, err := t.changed("INSERT INTO feed (id, at, kind, text, details) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
		e.ID, e.Time.Unix(), e.Kind, e.Text, details)
	t.fed = t.fed || n > 0
	return n > 0, err
}

// OnFeed has added called after each commit that stored an event. It must not block.
// Set it before the store is shared.
func (s *Store) OnFeed(added func()) { s.onFeed = added }

// FeedPlace returns an event's place in the order of storing, or 0 if there is no such event.
func (t *Tx) FeedPlace(id string) (int64, error) {
	return t.number("SELECT seq FROM feed WHERE id = ?", id)
}

// FeedPlaceBefore returns the place that the latest count events follow.
func (t *Tx) FeedPlaceBefore(count int) (int64, error) {
	return t.number("SELECT seq FROM feed ORDER BY seq DESC LIMIT 1 OFFSET ?", count)
}

// FeedAfter returns the events that follow a place, oldest first. A negative limit is none.
func (t *Tx) FeedAfter(place int64, limit int) ([]FeedEvent, error) {
	return list(t, func(r *sql.Rows, e *FeedEvent) error {
		var details string
		err := r.Scan(&e.ID, unixTime{&e.Time}, &e.Kind, &e.Text, &details)
		e.Time = e.Time.UTC()
		if (document[FeedDetails]{&e.FeedDetails}).Scan(details) != nil {
			e.FeedDetails = FeedDetails{} // a damaged event must not hold up those behind it
		}
		return err
	}, "SELECT id, at, kind, text, details FROM feed WHERE seq > ? ORDER BY seq LIMIT ?", place, limit)
}

// CountFeedAfter returns how many events follow a place.
func (t *Tx) CountFeedAfter(place int64) (int64, error) {
	return t.number("SELECT count(*) FROM feed WHERE seq > ?", place)
}

// IsRemoteComputer reports whether another board's table lists the empire as a computer's.
func (t *Tx) IsRemoteComputer(ref game.Ref) (bool, error) {
	n, err := t.number("SELECT computer FROM remote_scores WHERE node = ? AND key = ?", ref.Node, scoreKey(ref))
	return n != 0, err
}

// HookState is how far bbs.on_event has got. It is zero on a board that has no hook.
type HookState struct {
	Set   bool  `json:"set,omitempty"`
	Place int64 `json:"place,omitempty"` // of the last event that it has had
	// Failure is why its last run failed, with the cure. It has failed from Since until Tried.
	Failure string    `json:"failure,omitempty"`
	Since   time.Time `json:"since,omitzero"`
	Tried   time.Time `json:"tried,omitzero"`
}

// HookState returns it.
func (t *Tx) HookState() (HookState, error) { return setting[HookState](t, hookSetting) }

// SaveHookState stores it.
func (t *Tx) SaveHookState(s HookState) error { return setSetting(t, hookSetting, s) }

// ToldTrouble is a trouble that has been an event, and has not cleared since.
type ToldTrouble struct {
	Cause string `json:"cause"`
	Key   string `json:"key,omitempty"`
	Mark  int64  `json:"mark,omitempty"`
}

// ToldTroubles returns them all.
func (t *Tx) ToldTroubles() ([]ToldTrouble, error) { return setting[[]ToldTrouble](t, troublesSetting) }

// SaveToldTroubles replaces them.
func (t *Tx) SaveToldTroubles(told []ToldTrouble) error { return setSetting(t, troublesSetting, told) }

// Surveyed returns when maintenance last made its hourly search for trouble.
func (t *Tx) Surveyed() (time.Time, error) { return setting[time.Time](t, surveySetting) }

// SaveSurveyed stores it.
func (t *Tx) SaveSurveyed(at time.Time) error { return setSetting(t, surveySetting, at.UTC()) }
