// Package galaxy is one board's game. Each thing that a player, the sysop or
// maintenance does is one transaction: it loads, applies a rule from package
// game, saves, and queues the mail, news and packets that follow.
//
// The package is the program's own and may change.
package galaxy

import (
	"errors"
	"log/slog"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/script"
	"galacticdynasty/gd/game"
)

// What the database holds, under the names that callers of this package use.
type (
	Dispatch  = data.Dispatch
	Headline  = data.Headline
	Honour    = data.Honour
	Presence  = data.Presence
	Prefs     = data.Prefs
	TurnScore = data.TurnScore
	DayScore  = data.DayScore
	Aside     = data.Aside
)

// Options are the surroundings of a game. The zero value is the real world.
type Options struct {
	Now  func() time.Time
	Log  *slog.Logger
	Seed uint64 // of a new game's dice; 0 draws one
}

// Galaxy is an open game. It is safe for concurrent use, and any number of
// processes may have the same game open.
type Galaxy struct {
	config *config.Config
	store  *data.Store
	clock  func() time.Time
	log    *slog.Logger
	events func() *script.Script

	published atomic.Bool // this process has tried to empty the queue

	// These are used only inside transactions, which take turns.
	lastGame    *data.Game
	redated     redated
	sealedCache sealedCache
}

// Exists reports whether a game has been created for this configuration.
func Exists(cfg *config.Config) bool {
	_, err := os.Stat(data.Path(cfg.BBS.DataDir))
	return err == nil
}

// Open opens the board's game, creating it if there is none, and takes in
// whatever the sysop has changed in the configuration.
func Open(cfg *config.Config, opts Options) (*Galaxy, error) {
	store, err := data.Open(cfg.BBS.DataDir)
	if err != nil {
		return nil, err
	}
	g := newGalaxy(cfg, store, opts)
	if err := g.configure(opts.Seed); err != nil {
		store.Close()
		return nil, err
	}
	return g, nil
}

func newGalaxy(cfg *config.Config, store *data.Store, opts Options) *Galaxy {
	g := &Galaxy{config: cfg, store: store, clock: opts.Now, log: opts.Log}
	if g.clock == nil {
		g.clock = time.Now
	}
	if g.log == nil {
		g.log = slog.New(slog.DiscardHandler)
	}
	g.events = sync.OnceValue(g.loadEvents)
	return g
}

// Close sends whatever a crash left queued, and closes the game.
func (g *Galaxy) Close() error {
	g.publishLeftovers()
	return g.store.Close()
}

// Now is the time in the board's zone.
func (g *Galaxy) Now() time.Time { return g.clock().In(g.config.BBS.TimeZone) }

// Config returns the settings that the game was opened with.
func (g *Galaxy) Config() *config.Config { return g.config }

// Refused reports whether err is the game saying no, in words for a player,
// rather than a fault.
func Refused(err error) bool {
	var refusal game.Refusal
	return errors.As(err, &refusal)
}

func (g *Galaxy) loadEvents() *script.Script {
	events, err := script.Load(g.config.EventsFile())
	if err != nil {
		g.log.Error("the events script cannot be used; the built-in events run instead", "error", err)
	}
	return events
}
