package serve

import (
	"fmt"
	"maps"
	"sync"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// maxThrottled is the most keys that a throttle remembers. Beyond it, new ones must wait too.
const maxThrottled = 100_000

// throttle allows each key a burst of tries, and then one at every interval. Unlike
// rate.Limiter it can give a try back, once that has proved to be an honest one.
type throttle[K comparable] struct {
	what  string // there were too many of
	burst int
	every time.Duration
	now   func() time.Time

	mu    sync.Mutex
	clear map[K]time.Time // when all of a key's tries will have been forgotten
	swept time.Time
}

func newThrottle[K comparable](what string, burst int, every time.Duration, now func() time.Time) *throttle[K] {
	return &throttle[K]{what: what, burst: burst, every: every, now: now, clear: map[K]time.Time{}}
}

// check refuses a key that has no try left, and says how long it must wait.
func (t *throttle[K]) check(key K) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.checkLocked(key, t.now())
}

func (t *throttle[K]) checkLocked(key K, now time.Time) error {
	if now.Sub(t.swept) >= t.every {
		maps.DeleteFunc(t.clear, func(_ K, at time.Time) bool { return !at.After(now) })
		t.swept = now
	}
	at, known := t.clear[key]
	if !known && len(t.clear) >= maxThrottled {
		return errBusy
	}
	allowed := at.Add(-time.Duration(t.burst-1) * t.every)
	if !known || !allowed.After(now) {
		return nil
	}
	wait := allowed.Sub(now)
	words := text.Count(int64((wait+time.Second-1)/time.Second), "second", "seconds")
	if wait > time.Minute {
		words = text.Count(int64((wait+time.Minute-1)/time.Minute), "minute", "minutes")
	}
	return game.Refusal(fmt.Sprintf("There have been too many %s. Try again in %s.", t.what, words))
}

// take is check, and uses up a try.
func (t *throttle[K]) take(key K) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := t.now()
	if err := t.checkLocked(key, now); err != nil {
		return err
	}
	if at := t.clear[key]; at.After(now) {
		now = at
	}
	t.clear[key] = now.Add(t.every)
	return nil
}

func (t *throttle[K]) giveBack(key K) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if at, known := t.clear[key]; known {
		t.clear[key] = at.Add(-t.every)
	}
}
