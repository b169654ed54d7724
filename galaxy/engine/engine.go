// Package engine runs one board's game as transactions. Each loads the game,
// applies rules from package game, saves, and queues the mail, news and packets
// that follow. It knows a league only as a Format.
//
// The package is the program's own and may change.
package engine

import (
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

// Options are the surroundings of a game. The zero value is the real world.
type Options struct {
	Now  func() time.Time
	Log  *slog.Logger
	Seed uint64 // of a new game's dice; 0 draws one
	// Version is the program's, which a sealed league is told.
	Version string
	// TrustClock believes every jump of Now at once, for a test or a simulation that skips time.
	TrustClock bool
	// NoDailyBackups is for a test of many days, which would spend a third of its time on them.
	NoDailyBackups bool
	// OnEvent is called after each commit that has recorded events. It must not block.
	OnEvent func()
}

// Engine runs the transactions of one board's game. It is safe for concurrent
// use, and any number of processes may have the same game open.
type Engine struct {
	Config  *config.Config
	Store   *data.Store
	Log     *slog.Logger
	Version string
	Closer  Closer // set before the first transaction

	clock      func() time.Time
	trustClock bool
	choose     FormatChooser

	published  atomic.Bool // this process has tried to empty the queue
	previewing atomic.Bool // see Refresh
	lastClock  atomic.Pointer[data.Clock]
	lastShared atomic.Pointer[data.Shared]
	lastZone   atomic.Pointer[knownZone]
	lastGame   atomic.Pointer[data.Game] // only for its decoded rules
}

// New returns the engine of an open store.
func New(cfg *config.Config, store *data.Store, choose FormatChooser, opts Options) *Engine {
	g := &Engine{Config: cfg, Store: store, choose: choose, clock: opts.Now, trustClock: opts.TrustClock, Log: opts.Log,
		Version: opts.Version}
	if g.clock == nil {
		g.clock = time.Now
	}
	if g.Log == nil {
		g.Log = slog.New(slog.DiscardHandler)
	}
	return g
}

// Refused reports whether err is the game saying no, in words for a player,
// rather than a fault.
func Refused(err error) bool {
	var refusal game.Refusal
	return errors.As(err, &refusal)
}

// StorageError is a fault of this machine rather than of a packet.
type StorageError struct{ Err error }

func (e StorageError) Error() string { return e.Err.Error() }
func (e StorageError) Unwrap() error { return e.Err }
