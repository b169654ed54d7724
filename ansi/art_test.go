package ansi

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func painted(t *testing.T, file string) *Canvas {
	t.Helper()
	art, err := ParseArt([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	c := NewCanvas(false)
	art.Draw(c, 0, Rows)
	return c
}

func TestArtKeepsOnlyItsPicture(t *testing.T) {
	sauce := "SAUCE00" + strings.Repeat("t", 97) + "\x01" + strings.Repeat("\x00", 23)
	comment := "COMNT" + strings.Repeat("c", 64)
	full := strings.Repeat("x", Columns)
	for file, want := range map[string]string{
		"\xdb\x1b[2C\xb0\r\nb\x1a" + comment + sauce:                 "█  ░\nb",
		"no end mark" + comment + sauce:                              "no end mark",
		"a\x1b[MFT120 cde\x0eb\x1b[=255h\x1b[?7h\x1b[0;40 Dc":        "abc",
		"a\x1b]0;title\ab\x1bP+q\x1b\\c\x01d":                        "abc d",
		"gone\x1b[2Ja\x1b[s\x1b[3;2Hc\x1b[ub":                        "ab\n\n c",
		full + "\r\n" + full + "y":                                   full + "\n" + full + "\ny",
		"a\x1b[99999999999999999999Blost\x1b[1;2Hb\x1b[38;5;1m\x1b[": "ab",
	} {
		if got := strings.TrimRight(painted(t, file).String(), "\n"); got != want {
			t.Errorf("%q shows %q, want %q", file, got, want)
		}
	}
	fg, bg, _ := painted(t, "\x1b[1;5;33;44mx").Cell(0, 0).Style.Decompose()
	if fg != tcell.ColorYellow || bg != tcell.ColorNavy {
		t.Errorf("colours are %v on %v", fg, bg)
	}
	if _, err := ParseArt(make([]byte, MaxArtSize+1)); err == nil {
		t.Error("art over the limit was accepted")
	}
}

func FuzzArt(f *testing.F) {
	f.Add("\x1b[1;31mA\x1b[80C\x1b[K\x1b[24;80Hxx\x1b[K")
	f.Fuzz(func(t *testing.T, file string) {
		r := renderer{charset: UTF8}
		(&strictTerminal{t: t}).feed(string(r.frame(painted(t, file[:min(len(file), MaxArtSize)]))))
	})
}
