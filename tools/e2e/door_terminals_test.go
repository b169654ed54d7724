package e2e

import (
	"bytes"
	"strings"
	"testing"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/tools/rig"
)

func TestUTF8KeysThroughAHostThatConvertsOnlyOutput(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	c := b.Call(vega)
	c.Found("Zoë")
	c.Leave()
	if list := b.Run("empire", "list"); !strings.Contains(list, "Zoë") {
		t.Errorf("the empires are\n%s", list)
	}
}

func TestASmallScreenGetsPlainMode(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	path := b.Dropfile(rig.Caller{Alias: "Vega", Format: dropfile.BBSDev})
	b.Edit(strings.TrimPrefix(path, b.Dir), "80\r\n24", "40\r\n25")
	c := b.Start(rig.Pipe, &rig.Terminal{Plain: true}, path)
	c.WaitFor("Colour needs a screen of 80x24")
	c.Leave()

	c = b.Call(vega)
	c.WaitFor("to play")
	if !bytes.Contains(c.Raw(), []byte("\x1b[6n")) {
		t.Error("DOOR32.SYS gives no size, yet the terminal was not asked")
	}
	c.Press("\x1b[25;40R", "Colour needs a screen of 80x24")
	c.Leave()
}

func TestLocalPlayInAnyLocale(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	for locale, block := range map[string]string{"en_US.IBM437": "\xdb", "de_DE.ISO-8859-1": "#", "ja_JP.eucJP": "#", "C": "#"} {
		for _, term := range []string{"xterm", "unheard-of"} {
			if locale == "C" && term != "xterm" {
				continue
			}
			b.Env = []string{"LC_ALL=" + locale, "TERM=" + term}
			c := b.Start(rig.PTY, &rig.Terminal{Lenient: true}, "--user", "Vega")
			c.WaitFor("to play")
			if raw := string(c.Raw()); !strings.Contains(raw, block+block) || strings.Contains(raw, "▀") {
				t.Errorf("%s on %s was sent %q", locale, term, raw)
			}
			c.Leave()
		}
	}
}

func TestCheckSaysWhatArtLoses(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, lonelyBoard)
	b.Write("art/title.ans", "\x89PNG")
	b.Write("art/victory.ans", "╔══╗")
	b.Write("art/defeat.ans", "\x03")
	b.Write("art/Portrait-Heir.ans", strings.Repeat("x", 17))
	b.Write("art/crest12.ans", strings.Repeat("x\r\n", 6))
	b.Write("art/masthead.ans", strings.Repeat("x", 79))
	said := b.Run("check")
	for _, want := range []string{
		"title.ans cannot be used", "victory.ans shows as it was drawn", "defeat.ans: callers in CP437",
		"portrait-heir.ans: only the first 16 of its 17 columns", "crest12.ans: only the first 5 of its 6 rows",
		"masthead.ans shows as it was drawn",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in\n%s", want, said)
		}
	}
	c := b.Call(vega)
	c.WaitFor("████")
	c.Leave()
}
