package ansi

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

func TestReflowKeepsEveryWordWithinTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := rapid.SliceOf(rapid.StringMatching(`( {0,9}[a-zé.\[]{1,30}){0,8}`)).Draw(t, "lines")
		passage, width := strings.Join(Wrap(Width, lines...), "\n"), rapid.IntRange(leastColumns-1, Width).Draw(t, "width")
		fitted := reflow(passage, width)
		for line := range strings.SplitSeq(fitted, "\n") {
			if Len(line) > width {
				t.Fatalf("%q is too long", line)
			}
		}
		if strings.Join(strings.Fields(fitted), "") != strings.Join(strings.Fields(passage), "") {
			t.Fatalf("it became %q", fitted)
		}
	})
}

func TestReflowKeepsColumnsAndJoinsProse(t *testing.T) {
	for passage, want := range map[string]string{
		"Credits                         1,200\nFood                               75": "Credits  1,200\nFood        75",
		"The fleet has come home from a long war in the outer arm, and\nrests.": "The fleet has come home from a\n" +
			"long war in the outer arm, and\nrests.",
	} {
		if got := reflow(passage, 30); got != want {
			t.Errorf("%q became %q", passage, got)
		}
	}
}

// longPage says more than a small screen holds.
type longPage struct{ notepad }

func (p *longPage) Draw(c *Canvas) {
	for i := range 7 {
		c.Say(fmt.Sprint("line ", i))
	}
	c.Ask("> ", p.typed)
}

func TestAShortScreenIsPaged(t *testing.T) {
	mode, more := Mode{Plain: true, Size: Size{Rows: 5}}, morePrompt+string(eraseMore())
	for _, keys := range []string{"\rx", "x"} {
		var out bytes.Buffer
		page := new(longPage)
		err := runRemote(t.Context(), duplex{strings.NewReader(keys), &out}, mode, page)
		want := "line 0\r\nline 1\r\nline 2\r\nline 3\r\n" + more + "line 4\r\nline 5\r\nline 6\r\n> x\r\n"
		if !errors.Is(err, ErrHangUp) || out.String() != want || page.enters != 0 {
			t.Errorf("%q ended with %v after %d Enters and %q", keys, err, page.enters, out.String())
		}
	}
}

func TestTypingWrapsOnANarrowScreen(t *testing.T) {
	var out bytes.Buffer
	keys := strings.NewReader(strings.Repeat("x", 17) + "yz\b\b\b")
	_ = runRemote(t.Context(), duplex{keys, &out}, Mode{Size: Size{Columns: 20}}, new(notepad))
	want := "> " + strings.Repeat("x", 17) + "\r\nyz\b \b\b \b> " + strings.Repeat("x", 16) + "\r\n"
	if !strings.HasSuffix(out.String(), want) {
		t.Errorf("it was echoed as %q", out.String())
	}
}

func TestTheTerminalsAnswerAboutItsSize(t *testing.T) {
	for _, test := range []struct {
		mode   Mode
		answer string
		plain  bool
	}{
		{Mode{AskSize: true}, "\x1b[25;40R", true},
		{Mode{AskSize: true}, "\x1b[23;80R", true},
		{Mode{AskSize: true}, "\x1b[24;80R\x1b[25;40R", false},
		{Mode{AskSize: true}, "\x1b[1;2R", false},
		{Mode{AskSize: true, AnySize: true}, "\x1b[25;40R", false},
		{Mode{}, "\x1b[25;40R", false},
	} {
		var out bytes.Buffer
		keys, keyboard := io.Pipe()
		go func() {
			for _, b := range []byte(test.answer) {
				_, _ = keyboard.Write([]byte{b})
			}
			keyboard.Close()
		}()
		_ = runRemote(t.Context(), duplex{keys, &out}, test.mode, new(notepad))
		if got := out.String(); strings.Contains(got, "Enters:") != test.plain || strings.HasPrefix(got, askSize) != test.mode.AskSize {
			t.Errorf("%+v was sent %q", test, got)
		}
	}
}

func TestASmallLocalWindowShowsPlainMode(t *testing.T) {
	window := tcell.NewSimulationScreen("UTF-8")
	term, err := newLocal(window)
	if err != nil {
		t.Fatal(err)
	}
	defer term.Close()
	window.SetSize(60, 10)
	window.InjectKey(tcell.KeyRune, 'x', tcell.ModNone)
	window.InjectKey(tcell.KeyCtrlC, 0, tcell.ModNone)
	_ = Run(t.Context(), term, new(notepad), time.Hour)
	x, y, _ := window.GetCursor()
	if got, _, _ := window.Get(x-1, y); got != "x" || x != 3 {
		t.Errorf("the cursor is at %d,%d, after %q", x, y, got)
	}
}

func TestALifelineIsSentLastAndWhole(t *testing.T) {
	c, r := NewCanvas(false), renderer{charset: UTF8}
	for range 2 {
		c.Put(0, r.y%5, "══")
		c.Put(0, Rows-1, "Help")
		c.Lifeline()
		if sent := string(r.frame(c)); !strings.HasSuffix(sent, "\x1b[24;1H\x1b[KHelp") {
			t.Errorf("the frame was %q", sent)
		}
	}
}

func TestLocaleCharsets(t *testing.T) {
	for locale, want := range map[string]Charset{
		"": UTF8, "en_GB.utf8": UTF8, "en_US.IBM437": CP437, "en_US.CP437": CP437, "de_DE.ISO-8859-15@euro": ASCII, "ja_JP.eucJP": ASCII,
	} {
		t.Setenv("LC_ALL", "")
		t.Setenv("LC_CTYPE", "")
		t.Setenv("LANG", locale)
		if got := LocaleCharset(); got != want {
			t.Errorf("%q gives character set %d, want %d", locale, got, want)
		}
	}
}
