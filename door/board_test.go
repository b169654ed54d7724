package door

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// board is a real game in a scratch folder, with seeded dice and a clock that only the test moves.
type board struct {
	t      *testing.T
	galaxy *galaxy.Galaxy
	config *config.Config
	time   time.Time
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newBoard(t *testing.T, name, toml string) *board {
	t.Helper()
	b := &board{t: t, time: time.Date(2030, time.March, 4, 18, 0, 0, 0, time.UTC)}
	var err error
	b.config, err = config.Parse(filepath.Join(t.TempDir(), config.FileName),
		fmt.Sprintf("[bbs]\nname = %q\ntime_zone = \"UTC\"\n%s", name, toml))
	must(t, err)
	if b.config.League.Inbox != "" {
		must(t, os.MkdirAll(b.config.League.Inbox, 0o755))
		must(t, os.MkdirAll(b.config.League.DefaultOutbox, 0o755))
	}
	b.galaxy = b.connect()
	return b
}

// connect opens the game as one more process would.
func (b *board) connect() *galaxy.Galaxy {
	g, err := galaxy.Open(b.config, galaxy.Options{Now: b.now, Seed: 7, TrustClock: true})
	must(b.t, err)
	b.t.Cleanup(func() { must(b.t, g.Close()) })
	return g
}

func classicBoard(t *testing.T) *board {
	t.Helper()
	return newBoard(t, "Amber Lantern BBS", "[game]\nrules = \"classic\"\n")
}

// classicLeague is two boards, nodes 1 and 2.
func classicLeague(t *testing.T) (home, away *board) {
	t.Helper()
	const toml = "[league]\nenabled = true\nnumber = 21\ngame_id = 4242\nnode = %d\n[[league.link]]\nnode = %d\nname = %q\n"
	return newBoard(t, "Amber Lantern BBS", fmt.Sprintf(toml, 1, 2, "Blue Comet BBS")),
		newBoard(t, "Blue Comet BBS", fmt.Sprintf(toml, 2, 1, "Amber Lantern BBS"))
}

// sealedLeague is two boards that have joined, and play the dynasty rules.
func sealedLeague(t *testing.T) (home, away *board) {
	t.Helper()
	const toml = "[game]\ncomputer_empires = 0\n[league]\ninbox = \"in\"\ndefault_outbox = \"out\"\n"
	home, away = newBoard(t, "Amber Lantern BBS", toml), newBoard(t, "Blue Comet BBS", toml)
	_, err := home.galaxy.CreateLeague(galaxy.Founding{Name: "Orion Arm", Number: 21})
	must(t, err)
	invited, err := home.galaxy.Invite(galaxy.Invite{Name: "Blue Comet BBS"})
	must(t, err)
	invitation, err := sealed.ParseInvitation(invited.Line)
	must(t, err)
	must(t, away.galaxy.Join(invitation))
	away.roundTrip(home)
	away.roundTrip(home)
	return home, away
}

func (b *board) roundTrip(other *board) {
	b.t.Helper()
	other.time = b.time
	b.mailTo(other)
	other.mailTo(b)
}

// mailTo runs maintenance, carries the outbox to another board, and runs maintenance there.
func (b *board) mailTo(other *board) {
	b.t.Helper()
	_, err := b.galaxy.Maintain(nil)
	must(b.t, err)
	packets, err := filepath.Glob(filepath.Join(b.config.League.DefaultOutbox, "*.GAL"))
	must(b.t, err)
	for _, packet := range packets {
		must(b.t, os.Rename(packet, filepath.Join(other.config.League.Inbox, filepath.Base(packet))))
	}
	summary, err := other.galaxy.Maintain(nil)
	must(b.t, err)
	if summary.SetAside > 0 {
		b.t.Fatalf("%d packets were carried, with the result %+v", len(packets), summary)
	}
}

func (b *board) now() time.Time { return b.time }

func (b *board) options(alias string) Options {
	return Options{Galaxy: b.connect(), Config: b.config, Caller: galaxy.Caller{Alias: alias}, TimeLeft: 54 * time.Minute,
		IdleLimit: 10 * time.Minute, Version: "1.0"}
}

// ruler is a player who acts without screens.
type ruler struct {
	*galaxy.Visit
	t   *testing.T
	ref game.Ref
}

// grow founds an empire that is out of protection, and scale tenths of a middling size.
func (b *board) grow(alias, name string, scale int64) ruler {
	b.t.Helper()
	stay, err := b.galaxy.Enter(galaxy.Caller{Alias: alias})
	must(b.t, err)
	must(b.t, stay.Found(name))
	r := ruler{Visit: stay, t: b.t}
	b.edit(name, func(e *game.Empire) {
		n := func(middling int64) int64 { return middling * scale / 10 }
		r.ref, e.TotalTurns = e.Ref(), 131
		e.Goods = game.Goods{Credits: n(101_645), Food: n(907), People: n(974), Ore: n(700), Sprockets: n(41_400)}
		e.Forces = game.Forces{Troops: n(890), Generals: n(12), Fighters: n(90), Stations: n(30), Spies: n(4)}
		e.Planets = game.Planets{Urban: n(24), Food: n(11), Ore: n(6), Industrial: n(4), Soldier: n(1),
			Research: e.Planets.Research * n(5)}
		e.Bank, e.Ship = n(4008), n(3)
	})
	return r
}

func (r ruler) do(action game.Action) {
	r.t.Helper()
	_, err := r.Do(action)
	must(r.t, err)
}

func (b *board) edit(name string, change func(*game.Empire)) {
	b.t.Helper()
	must(b.t, b.galaxy.Edit(name, galaxy.Edit{Change: func(e *game.Empire) (string, error) {
		change(e)
		return "a gift", nil
	}}))
}

func (b *board) empire(name string) *game.Empire {
	b.t.Helper()
	dossier, err := b.galaxy.EmpireDetails(name)
	must(b.t, err)
	return dossier.Empire
}

// call is a visit driven one event at a time.
type call struct {
	*visit
	t      *testing.T
	plain  bool
	closed bool
}

func (b *board) call(alias string, plain bool) *call {
	b.t.Helper()
	c := &call{visit: newVisit(b.options(alias), b.now), t: b.t, plain: plain}
	c.display = func(prefs galaxy.Prefs) { c.plain = preferred(ansi.Mode{Plain: plain}, prefs).Plain }
	var err error
	c.session, err = c.Galaxy.Enter(c.Caller)
	must(b.t, err)
	must(b.t, c.open())
	return c
}

func (c *call) send(ev ansi.Event) {
	c.closed = c.closed || c.Update(ev) == ansi.Close()
	c.frame()
}

// press types keys one by one, as a caller does who reads each prompt.
func (c *call) press(keys string) *call {
	for _, ev := range ansi.Keys(keys) {
		c.hotkeyAt = time.Time{}
		c.send(ev)
	}
	return c
}

// burst types keys with no time between them.
func (c *call) burst(keys string) *call {
	for _, ev := range ansi.Keys(keys) {
		c.send(ev)
	}
	return c
}

func (c *call) poll() *call {
	c.send(ansi.Event{Refresh: true})
	return c
}

func (c *call) frame() *ansi.Canvas {
	canvas := ansi.NewCanvas(c.plain)
	if c.closed {
		c.drawFarewell(canvas)
	} else {
		c.Draw(canvas)
	}
	return canvas
}

func (c *call) shows(wants ...string) *call {
	c.t.Helper()
	frame := c.frame().String()
	for _, want := range wants {
		if !strings.Contains(frame, want) {
			c.t.Fatalf("no %q in\n%s", want, frame)
		}
	}
	return c
}

func (c *call) lacks(unwanted ...string) *call {
	c.t.Helper()
	frame := c.frame().String()
	for _, words := range unwanted {
		if strings.Contains(frame, words) {
			c.t.Fatalf("%q in\n%s", words, frame)
		}
	}
	return c
}
