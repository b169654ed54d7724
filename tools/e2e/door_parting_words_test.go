//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// staysUp requires that the door has not ended a second after since, whatever was typed ahead.
func staysUp(t *testing.T, c *rig.Call, since time.Time, status int) {
	t.Helper()
	if got := c.Wait(); got != status || time.Since(since) < time.Second {
		t.Errorf("exit status %d after %v, want %d after the words could be read", got, time.Since(since), status)
	}
}

func TestTheFarewellOutlastsKeysTypedAhead(t *testing.T) {
	t.Parallel()
	c := rig.NewBoard(t, lonelyBoard).Join(vega, "Vega Union")
	began := time.Now()
	c.Press("q\r", "Farewell")
	staysUp(t, c, began, 0)
}

func TestTheReasonForABadStartReachesTheCallerOnEveryLine(t *testing.T) {
	t.Parallel()
	for _, via := range []rig.Via{rig.Pipe, rig.PTY, rig.Socket, rig.Dial} {
		b := rig.NewBoard(t, "[game]\nturns_a_day = 3\n")
		c := b.Call(rig.Caller{Alias: "Vega", Via: via})
		c.WaitFor("turns_per_day?")
		c.WaitFor("Press a key")
		c.HangUp()
		if status := c.Wait(); status != 1 {
			t.Errorf("%s: exit status %d", via, status)
		}
	}
}

func TestWhatATerminalSendsByItselfDoesNotCutLastWordsShort(t *testing.T) {
	t.Parallel()
	for words, status := range map[string]int{"Press a key": 1, "Farewell": 0} {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			b := rig.NewBoard(t, lonelyBoard)
			b.Found(vega.Alias, "Vega Union")
			b.Run("ban", vega.Alias)
			if status != 0 {
				b.Write("save/gd.db", "not a database")
			}
			c := b.Start(rig.Pipe, &rig.Terminal{Lenient: true}, b.Dropfile(vega))
			c.WaitFor(words)
			time.Sleep(time.Second)
			sent := time.Now()
			c.Type("\x1b[16;40R\x1b[I\x13\x11") // a late answer about its size, the window's focus, and flow control
			staysUp(t, c, sent, status)
		})
	}
}

func TestEachKindOfBadStartStaysOnTheScreen(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	good := b.Dropfile(vega)
	for reason, c := range map[string]struct {
		args   []string
		status int
	}{
		"node9/door32.sys":      {[]string{"node9/door32.sys"}, 1},
		"not an open socket":    {[]string{good, "-SOCKET", "99"}, 1},
		"--dail":                {[]string{good, "--dail", "1"}, 2},
		"unexpected":            {[]string{good, "2", "more"}, 2},
		"name the dropfile":     {[]string{"-N", "2"}, 2},
		"--user is for playing": {[]string{good, "--user", "Rigel"}, 2},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			began := time.Now()
			call := b.Start(rig.PTY, &rig.Terminal{Lenient: true}, c.args...)
			call.WaitFor("Press a key")
			if screen := call.Screen(); !strings.Contains(screen, reason) {
				t.Errorf("the screen is\n%s", screen)
			}
			time.Sleep(time.Second)
			call.Type(" ")
			staysUp(t, call, began, c.status)
		})
	}
}
