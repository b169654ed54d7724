package galaxy

import (
	"errors"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
	"log/slog"
	"sync/atomic"
	"time"
)

// Options are the surroundings of a game. The zero value is the real world.
type Options struct {
	Now  func() time.Time
	Log  *slog.Logger
	Seed uint64 // of a new game's dice; 0 draws one
}

// Engine runs the transactions of one board's game. It is safe for concurrent
// use, and any number of processes may have the same game open.
type Engine struct {
	config *config.Config
	store  *data.Store
	log    *slog.Logger

	clock  func() time.Time
	choose FormatChooser

	published atomic.Bool // this process has tried to empty the queue
	lastGame  *data.Game  // used only inside transactions, which take turns
}

// New returns the engine of an open store.
func New(cfg *config.Config, store *data.Store, choose FormatChooser, opts Options) *Engine {
	g := &Engine{config: cfg, store: store, choose: choose, clock: opts.Now, log: opts.Log}
	if g.clock == nil {
		g.clock = time.Now
	}
	if g.log == nil {
		g.log = slog.New(slog.DiscardHandler)
	}
	return g
}

// Now is the time in the board's zone.
func (g *Engine) Now() time.Time { return g.clock().In(g.config.BBS.TimeZone) }

// isRefusal reports whether err is the game saying no, in words for a player,
// rather than a fault.
func isRefusal(err error) bool {
	var refusal game.Refusal
	return errors.As(err, &refusal)
}

// storageError is a fault of this machine rather than of a packet.
type storageError struct{ error }

func (e storageError) Unwrap() error { return e.error }
