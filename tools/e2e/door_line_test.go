package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/tools/rig"
)

const (
	// openWar is a [game] section under which a new empire can fight at once.
	openWar = "rules = \"classic\"\nturns_in_protection = 0\n"
	// lonelyBoard is in no league.
	lonelyBoard = "[bbs]\ndata_dir = \"save\"\n[game]\n" + openWar
)

var (
	everyLine = []rig.Via{rig.Pipe, rig.PTY, rig.Socket, rig.Dial}
	vega      = rig.Caller{Alias: "Vega"}
)

func TestEveryLineCarriesTheSameGame(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	for _, via := range everyLine {
		empire := "Realm of " + string(via)
		c := b.Join(rig.Caller{Alias: string(via), Via: via}, empire)
		c.EndTurn(2)
		// Each form of Enter is one turn, with a telnet command or a pause in the middle.
		c.Press("\r\n\r\x00\xff\xfd\x03\xff\xfa\x18\x00q\r\xff\xf0\r\xff\xf1", "Turn 5")
		c.Press("\n\r", "Turn 6")
		c.Press("\x00bt3\r", "Bought 3 troops")
		c.Leave()
		if turns := b.Empire(empire).TotalTurns; turns != 5 {
			t.Errorf("%s: five Enters ended %d turns", via, turns)
		}
	}
}

func TestTypeAheadIsPlayedBeforeTheEndOfInput(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	for _, via := range []rig.Via{rig.Pipe, rig.Socket} {
		c := b.Call(rig.Caller{Alias: string(via), Via: via})
		c.Type("\rRealm " + string(via) + "\r\r \r\r\r")
		c.CloseInput()
		if status := c.Wait(); status != 0 {
			t.Errorf("%s: exit status %d", via, status)
		}
	}
	empires := b.Empires()
	if len(empires) != 2 || empires[0].TotalTurns != 3 || empires[1].TotalTurns != 3 {
		t.Errorf("got %+v, want two empires of three turns", empires)
	}
}

func TestCharacterSets(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Join(vega, "Ren\x82").Quit()
	frames := func(how string, utf8 bool, caller rig.Caller, args ...string) *rig.Call {
		c := b.Start(rig.Pipe, &rig.Terminal{UTF8: utf8}, append(args, b.Dropfile(caller))...)
		c.Resume()
		if screen := c.Screen(); !strings.Contains(screen, "┌─") || !strings.Contains(screen, "René") {
			t.Errorf("%s:\n%s", how, screen)
		}
		return c
	}
	modern := rig.Caller{Alias: "Vega", Format: dropfile.BBSDev, UTF8: true}
	frames("by default", false, vega).Quit()
	frames("by dropfile", true, modern).Quit()
	frames("by option", true, vega, "--charset", "UTF8").Quit()
	b.Edit("gd.toml", "[bbs]", "[bbs]\ncharset = \"cp437\"")
	c := frames("by gd.toml, over the dropfile", false, modern)
	c.Leave()

	c = b.Start(rig.Pipe, &rig.Terminal{Lenient: true}, b.Dropfile(vega))
	c.Resume()
	c.Type("oduyq")
	c.Wait()
	frames("by the player's own setting", true, vega).Quit()
}

func TestTheOriginalsCommandLine(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00009", 2, openWar)
	b := l.Node(1)
	// The dropfile names no socket, so only the option can have chosen it.
	c := b.Start(rig.Socket, new(rig.Terminal), "/d", filepath.Dir(b.Dropfile(vega)), "-N", "7", "/Socket", "3", "-FULL")
	c.Found("Vega Union")
	c.Quit()
	if l.Carry() == 0 || l.Node(2).Maint().Applied == 0 {
		t.Error("-FULL sent no scores")
	}
	if log := b.Read("save/gd.log"); !strings.Contains(log, "node=7") || !strings.Contains(log, "socket 3") {
		t.Errorf("the log does not name the node and the line:\n%s", log)
	}
}

func TestTheEnvironmentCanNameDropfileAndSocket(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Env = []string{"BBSDEV_DRP=" + b.Dropfile(rig.Caller{Alias: "Vega", Format: dropfile.BBSDev}), "DOOR_SOCKET_FD=3"}
	c := b.Start(rig.Socket, new(rig.Terminal))
	c.WaitFor("Vega")
	c.Quit()
}

func TestTheExampleDropfileWorksWithNoSetUp(t *testing.T) {
	t.Parallel()
	c := rig.NewBoard(t, "").Start(rig.Pipe, new(rig.Terminal), filepath.Join(rig.Root(), "DOOR32.SYS.example"))
	c.Found("Vega Union")
	c.EndTurn(2)
	c.Quit()
}

func TestPlayingAtTheTerminal(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	c := b.Start(rig.PTY, &rig.Terminal{UTF8: true, Lenient: true}, "--user", "Vega")
	c.Found("Vega Union")
	c.EndTurn(2)
	c.Leave()

	c = b.Start(rig.Pipe, &rig.Terminal{UTF8: true, Plain: true}, "--user", "vega")
	c.Resume()
	c.EndTurn(3)
	c.Quit()

	b.Env = []string{"TERM=unheard-of"}
	c = b.Start(rig.PTY, &rig.Terminal{UTF8: true})
	c.WaitFor("Welcome to the galaxy")
	c.Type("q")
	if status := c.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestTheDoorExplainsABadStart(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	good := b.Dropfile(vega)
	slipped := b.Dropfile(rig.Caller{Alias: "Vega", Format: dropfile.DoorSys, Minutes: rig.Password})
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"node9/door32.sys"}, 1, "node9/door32.sys: there is no such dropfile; set the BBS"},
		{[]string{slipped}, 1, "DOOR.SYS, line 19: the time left is not a number; check"},
		{[]string{good, "-SOCKET", "99"}, 1, "handle 99 is not an open socket"},
		{[]string{good, "--dial", b.Path("nobody.sock")}, 1, "the BBS does not answer"},
		{[]string{good, "--line", "modem"}, 2, "auto, stdio, socket"},
		{[]string{good, "--user", "Rigel"}, 2, "leave out one"},
		{[]string{good, "-D", good}, 2, "one dropfile"},
		{[]string{"-N", "2"}, 2, "name the dropfile"},
		{[]string{"-D", ""}, 2, "name the dropfile"},
	} {
		if got := b.Try(c.args...); got.Status != c.status || got.Stdout != "" || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("gd %q: %v\nwant status %d and %q", c.args, got, c.status, c.want)
		}
	}

	c := b.Join(rig.Caller{Alias: "Vega", Format: dropfile.DoorSys}, "Vega Union")
	c.Quit()
	for _, file := range b.Files("save") {
		if content, _ := os.ReadFile(file); bytes.Contains(append(content, c.Raw()...), []byte(rig.Password)) {
			t.Errorf("the password is in %s, or was shown", file)
		}
	}
}

func TestACallerGetsAnApologyAndTheLogGetsTheCause(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Write("save/gd.db", strings.Repeat("not a database ", 500))
	c := b.Call(vega)
	c.WaitFor("Press a key")
	c.CloseInput()
	if status := c.Wait(); status != 1 || c.Stderr() != "" || !strings.Contains(b.Read("save/gd.log"), "gd.db") {
		t.Errorf("status %d, stderr %q, log:\n%s", status, c.Stderr(), b.Read("save/gd.log"))
	}
}
