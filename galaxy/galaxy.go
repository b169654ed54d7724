// Package galaxy is one board's game. Each thing that a player, the sysop or
// maintenance does is one transaction: it loads, applies a rule from package
// game, saves, and queues the mail, news and packets that follow.
//
// The package is the program's own and may change.
package galaxy

import (
	"os"
	"sync"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/script"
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

// Galaxy is an open game. It is safe for concurrent use, and any number of
// processes may have the same game open.
type Galaxy struct {
	// Commands are the sysop's, for a sealed league.
	*Commands

	*Engine
	events func() *script.Script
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
	formats := &formats{}
	g := &Galaxy{Engine: New(cfg, store, formats.choose, opts)}
	g.Commands = newCommands(g.Engine, &formats.sealed)
	g.events = sync.OnceValue(g.loadEvents)
	return g
}

// Close sends whatever a crash left queued, and closes the game.
func (g *Galaxy) Close() error {
	g.publishLeftovers()
	return g.store.Close()
}

// Now is the time in the board's zone.
func (g *Galaxy) Now() time.Time { return g.Engine.Now() }

// Config returns the settings that the game was opened with.
func (g *Galaxy) Config() *config.Config { return g.config }

// Refused reports whether err is the game saying no, in words for a player,
// rather than a fault.
func Refused(err error) bool { return isRefusal(err) }

func (g *Galaxy) loadEvents() *script.Script {
	events, err := script.Load(g.config.EventsFile())
	if err != nil {
		g.log.Error("the events script cannot be used; the built-in events run instead", "error", err)
	}
	return events
}
