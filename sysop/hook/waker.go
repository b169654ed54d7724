package hook

import (
	"log/slog"
	"os"
	"os/exec"
	"sync"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/feed"
)

// restAfterFailure keeps callers' play from running a broken hook over and over.
const restAfterFailure = time.Minute

// Waker starts "gd hook" in the background when events wait. It is safe for concurrent use.
type Waker struct {
	config *config.Config
	log    *slog.Logger
	nudges chan struct{}
	stop   chan struct{}
	done   sync.WaitGroup
	book   *feed.Book // nil until the game is open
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

// Watch answers nudges until Close.
func (w *Waker) Watch(book feed.Book) {
	w.book = &book
	w.done.Go(func() {
		for {
			select {
			case <-w.nudges:
			case <-w.stop:
				return
			}
			// One that was just started may not have the lock yet, so no other is started beside it.
			select {
			case <-w.startIfDue(restAfterFailure):
			case <-w.stop:
				return
			}
		}
	})
}

// Close answers the last nudge, and does not wait for the hook. Call it before the game is closed.
func (w *Waker) Close() error {
	close(w.stop)
	w.done.Wait()
	if len(w.nudges) > 0 {
		w.startIfDue(restAfterFailure)
	}
	return nil
}

// Retry has whatever waits tried now, however lately the hook has failed.
func (w *Waker) Retry() { w.startIfDue(0) }

// Linger is Retry for a command that is about to end. A scheduler may end all that such a
// command has started, so it gives the hook some time.
func (w *Waker) Linger(patience time.Duration) {
	deadline := time.After(patience)
	select {
	case <-w.startIfDue(0):
	case <-deadline:
		return
	}
	for w.book != nil && w.book.Store.HookRuns() {
		select {
		case <-time.After(pollEvery):
		case <-deadline:
			return
		}
	}
}

func (w *Waker) isDue(rest time.Duration) bool {
	if _, waits := readAlarm(w.config); waits && rest == 0 {
		return true
	}
	if w.book == nil || w.book.Store.HookRuns() {
		return false
	}
	q, err := w.book.Queue()
	return err == nil && q.Waiting > 0 && (q.Failure == "" || w.book.Now().Sub(q.Tried).Abs() >= rest)
}

// startIfDue returns a channel that is closed when what it started, if anything, has ended.
func (w *Waker) startIfDue(rest time.Duration) <-chan struct{} {
	ended := make(chan struct{})
	if !w.isDue(rest) {
		close(ended)
		return ended
	}
	cmd, err := w.start()
	if err != nil {
		w.log.Error("gd could not start itself to run bbs.on_event; run gd hook", "error", err)
		close(ended)
		return ended
	}
	go func() {
		_ = cmd.Wait() // it reports to the log, and to gd check
		close(ended)
	}()
	return ended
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
