package door

import (
	"strings"
	"testing"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
)

func TestADisplayIsKeptOnlyIfTheCallerCanReadIt(t *testing.T) {
	b := classicBoard(t)
	b.grow("Nova", "Vega Union", 10)
	for _, leave := range []string{"n", "\r", "\x1b", ""} {
		c := b.call("Nova", true).press("ou").shows("░░▒▒▓▓██", "Garbled? Press N, or wait 15 s")
		if leave == "" {
			b.time = b.time.Add(trialTime)
		}
		if c.press(leave).poll().shows("Automatic"); !c.plain || b.call("Nova", true).session.Prefs() != (galaxy.Prefs{}) {
			t.Errorf("after %q the trial's display stayed", leave)
		}
	}
	b.call("Nova", true).press("ouy")
	b.call("Nova", true).shows("Garbled? Press O, then A").press("oa")
	b.call("Nova", true).shows("O for display options")
}

func TestEveryScreenFitsASmallTerminal(t *testing.T) {
	eachRuleset(t, func(t *testing.T, b *board) {
		b.grow("Flint", "Iron Reach", 10)
		b.grow("Nova", "Vega Union", 10)
		dashboard := b.call("Nova", false).dashboard().(*dashboard)
		keys := "x"
		for _, item := range dashboard.actions() {
			keys += strings.ToLower(string(item.Key)) + "\x1b"
		}
		for _, size := range []ansi.Size{{Columns: 40, Rows: 25}, {Columns: 64, Rows: 16}, {Columns: 80, Rows: 23}} {
			sent, err := b.play(b.options("Nova"), ansi.Mode{Size: size}, keys+"q")
			must(t, err)
			if all := sent.String(); strings.Contains(all, "\x1b") || !strings.Contains(all, "How to rule") {
				t.Errorf("at %v the visit was %q", size, all)
			}
			for _, line := range strings.FieldsFunc(sent.String(), func(r rune) bool { return r == '\r' || r == '\n' }) {
				if len(line) >= size.Columns {
					t.Errorf("%q is too long for %v", line, size)
				}
			}
		}
	})
}

func TestWhatATerminalSendsLeavesALetterAlone(t *testing.T) {
	b := classicBoard(t)
	b.grow("Flint", "Iron Reach", 10)
	b.grow("Nova", "Vega Union", 10)
	c := b.call("Nova", false).press(" \x1b[M R0\x1b[M Q0").shows("15 left").press("mw\r")
	c.press("wxyzq\b\x13\x11\x1b[D\x1b[D\x7f").shows("To Iron Reach", " wxz ")
	c.press("\x1b[K\x7f").shows(" wx ")
}
