// Package config finds and reads gd.toml.
//
// It is the program's own package and may change.
package config

import (
	"path/filepath"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
)

// FileName is what the configuration file is called wherever it is looked for.
const FileName = "gd.toml"

// The values of game.rules.
const (
	RulesClassic = "classic"
	RulesDynasty = "dynasty"
)

// The values of league.format.
const (
	Format00009  = "00009"
	Format00010  = "00010"
	FormatSealed = "sealed"
)

// The values of bbs.charset.
const (
	CharsetAuto  = "auto"
	CharsetCP437 = "cp437"
	CharsetUTF8  = "utf-8"
)

// Config is a board's settings, with defaults filled in and every path absolute.
type Config struct {
	Path   string // the file; empty when there is none
	Dir    string // where relative paths started
	BBS    BBS
	Game   Game
	League League
	Serve  Serve

	source *source // nil when there is no file
}

// BBS is the [bbs] section.
type BBS struct {
	Name        string
	Address     string // how callers reach the board, in the sysop's words
	DataDir     string
	BulletinDir string
	ArtDir      string
	TimeZone    *time.Location
	Charset     string
	IdleMinutes int // 0: never
	// OnEvent is the hook's program and its arguments. A program with no folder is to be looked for.
	OnEvent        []string
	OnEventSeconds int
}

// Game is the [game] section.
type Game struct {
	Rules             string
	RulesSet          bool
	TurnsPerDay       Optional
	TurnsInProtection Optional
	SeasonDays        Optional // 0: endless
	ComputerEmpires   Optional
	Difficulty        game.Difficulty
	DifficultySet     bool
	DeleteIdleDays    int // 0: never
}

// Optional is a number that the sysop may leave out, to have the ruleset's own.
type Optional struct {
	Value int
	Set   bool
}

// Or returns the sysop's number, or fallback if the file gives none.
func (o Optional) Or(fallback int) int {
	if o.Set {
		return o.Value
	}
	return fallback
}

// League is the [league] section.
type League struct {
	Enabled bool
	Format  string
	Number  uint32
	Node    int
	GameID  uint32
	// Name and Contact, which is how a sysop asks to join, are empty unless set.
	Name, Contact string
	// The folders default to "in" and "out" in a classic league. Otherwise they
	// are empty unless set, since a sealed league can do without fileboxes.
	Inbox         string
	DefaultOutbox string
	LostFleetDays int
	NightDays     int // 0 unless set: see Night
	GapDays       int
	Listen        string
	Hub           string
	Links         []Link // the other boards; never this one
}

// Link is one [[league.link]].
type Link struct {
	Node   int
	Name   string
	Outbox string // empty unless set, or implied by FlowFile: League.Routes gives the folder to use
	Via    int    // 0 unless set
	// FlowFile is the mailer's list of files for this board, in which the outbox's packets are entered.
	FlowFile string
}

// Classic reports whether the board plays in a 00009 or 00010 league.
func (l League) Classic() bool { return l.Enabled && l.Format != FormatSealed }

// Night is how many playing days a night has.
func (l League) Night() int64 { return int64(max(l.NightDays, 1)) }

// Link returns the file's entry for a node.
func (l League) Link(node int) (Link, bool) {
	for _, link := range l.Links {
		if link.Node == node {
			return link, true
		}
	}
	return Link{}, false
}

// Routes says which outbox takes each node's packets.
func (l League) Routes() ibbs.Routes {
	routes := ibbs.Routes{Default: l.DefaultOutbox}
	for _, link := range l.Links {
		routes.Links = append(routes.Links, ibbs.Link{Node: link.Node, Outbox: link.Outbox, Via: link.Via})
	}
	return routes
}

// DilemmasDir is where the sysop's own dilemmas would be.
func (c *Config) DilemmasDir() string { return filepath.Join(c.Dir, "dilemmas") }

// EventsFile is where the sysop's own events script would be.
func (c *Config) EventsFile() string { return filepath.Join(c.Dir, "events.lua") }

// Default returns the settings of a board with no gd.toml that keeps its game in dataDir.
func Default(dataDir string) *Config {
	c := defaults(dataDir)
	c.BBS.DataDir = dataDir
	c.fillDependentDefaults()
	return c
}

func defaults(dir string) *Config {
	return &Config{
		Dir: dir,
		BBS: BBS{
			Name:           "My BBS",
			DataDir:        filepath.Join(dir, "save"),
			ArtDir:         filepath.Join(dir, "art"),
			TimeZone:       machineZone(),
			Charset:        CharsetAuto,
			IdleMinutes:    10,
			OnEventSeconds: 30,
		},
		League: League{Format: Format00009, LostFleetDays: 7},
		Serve:  defaultServe(),
	}
}

func (c *Config) fillDependentDefaults() {
	fill := func(field *string, value string) {
		if *field == "" {
			*field = value
		}
	}
	c.Game.RulesSet = c.Game.Rules != ""
	fill(&c.BBS.BulletinDir, c.BBS.DataDir)
	if c.League.Classic() {
		fill(&c.Game.Rules, RulesClassic)
		fill(&c.League.Inbox, filepath.Join(c.Dir, "in"))
		fill(&c.League.DefaultOutbox, filepath.Join(c.Dir, "out"))
	}
	fill(&c.Game.Rules, RulesDynasty)
}
