//go:build unix

package e2e

import (
	"bytes"
	"database/sql"
	"strings"
	"syscall"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/tools/rig"
)

// A parting is one way for a call to end without the Q key.
type parting struct {
	name string
	via  rig.Via
	do   func(*rig.Call)
}

func signalled(s syscall.Signal) func(*rig.Call) { return func(c *rig.Call) { c.Signal(s) } }

var partings = []parting{
	{"end of input on a pipe", rig.Pipe, (*rig.Call).CloseInput},
	{"output closed", rig.Pipe, (*rig.Call).CloseOutput},
	{"SIGHUP on a pty", rig.PTY, signalled(syscall.SIGHUP)},
	{"pty closed", rig.PTY, (*rig.Call).HangUp},
	{"SIGTERM on a socket", rig.Socket, signalled(syscall.SIGTERM)},
	{"end of input on a socket", rig.Socket, (*rig.Call).CloseInput},
	{"dialled socket closed", rig.Dial, (*rig.Call).HangUp},
}

func (p parting) end(t *testing.T, c *rig.Call) {
	t.Helper()
	p.do(c)
	if status := c.Wait(); status != 0 || c.Stderr() != "" {
		t.Fatalf("%s: exit status %d, stderr %q", p.name, status, c.Stderr())
	}
}

// A keystep is some keys, and what the screen then shows.
type keystep struct{ keys, shows string }

func pressAll(c *rig.Call, steps []keystep) {
	for _, step := range steps {
		c.Press(step.keys, step.shows)
	}
}

func TestEachPartingEndsTheDoorAtEachKindOfPrompt(t *testing.T) {
	t.Parallel()
	prompts := [][]keystep{
		nil,
		{{"b", "Defence station"}},
		{{"bt1", "1 troop"}},
		{{"mw", "Write to whom?"}},
		{{"mw\r", "To Draco Hold"}, {"half a letter", "half a letter"}},
		{{"?", "How to rule"}},
	}
	for _, p := range partings {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			b, caller := rig.NewBoard(t, lonelyBoard), rig.Caller{Alias: "Vega", Via: p.via}
			b.Found("Draco", "Draco Hold")
			c := b.Call(caller)
			c.WaitFor("Welcome to the galaxy")
			p.end(t, c)
			c = b.Join(caller, "Vega Union")
			for i, steps := range prompts {
				c.EndTurn(i + 2)
				pressAll(c, steps)
				p.end(t, c)
				c = b.Resume(caller)
			}
			c.Quit()
			if turns := b.Empire("Vega Union").TotalTurns; turns != int64(len(prompts)) {
				t.Errorf("%d turns were saved, of %d", turns, len(prompts))
			}
		})
	}
}

// hangUpBeforeTheLastStep drops the line after each step but the last, and finds all as it was.
func hangUpBeforeTheLastStep(t *testing.T, b *rig.Board, steps []keystep) {
	t.Helper()
	before := b.Run("empire", "list", "--json")
	for n := 1; n < len(steps); n++ {
		p := partings[n%len(partings)]
		c := b.Resume(rig.Caller{Alias: "Vega", Via: p.via})
		pressAll(c, steps[:n])
		p.end(t, c)
		if after := b.Run("empire", "list", "--json"); after != before || len(b.Files("out2")) > 0 {
			t.Fatalf("%s after %q changed\n%s\nto\n%s\nand sent %q", p.name, steps[n-1].keys, before, after, b.Files("out2"))
		}
	}
}

func attackSteps(target, question, outcome string) []keystep {
	return []keystep{
		{"a", "Attack whom?"}, {target, target}, {"\r", "Troops"}, {"60", "60"},
		{"\r", "Generals"}, {"\r", "Fighters"}, {"\r", question}, {"y", outcome},
	}
}

func TestHangingUpAtEveryStepOfAnAttackGainsNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Found("Vega", "Vega Union")
	b.Found("Draco", "Draco Hold")
	b.Set("Draco Hold", "troops=20")
	steps := attackSteps("Draco", "Attack?", "Press Enter to continue")
	hangUpBeforeTheLastStep(t, b, steps)

	// Once the report shows, even SIGKILL refunds neither the troops nor the attack.
	c := b.Resume(vega)
	pressAll(c, steps)
	c.Signal(syscall.SIGKILL)
	c.Wait()
	attacker, defender := b.Empire("Vega Union"), b.Empire("Draco Hold")
	if attacker.Troops > 81 || defender.Troops != 0 || attacker.FleetsAway != 0 || attacker.Credits+defender.Credits != 2000 {
		t.Errorf("after the battle: %+v and %+v", attacker, defender)
	}
	c = b.Resume(vega)
	c.Press("aDraco\r", "already attacked")
	c.Leave()
}

func TestHangingUpAtEveryStepOfAnArmadaGainsNothing(t *testing.T) {
	t.Parallel()
	l := rig.NewLeague(t, "00010", 2, openWar)
	b := l.Node(1)
	b.Found("Vega", "Vega Union")
	l.Node(2).Found("Draco", "Draco Hold")
	l.Node(2).Set("Draco Hold", "troops=0")
	l.Settle()
	steps := attackSteps("Draco", "Launch the armada?", "on its way")
	hangUpBeforeTheLastStep(t, b, steps)

	// With the last key and the hang-up racing, the fleet flies or stays, and never both.
	for turn, p := range append(partings[:3:3], parting{"SIGKILL", rig.Pipe, signalled(syscall.SIGKILL)}) {
		c := b.Resume(rig.Caller{Alias: "Vega", Via: p.via})
		c.EndTurn(turn + 2)
		b.Set("Vega Union", "troops=100")
		before := b.Empire("Vega Union")
		pressAll(c, steps[:len(steps)-1])
		c.Type("y")
		p.do(c)
		c.Wait()
		after := b.Empire("Vega Union")
		b.Maint()
		l.Carry()
		l.Node(2).Maint()
		fought := l.Node(2).Empire("Draco Hold").UnreadMail
		if away := before.Troops - after.Troops; away != 60*after.FleetsAway || fought != after.FleetsAway {
			t.Fatalf("%s: %d troops left in %d fleets, and %d battles were fought", p.name, away, after.FleetsAway, fought)
		}
		l.Settle()
		if home := b.Empire("Vega Union"); home.Troops != before.Troops || home.FleetsAway != 0 {
			t.Fatalf("%s: %d troops became %+v", p.name, before.Troops, home)
		}
		l.Node(2).Resume(rig.Caller{Alias: "Draco"}).Leave()
	}
}

func TestACallerWhoStopsReadingHoldsNothing(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Found("Draco", "Draco Hold")
	deaf := b.Join(rig.Caller{Alias: "Vega", Via: rig.PTY}, "Vega Union")
	deaf.StopReading()
	// Hundreds of screens, far more than a pty holds, with a turn among them.
	deaf.Type("\r" + strings.Repeat("?\r\f", 300))
	rig.Eventually(t, "the deaf caller's turn", func() bool { return b.Empire("Vega Union").TotalTurns == 1 })

	c := b.Resume(rig.Caller{Alias: "Draco"})
	c.EndTurn(2)
	c.Write("Vega Union", "Are you there?")
	c.Quit()
	b.Maint()
	parting{name: "SIGHUP", do: signalled(syscall.SIGHUP)}.end(t, deaf)
}

func TestASignalEndsTheDoorWhileAnotherProcessHasTheDatabase(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	c := b.Join(vega, "Vega Union")
	c.EndTurn(2)
	db, err := sql.Open("sqlite3", data.Path(b.Path("save"))+"?_txlock=immediate")
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	lock, err := db.Begin()
	if err != nil {
		t.Fatal(err)
	}
	parting{name: "SIGTERM", do: signalled(syscall.SIGTERM)}.end(t, c)
	if err := lock.Rollback(); err != nil {
		t.Fatal(err)
	}
	log := b.Read("save/gd.log")
	if !strings.Contains(log, "the line dropped while the game was busy") || b.Empire("Vega Union").TotalTurns != 1 {
		t.Errorf("the door waited for the lock, or lost the turn:\n%s", log)
	}
}

func TestASignalEndsTheDoorWhileItsTitleWaitsForTheGameToOpen(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Found(vega.Alias, "Vega Union")
	b.Edit("gd.toml", "[game]\n", "[game]\nturns_per_day = 7\n") // opening must now write
	store, err := data.Open(b.Path("save"))
	sysopMust(t, err)
	defer store.Close()
	sysopMust(t, store.Update(func(*data.Tx) error {
		c := b.Call(vega)
		c.WaitFor("Press Enter to play")
		parting{name: "SIGHUP", do: signalled(syscall.SIGHUP)}.end(t, c)
		return nil
	}))
	if log := b.Read("save/gd.log"); !strings.Contains(log, "the line dropped while the game was busy") {
		t.Errorf("the door waited for the lock:\n%s", log)
	}
}

func TestTheCursorAndColoursAreGivenBack(t *testing.T) {
	t.Parallel()
	c := rig.NewBoard(t, lonelyBoard).Join(vega, "Vega Union")
	c.CloseInput()
	c.Wait()
	raw := c.Raw()
	lastColour := raw[:bytes.LastIndexByte(raw, 'm')+1]
	if bytes.LastIndex(raw, []byte("\x1b[?25h")) < bytes.LastIndex(raw, []byte("\x1b[?25l")) ||
		!bytes.HasSuffix(lastColour, []byte("\x1b[0m")) {
		t.Errorf("the output ends %q", raw[len(raw)-40:])
	}
}

func TestTimeLeft(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Found("Vega", "Vega Union")
	for minutes, shown := range map[string]string{"54": "54 min", "0": "1 min", "-1": "", "32699": "", "99999999999": ""} {
		c := b.Resume(rig.Caller{Alias: "Vega", Minutes: minutes})
		c.Press("?", "How to rule")
		if banner, _, _ := strings.Cut(c.Screen(), "\n"); !strings.HasSuffix(banner, strings.TrimSpace("left  "+shown)) {
			t.Errorf("%s minutes: the banner is %q", minutes, banner)
		}
		c.Leave()
	}

	deadline := b.Clock.Now().Add(3 * time.Second).Format(time.RFC3339)
	drop := b.Write("BBSDEV.DRP", "1.0\nstdio\n\nVega\n\n80\n24\nY\nN\n\n"+deadline+"\nIBM437\nen\nRig\nRig\nSysop\n50\n1\nN\n")
	b.Env = []string{"GD_NOW=" + b.Clock.Now().Format(time.RFC3339)} // however long the door takes to start
	c := b.Start(rig.Pipe, new(rig.Terminal), drop)
	c.WaitFor("Your time is up")
	c.CloseInput()
	if status := c.Wait(); status != 0 {
		t.Errorf("out of time: exit status %d", status)
	}
}
