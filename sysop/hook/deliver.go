package hook

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/feed"
)

// lockPatience is how long one process waits for another to finish with the hook.
const lockPatience = 10 * time.Minute

var errInterrupted = errors.New("interrupted; no event is lost")

// Courier gives a board's events to its hook.
type Courier struct {
	Config *config.Config
	Book   feed.Book
	Log    *slog.Logger
}

// alone does work while no other process runs the hook.
func alone(ctx context.Context, cfg *config.Config, work func() error) error {
	for start := time.Now(); ctx.Err() == nil; time.Sleep(5 * pollEvery) {
		unlock, err := data.LockFolder(cfg.BBS.DataDir, data.HookLock)
		if err == nil {
			defer unlock()
			return work()
		}
		if !errors.As(err, new(data.BusyError)) || time.Since(start) > lockPatience {
			return err
		}
	}
	return errInterrupted
}

// Deliver gives the hook each event that waits, in order, and stops at the first that it fails.
// An event counts as given only once the hook has taken it, so a crash repeats one and loses none.
func (c Courier) Deliver(ctx context.Context) (given int64, err error) {
	for {
		err := alone(ctx, c.Config, func() error {
			for {
				q, err := c.Book.Queue()
				if err != nil || q.Waiting == 0 {
					return err
				}
				if err := c.give(ctx, q); err != nil {
					return err
				}
				given++
			}
		})
		if err != nil {
			return given, err
		}
		// Whoever recorded an event while the lock was held has left it to this process.
		if q, err := c.Book.Queue(); err != nil || q.Waiting == 0 {
			return given, err
		}
	}
}

// Failure is the hook's own.
type Failure struct{ error }

func (c Courier) give(ctx context.Context, q feed.Queue) error {
	why := run(ctx, c.Config, q.Next)
	switch {
	case why == nil:
		if q.Failure != "" {
			c.Log.Info("bbs.on_event works again", "waiting", q.Waiting)
		}
		return c.Book.Passed(q.Next.ID)
	case ctx.Err() != nil:
		return errInterrupted
	case why.Error() != q.Failure:
		c.Log.Error("bbs.on_event failed; its events wait, and gd hook tries again", "event", q.Next.ID, "error", why)
	}
	if err := c.Book.Failed(why); err != nil {
		return err
	}
	return Failure{why}
}

// Skip drops the next event that waits, and returns it.
func (c Courier) Skip(ctx context.Context) (skipped data.FeedEvent, err error) {
	err = alone(ctx, c.Config, func() error {
		q, err := c.Book.Queue()
		if err != nil {
			return err
		}
		if q.Waiting == 0 {
			return errors.New("no event is waiting, so there is none to skip")
		}
		skipped = q.Next
		c.Log.Info("an event was skipped", "event", skipped.ID)
		return c.Book.Passed(skipped.ID)
	})
	return skipped, err
}

// Test gives the hook an event that is made up, and stored nowhere.
func Test(ctx context.Context, cfg *config.Config, now time.Time) error {
	event := unstored(cfg, "test", fmt.Sprintf("This is a test of Galactic Dynasty's news from %s.", cfg.BBS.Name), now)
	return alone(ctx, cfg, func() error { return run(ctx, cfg, event) })
}

func unstored(cfg *config.Config, kind, words string, now time.Time) data.FeedEvent {
	return data.FeedEvent{ID: feed.NewID(fmt.Sprint(cfg.BBS.Name, words, now.UnixNano())), Kind: kind,
		Time: now.UTC().Truncate(time.Second), Text: words, FeedDetails: data.FeedDetails{BBS: cfg.BBS.Name}}
}
