package hook

import (
	"context"
	"log/slog"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/feed"
)

// restAfterFailure keeps callers' play from running a broken hook over and over.
const restAfterFailure = time.Minute

// Waker starts "gd hook" in the background when events wait. Nudge and Retry are safe for concurrent use.
type Waker struct {
	config *config.Config
	log    *slog.Logger
	book   *feed.Book // nil until the game is open

	nudges   chan struct{}
	insisted atomic.Bool // see Retry
	stop     chan struct{}
	watching sync.WaitGroup
	ended    chan struct{} // closed when the last process that it started has ended; nil if it has started none
}

// NewWaker returns one that notes events, and acts on them once it has a game to Watch.
func NewWaker(cfg *config.Config, log *slog.Logger) *Waker {
	return &Waker{config: cfg, log: log, nudges: make(chan struct{}, 1), stop: make(chan struct{})}
}

// Nudge says that events have been committed. It never blocks.
func (w *Waker) Nudge() {
	select {
	case w.nudges <- struct{}{}:
	default:
	}
}

// Retry is Nudge, however lately the hook has failed.
func (w *Waker) Retry() {
	w.insisted.Store(true)
	w.Nudge()
}

// Watch answers nudges until Close or Linger.
func (w *Waker) Watch(book feed.Book) {
	w.book = &book
	w.watching.Go(func() {
		for {
			select {
			case <-w.nudges:
			case <-w.stop:
				return
			}
			if !w.startIfDue() {
				continue
			}
			select {
			case <-w.ended: // it may not have the lock yet, so no other is started beside it
			case <-w.stop:
				return
			}
		}
	})
}

func (w *Waker) stopWatching() (nudged bool) {
	select {
	case <-w.stop:
		return false
	default:
		close(w.stop)
	}
	w.watching.Wait()
	return len(w.nudges) > 0
}

// Close answers the last nudge, and does not wait for the hook. Call it before the game is closed.
func (w *Waker) Close() error {
	if w.stopWatching() {
		w.startIfDue()
	}
	return nil
}

// Linger is Retry and Close for maintenance that is about to end. A scheduler may end all that such a
// command has started, so it gives the hook some time.
func (w *Waker) Linger(patience time.Duration) {
	w.stopWatching()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	await := func() {
		select {
		case <-w.ended:
		case <-ctx.Done():
		}
	}
	if w.ended == nil {
		w.insisted.Store(true)
	} else {
		await()
	}
	if w.startIfDue() {
		await()
	}
}

func (w *Waker) isDue() bool {
	insisted := w.insisted.Swap(false)
	if _, waits := readAlarm(w.config); waits && insisted {
		return true
	}
	if w.book == nil || w.book.Store.HookRuns() {
		return false
	}
	q, err := w.book.Queue()
	return err == nil && q.Waiting > 0 && (insisted || q.Failure == "" || w.book.Now().Sub(q.Tried).Abs() >= restAfterFailure)
}

func (w *Waker) startIfDue() (started bool) {
	if !w.isDue() {
		return false
	}
	cmd, err := w.start()
	if err != nil {
		w.log.Error("gd could not start itself to run bbs.on_event; run gd hook", "error", err)
		return false
	}
	ended := make(chan struct{})
	w.ended = ended
	go func() {
		_ = cmd.Wait() // it reports to the log, and to gd check
		close(ended)
	}()
	return true
}

func (w *Waker) start() (*exec.Cmd, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	return startDetached(func() *exec.Cmd {
		cmd := exec.Command(self, "hook", "--config", w.config.Path)
		cmd.Dir = w.config.Dir // a BBS may delete the node's folder
		return cmd
	})
}
