// Package galaxy is one board's game, as callers and the sysop ask for it. Each
// thing that they do is one transaction of package engine.
//
// The package is the program's own and may change.
package galaxy

import (
	"os"
	"sync"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/galaxy/moderation"
	"galacticdynasty/gd/galaxy/script"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/watch"
)

// Galaxy is an open game. It is safe for concurrent use, and any number of
// processes may have the same game open.
type Galaxy struct {
	noDailyBackups bool

	// Commands are the sysop's, for a sealed league.
	*sealedleague.Commands

	engine  *engine.Engine
	events  func() *script.Script
	watcher *watch.Watcher // nil until Share
}

// Exists reports whether a game has been created for this configuration.
func Exists(cfg *config.Config) bool {
	_, err := os.Stat(data.Path(cfg.BBS.DataDir))
	return err == nil
}

// Missing reports whether this configuration's game has lost its database, or its whole data folder.
func Missing(cfg *config.Config) bool { return MissingError(cfg) != nil }

// MissingError says so with the cure, or is nil.
func MissingError(cfg *config.Config) error { return data.MissingError(cfg.BBS.DataDir, cfg.Path) }

// Open opens the board's game, creating it if there has never been one, and takes in
// whatever the sysop has changed in the configuration.
func Open(cfg *config.Config, opts Options) (*Galaxy, error) {
	store, err := data.Open(cfg.BBS.DataDir)
	if err != nil {
		return nil, err
	}
	store.OnFeed(opts.OnEvent)
	g := newGalaxy(cfg, store, opts)
	if err = g.engine.NoticeSetback(); err == nil {
		err = g.engine.Configure(opts.Seed)
	}
	if err == nil {
		err = g.Feed().Follow(len(cfg.BBS.OnEvent) > 0)
	}
	if err != nil {
		store.Close()
		return nil, err
	}
	return g, nil
}

func newGalaxy(cfg *config.Config, store *data.Store, opts Options) *Galaxy {
	formats := &formats{}
	g := &Galaxy{noDailyBackups: opts.NoDailyBackups, engine: engine.New(cfg, store, formats.choose, opts)}
	g.engine.Closer = &closing.Closer{Game: warmap.Game{}}
	g.Commands = sealedleague.NewCommands(g.engine, &formats[0].sealed)
	g.events = sync.OnceValue(g.loadEvents)
	return g
}

// Close sends whatever a crash left queued, and closes the game.
func (g *Galaxy) Close() error {
	g.engine.PublishLeftovers()
	return g.engine.Store.Close()
}

// Now is the game's time, in the board's zone.
func (g *Galaxy) Now() time.Time { return g.engine.Now() }

// Config returns the settings that the game was opened with.
func (g *Galaxy) Config() *config.Config { return g.engine.Config }

// Accounts returns the accounts and guests of those who call by "gd serve".
func (g *Galaxy) Accounts() accounts.Book {
	return accounts.Book{Store: g.engine.Store, Now: g.Now, Log: g.engine.Log}
}

// Moderation returns the sysop's reports, mutes and letters from other sysops.
func (g *Galaxy) Moderation() Moderation { return moderation.Desk{Engine: g.engine} }

// Feed returns the events that the sysop may publish.
func (g *Galaxy) Feed() feed.Book { return feed.Book{Store: g.engine.Store, Now: g.Now} }

// NoteTroubles takes all the present troubles of some causes, and makes an event of each that is new. Usually it only reads.
func (g *Galaxy) NoteTroubles(causes []string, present []feed.Trouble) error {
	if news, err := g.Feed().TroublesHaveChanged(causes, present); err != nil || !news {
		return err
	}
	_, err := g.engine.Write(func(t *engine.Tx) error { return t.Feed().Troubles(causes, present) })
	return err
}

// Engine returns what runs the game's transactions, for the tests of the packages beneath.
func (g *Galaxy) Engine() *engine.Engine { return g.engine }

// Refused reports whether err is the game saying no, in words for a player,
// rather than a fault.
func Refused(err error) bool { return engine.Refused(err) }

func (g *Galaxy) loadEvents() *script.Script {
	events, err := script.Load(g.engine.Config.EventsFile())
	if err != nil {
		g.engine.Log.Error("the events script cannot be used; the built-in events run instead", "error", err)
	}
	return events
}
