package sysop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/data/legacy/legacytest"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/ibbs/gal"
)

// consoleUser is a sysop at the console of node 1 of three, which has two empires.
type consoleUser struct {
	*testing.T
	*console
	stack *ansi.Stack
}

func (u *consoleUser) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func newConsoleUser(t *testing.T) *consoleUser {
	u, dir := &consoleUser{T: t}, t.TempDir()
	u.must(legacytest.Write(dir))
	old, err := legacy.Read(dir)
	u.must(err)
	template, err := config.ReadText("../gd.toml")
	u.must(err)
	cfg, err := config.Parse(filepath.Join(dir, config.FileName), (&move{old: old, dir: dir}).draft(template).String())
	u.must(err)
	a := &app{now: func() time.Time { return time.Unix(legacytest.LastPlayed+600, 0) }}
	a.use(cfg)
	t.Cleanup(func() { u.must(a.finish("", nil)) })
	_, err = galaxy.Import(cfg, old, a.galaxyOptions())
	u.must(err)
	g, err := a.openGalaxy()
	u.must(err)
	u.console = newConsole(a, g)
	u.stack = ansi.NewStack(u.console)
	return u
}

// press types keys, lets the screen refresh, and looks for each text on it.
func (u *consoleUser) press(keys string, texts ...string) {
	u.Helper()
	u.stack.Update(ansi.Event{Refresh: true})
	for _, ev := range ansi.Keys(keys) {
		u.stack.Update(ev)
	}
	u.stack.Update(ansi.Event{Refresh: true})
	canvas := ansi.NewCanvas(false)
	u.stack.Draw(canvas)
	screen := strings.Join(strings.Fields(canvas.String()), " ")
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			u.Fatalf("after %q there is no %q on:\n%s", keys, text, canvas)
		}
	}
	u.Log("\n" + canvas.String())
}

func (u *consoleUser) home() { u.stack.Go(ansi.Home()) }

func TestConsoleEditsAnEmpire(t *testing.T) {
	u := newConsoleUser(t)
	u.press("e", "Vega Union Nightowl", "Café Noir")
	u.press("\r", "credits 3,000,000,000")
	u.press("etroops\rmany\r", "whole number")
	u.home()
	u.press("e\retroops\r1,500\r", "troops 1,500")
	u.home()
	u.press("e\rrCafé Noir\r", "taken")
	u.home()
	u.press("e\rrNova\r", "Nova", "troops 1,500")
	u.press("oZed\r", "owner Zed")
	u.press("by", "Zed (banned)")
	u.home()
	u.press("c", "Zed")
	u.press("\ry\rMallory\r", "Mallory")
	if banned, _ := u.game.Banned(); len(banned) != 1 {
		t.Errorf("banned: %q", banned)
	}
	u.home()
	u.press("e\rd", "Delete Nova")
	u.press("y", "Deleted Nova", "Empires 1")
	u.home()
	u.must(u.logFile.Close())
	u.press("l", "dissolved Nova")
}

func TestConsoleRunsTheLeague(t *testing.T) {
	u := newConsoleUser(t)
	u.press("", "League 21", "All is well")
	packet, err := gal.Packet{Version: gal.V9, League: 21, Dest: 1, GameID: 4242, Type: gal.Message, From: 2, Player: "Orion League",
		Victim: "Nova", Message: "Hello\x1b[2J there", Created: legacytest.LastPlayed, TurnsPerDay: 12, TurnsInProtection: 10}.Encode()
	u.must(err)
	u.must(os.WriteFile(filepath.Join(u.config.League.Inbox, "00010200.GAL"), packet, 0o600))
	u.press("m", "Set aside 1")
	u.press("\r", "! 1 packet is set aside")
	u.press("p", "00010200.GAL")
	u.press("\r", "Message Hello there")
	u.must(u.game.Rename("Vega Union", "Nova"))
	u.press("r", "Packets applied 1")
	u.home()

	u.press("o", "Add a board")
	u.press("a4\rDelta BBS\r", "Added node 4")
	u.press("\rb", "Delta BBS never", "out2")
	u.home()
	u.press("og9\r", "00009 has no packet")
	u.home()
	u.press("ot20\r5\r\r", "20, 5")
	u.press("f", noFleets)
	u.home()
	u.press("w", nobodyPlaying)
	u.home()
	u.press("on", "EVERY board")
	u.press("y\r", "Season 2", "Empires 0")
}
