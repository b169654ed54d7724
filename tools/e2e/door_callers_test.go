package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/tools/rig"
)

func TestACallerKeepsTheirEmpireAndNobodyElseGetsIt(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	const alias, name, number = "Void Queen", "Dana Reyes", 42
	b.Join(rig.Caller{Alias: alias, RealName: name, Number: number}, "Vega Union").Quit()
	greet := func(who string, caller rig.Caller, owns bool) {
		t.Helper()
		c := b.Call(caller)
		c.WaitUntil("the whole greeting", greeted.MatchString)
		if strings.Contains(c.Screen(), "Vega Union") != owns {
			t.Errorf("%s: owning the empire should be %v:\n%s", who, owns, c.Screen())
		}
		c.Quit()
	}
	for _, format := range []dropfile.Format{dropfile.DoorSys, dropfile.Chain, dropfile.DorInfo,
		dropfile.BBSDev, dropfile.Door32} {
		greet(string(format), rig.Caller{Alias: alias, RealName: name, Number: number, Format: format}, true)
	}
	greet("the alias in another case", rig.Caller{Alias: "void QUEEN", RealName: name, Number: number}, true)
	greet("a recycled number", rig.Caller{Alias: "Newcomer", RealName: "Ivo Brandt", Number: number}, false)
	greet("a recycled number and no real name", rig.Caller{Alias: "Newcomer", Number: number, Format: dropfile.BBSDev}, false)
	greet("a namesake", rig.Caller{Alias: "Other Dana", RealName: name, Number: 43}, false)
	for _, wildcard := range []string{"%", "Void%", "Void_Queen", "' OR ''='"} {
		greet(wildcard, rig.Caller{Alias: wildcard, RealName: wildcard, Number: number}, false)
	}
	greet("a new alias", rig.Caller{Alias: "Star Empress", RealName: name, Number: number}, true)
	greet("the new alias alone", rig.Caller{Alias: "Star Empress", Format: dropfile.DorInfo}, true)
	greet("whoever takes the old alias", rig.Caller{Alias: alias, RealName: "Kit Lowell", Number: 77}, false)
}

func TestTwoCallersAttackingEachOtherAtOnceLoseNoUpdate(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	names := []string{"Vega Union", "Draco Hold"}
	calls := []*rig.Call{b.Join(vega, names[0]), b.Join(rig.Caller{Alias: "Draco", Via: rig.Socket}, names[1])}
	for round := range 3 {
		for i, c := range calls {
			c.EndTurn(round + 2)
			// Fighters with no stations to meet take no losses, and all but always win.
			b.Set(names[i], "troops=1000", "fighters=10000", "credits=1000000")
		}
		for i, c := range calls {
			c.Press("a"+names[1-i]+"\r10\r\rmax\r", "Attack?")
		}
		for _, c := range calls {
			c.Type("y")
		}
		for _, c := range calls {
			c.Dismiss("sent        lost")
		}
		// Each loses the 10 troops it sent, and 10 more in defence; credits only change hands.
		first, second := b.Empire(names[0]), b.Empire(names[1])
		if first.Troops != 980 || second.Troops != 980 || first.Credits+second.Credits != 2_000_000 {
			t.Fatalf("round %d: %+v and %+v", round, first, second)
		}
	}
}

func TestOneCallerOnTwoLinesHasOneDaysTurns(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	calls := []*rig.Call{b.Join(vega, "Vega Union"), b.Resume(vega)}
	for _, c := range calls {
		c.Type(strings.Repeat("\r", 12) + "q")
	}
	for _, c := range calls {
		c.Wait()
	}
	if e := b.Empire("Vega Union"); e.TotalTurns != 15 || e.TurnsLeft != 0 {
		t.Errorf("24 Enters gave %+v", e)
	}
}

func TestManyCallersAndMaintenanceStartAtOnce(t *testing.T) {
	t.Parallel()
	const callers = 12
	b := rig.NewBoard(t, lonelyBoard)
	var calls []*rig.Call
	for i := range callers {
		c := b.Call(rig.Caller{Alias: fmt.Sprint("Caller ", i)})
		c.Type("\r\r\r \r\r\r")
		calls = append(calls, c)
	}
	b.Maint()
	for _, c := range calls {
		c.WaitFor("Turn 4")
	}
	// One killed process leaves no lock behind.
	if err := calls[0].Cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	for _, c := range calls[1:] {
		c.EndTurn(5)
		c.Quit()
	}
	b.Resume(rig.Caller{Alias: "Caller 0"}).EndTurn(5)
	if empires := b.Empires(); len(empires) != callers {
		t.Errorf("%d empires for %d callers", len(empires), callers)
	}
}

func TestAWaitingCallerIsToldOfMailAndAttacks(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	sender := b.Join(vega, "Vega Union")
	waiting := b.Join(rig.Caller{Alias: "Draco", Via: rig.PTY}, "Draco Hold")
	reader := b.Join(rig.Caller{Alias: "Rigel", Plain: true}, "Rigel Reach")

	sender.Write("Draco Hold", "A truce?")
	waiting.WaitFor(`Mail from Vega Union: "A truce?"`)
	sender.Write("Rigel Reach", "Stand aside")
	reader.WaitFor(`Mail from Vega Union: "Stand aside"`)

	waiting.Press("w", "Rigel")
	sender.Press("aDraco\r\r\r\ry", "Press Enter to continue")
	waiting.WaitUntil("word of the attack, under an open panel", func(screen string) bool {
		return strings.Contains(strings.Split(screen, "\n")[23], "Vega Union")
	})
}

func TestTheWholeGameCanBePlayedInPlainText(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00009", 2, openWar)
	b := l.Node(1)
	b.Found("Draco", "Draco Hold")
	l.Node(2).Found("Rigel", "Rigel Reach")
	l.Settle()

	c := b.Join(rig.Caller{Alias: "Vega", Plain: true, Via: rig.PTY}, "Vega Union")
	c.EndTurn(2)
	b.Set("Vega Union", "credits=100000", "troops=100")
	c.Press("bt25\r", "Bought 25 troops")
	c.Press("cu2\r", "2 urban planets")
	c.Press("aRigel\r", "Troops")
	c.Press("50\r\r\ry", "on its way")
	c.Press("aDraco\r", "Troops")
	c.Type("5\r\r\ry")
	c.Dismiss("Press Enter to continue")
	c.Write("Rigel Reach", "They are coming.")
	c.Press("sl", "Rigel Reach")
	c.Leave()
	if e := b.Empire("Vega Union"); e.Troops != 70 || e.Planets.Urban != 8 || e.FleetsAway != 1 || len(b.Files("out2")) != 2 {
		t.Errorf("got %+v and the packets %q", e, b.Files("out2"))
	}
	for _, byte := range c.Raw() {
		if byte > '~' {
			t.Fatalf("an ASCII caller was sent %#x in:\n%s", byte, c.Raw())
		}
	}

	// The option overrides a dropfile that claims ANSI.
	c = b.Start(rig.Pipe, &rig.Terminal{Plain: true}, b.Dropfile(vega), "--plain")
	c.Resume()
	c.Quit()
}

var greeted = regexp.MustCompile(`Welcome (back, .* today|to the galaxy of .*)\.`)

func TestASysopsArtReplacesTheTitle(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, strings.Replace(lonelyBoard, "[bbs]", "[bbs]\nart_dir = \"art\"", 1))
	b.Write("art/TITLE.ANS", "\x1b[?33h\x1b[5;31mOur own title\r\n\x1aSAUCE00Hidden"+strings.Repeat(" ", 115))
	c := b.Call(vega)
	c.WaitFor("Press Enter to play")
	if screen := c.Screen(); !strings.Contains(screen, "Our own title") || strings.Contains(screen, "Hidden") {
		t.Errorf("the title:\n%s", screen)
	}
}
