package console

import (
	"errors"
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
	"galacticdynasty/gd/galaxy/accounts"
	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/sysop/logfile"
)

const settings = `
[game]
turns_per_day = 12
turns_in_protection = 10
[league]
enabled = true
number = 21
node = 1
game_id = 4242
inbox = "mail/in"
default_outbox = "out2"
link = [{node = 2}, {node = 3}]
`

// consoleUser is a sysop at the console of node 1 of three, which has two empires.
type consoleUser struct {
	*testing.T
	Game    *galaxy.Galaxy
	logFile *logfile.File
	changes int
	printed []string
	stack   *ansi.Stack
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
	cfg, err := config.Parse(filepath.Join(dir, config.FileName), settings)
	u.must(err)
	now := func() time.Time { return time.Unix(legacytest.LastPlayed+600, 0) }
	u.logFile = logfile.New(cfg.BBS.DataDir)
	options := galaxy.Options{Now: now, Log: u.logFile.Logger(now)}
	_, err = galaxy.Import(cfg, old, options)
	u.must(err)
	g, err := galaxy.Open(cfg, options)
	u.must(err)
	t.Cleanup(func() { u.must(errors.Join(g.Close(), u.logFile.Flush())) })
	u.Game = g
	u.stack = ansi.NewStack(New(Options{
		Game: g, Log: options.Log, LogTail: u.logFile.Tail,
		Maintain: func() (galaxy.Summary, error) { return g.Maintain(nil) },
		Changed:  func() { u.changes++ },
	}))
	return u
}

// press types keys, lets the screen refresh, and looks for each text on it.
func (u *consoleUser) press(keys string, texts ...string) string {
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
	return screen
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
	u.press("by\r", "Zed (banned)")
	u.home()
	u.press("cb", "Zed")
	u.press("\ry\r\rMallory\r", "Mallory")
	if banned, _ := u.Game.Moderation().Bans(); len(banned) != 1 {
		t.Errorf("banned: %+v", banned)
	}
	u.home()
	u.press("e\rd", "Delete Nova")
	u.press("y", "Deleted Nova", "Empires 1")
	u.home()
	u.must(u.logFile.Flush())
	u.press("l", "dissolved Nova")
	if u.changes != 7 {
		t.Errorf("%d of 7 changes were told to the bulletins", u.changes)
	}
}

func TestConsoleRunsTheLeague(t *testing.T) {
	u := newConsoleUser(t)
	u.press("", "League 21", "All is well")
	packet, err := gal.Packet{Version: gal.V9, League: 21, Dest: 1, GameID: 4242, Type: gal.Message,
		From: 9, Player: "Orion League",
		Victim: "Vega Union", Message: "Hello\x1b[2J there", Created: legacytest.LastPlayed, TurnsPerDay: 12,
		TurnsInProtection: 10}.Encode()
	u.must(err)
	u.must(os.WriteFile(filepath.Join(u.Game.Config().League.Inbox, "00010200.GAL"), packet, 0o600))
	u.press("m", "Set aside 1")
	u.press("\r", "! 1 packet is set aside")
	u.press("p", "00010200.GAL")
	u.press("\r", "Message Hello there")
	u.press("r", "1 packet is still set aside")
	u.home()
	u.press("p\r")
	u.must(u.Game.Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 9, Name: "Far Shore"}}))
	u.press("r", "Packets applied 1")
	u.home()

	u.press("o", "Add a board")
	u.press("a4\rDelta BBS\r", "Added node 4")
	u.press("\rb", "Delta BBS never", "out2")
	u.home()
	u.press("ot20\r5\r\r", "20, 5")
	u.press("f", "No fleet is away.")
	u.home()
	u.press("w", "Nobody is playing.")
	u.home()
	u.press("on", "EVERY board")
	u.press("y\r", "Season 2", "Empires 0")
}

func TestConsoleRemovesTheChosenBoast(t *testing.T) {
	site := galaxytest.NewSite(t, galaxytest.NewClock(), "[game]\nrules = 'dynasty'\ncomputer_empires = 0\n")
	site.Must(site.Found("Vega").Boast("Fear me."))
	site.Must(site.Found("Lyra").Boast("Admire me."))
	u := &consoleUser{T: t, Game: site.Galaxy}
	u.stack = ansi.NewStack(New(Options{Game: u.Game, Changed: func() { u.changes++ }}))
	u.press("g", "Boasts for the Gazette", "Fear me.", "Admire me.")
	u.press("\r", `Take "Admire me." out`)
	u.press("n")
	galaxytest.Equal(t, "boasts after a no", len(galaxytest.Got(site.Boasts())), 2)
	u.press("\ry", "It is out of the Gazette.")
	if left := galaxytest.Got(site.Boasts()); len(left) != 1 || left[0].Text != "Fear me." || u.changes != 1 {
		t.Errorf("%+v is left, and the bulletins were told of %d changes", left, u.changes)
	}
}

func TestConsoleBansTheChosenRulerAndNotANamesake(t *testing.T) {
	site := galaxytest.NewSite(t, galaxytest.NewClock(), "[game]\ncomputer_empires = 0\n")
	account := accounts.Caller(galaxytest.Got(site.Accounts().Create("Kit", accounts.Hash("x"), "")))
	site.Must(galaxytest.Got(site.Enter(account)).Found("Draco"))
	site.Must(galaxytest.Got(site.Enter(galaxy.Caller{Alias: "Kit", RealName: "Kit Lowell"})).Found("Lyra"))
	u := &consoleUser{T: t, Game: site.Galaxy}
	u.stack = ansi.NewStack(New(Options{Game: u.Game, Changed: func() {}}))
	banned := func() [2]bool { return [2]bool{site.Empire("Draco").Banned, site.Empire("Lyra").Banned} }
	u.press("e\rby\r", "Draco")
	galaxytest.Equal(t, "banned", banned(), [2]bool{true, false})
	site.Must(site.Ban("Lyra", true))
	u.home()
	u.press("cb\ry", "may play again")
	galaxytest.Equal(t, "still banned", banned(), [2]bool{false, true})
}
