package ansi

import (
	"encoding/binary"
	"runtime"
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
		"a\x1b]0;title\ab\x1bP+q\x1b\\c\x01d":                        "abc☺d",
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

func sauced(picture string, columns, rows uint16, flags byte, font string) string {
	record := make([]byte, 128)
	copy(record, "SAUCE00")
	record[94], record[95], record[105] = 1, 1, flags
	binary.LittleEndian.PutUint16(record[96:], columns)
	binary.LittleEndian.PutUint16(record[98:], rows)
	copy(record[106:], font)
	return picture + "\x1a" + string(record)
}

func TestArtIsAsInItsEditorOrSaysWhyNot(t *testing.T) {
	full := strings.Repeat("x", Columns)
	for _, test := range []struct{ file, want, loss string }{
		{sauced("a\x0eb\ac\bd\fe\x7f", 5, 2, 0, "IBM VGA"), "a♫b•c\n◘d♀e⌂", "cannot be sent ♫•◘♀⌂, and see ~∙■o^"},
		{"\x18\x19\x1e\x1f\x10\x11\x03\x1b\xdb", "↑↓▲▼►◄♥←█", "see ^v^v><*<"},
		{"\x1b[Ma\r\nb\x0e", "a\nb♫", "♫"},
		{"╔══╗ ░▒▓█\r\n╚══╝", "╔══╗ ░▒▓█\n╚══╝", ""},
		{"\ufeffe\u0301日x", "e? x", "cannot be sent"},
		{"\xdb\xb0\xdb\xb1", "█░█▒", ""},
		{sauced("ab\r\ncdef", 2, 4, 0, ""), "ab\n\ncd\nef", ""},
		{sauced("ab\r\ncd\r\n", 2, 2, 0, ""), "ab\ncd", ""},
		{full + full + full + "\r\ny", full + "\n" + full + "\n" + full + "\n\ny", ""},
		{full + "\x1b[s\r\n\x1b[uy", full + "\ny", ""},
		{sauced(full+"cut"+"y", 83, 2, 0, ""), full + "\ny", "80 of its 83 columns"},
		{sauced("a\r\nb", 80, 1, 0, ""), "a", "ends it at row 1 of 2"},
		{sauced("\x9b", 80, 1, 0, "IBM VGA 850"), "ø", "cannot be sent ø"},
		{sauced("\xe9", 80, 1, 0, "Amiga Topaz 2+"), "é", "font"},
		{"\x1b[?7l" + full + "yz", full[1:] + "z", ""},
		{"abc\x1b[2G\x1b[1K\x1b(B\x1b[Ed", "  c\nd", ""},
		{"a\x1b[21Hb", "a" + strings.Repeat("\n", 20) + "b", "first 20 of its 21 rows"},
		{"a\x1amore", "a", "end-of-file"},
		{"a\x1b[2Jb", "b", "clears the screen"},
		{"\x1b[2J", "", "blank"},
		{"\x1b[5ma", "a", "nothing blinks"},
		{"\x1b[38;5;208ma", "a", "nearest"},
		{sauced("\x1b[5;44ma b ", 80, 1, 1, ""), "a b█", "dimmed"},
		{"|01a|02b|03c", "|01a|02b|03c", "colour codes"},
	} {
		if got := strings.TrimRight(painted(t, test.file).String(), "\n"); got != test.want {
			t.Errorf("%q shows %q, want %q", test.file, got, test.want)
		}
		art, _ := ParseArt([]byte(test.file))
		losses := art.Losses(Size{Columns, 20})
		if len(losses) != min(1, len(test.loss)) || !strings.Contains(strings.Join(losses, ""), test.loss) {
			t.Errorf("%q loses %q, want %q", test.file, losses, test.loss)
		}
	}
	if _, err := ParseArt([]byte("XBIN\x1aP\x00")); err == nil {
		t.Error("an XBin file was taken for ANSI")
	}
}

func TestArtColoursNeedNoBrightBackground(t *testing.T) {
	for picture, want := range map[string]glyph{
		"\x1b[5;40m ":             {'█', ink{8, 0}},
		"\x1b[5;46m\xff":          {'█', ink{14, 0}},
		"\x1b[5;31;46m\xdf":       {'▄', ink{14, 1}},
		"\x1b[31;106m\xb0":        {'▓', ink{14, 1}},
		"\x1b[1;5;33;44m\xdb":     {'█', ink{11, 0}},
		"\x1b[5;30;40mx":          {'x', ink{8, 0}},
		"\x1b[31;44;7mx":          {'x', ink{4, 1}},
		"\x1b[38;5;9;48;5;2mx":    {'x', ink{9, 2}},
		"\x1b[1;250;250;90tx":     {'x', ink{11, 0}},
		"\x1b[38;2;0;0;160;41mx":  {'x', ink{4, 1}},
		"\x1b[?33l\x1b[5;32;41mx": {'x', ink{2, 1}},
	} {
		if got := glyphOf(painted(t, sauced(picture, 80, 1, 1, "")).cells[0][0]); got != want {
			t.Errorf("%q is %c in %v, want %c in %v", picture, got.r, got.ink, want.r, want.ink)
		}
	}
}

func TestEveryLowPictureHasAStandIn(t *testing.T) {
	for _, r := range append(lowPictures[1:], lacking...) {
		if sent := CP437.append(nil, r); len(sent) != 1 || sent[0] <= ' ' || sent[0] == '?' {
			t.Errorf("%c is sent as %q", r, sent)
		}
	}
}

// costlyArt is pieces that each ask for much work or room.
var costlyArt = []string{"\x1b[M", "\x1b[24Hx\x1b[2J", "\x1b[9999Bx", "\x1b[9999Cx", "\x1b]", "\x1b[;", "1;", "\x1b[38;5;99m", "|0"}

func TestArtAtItsSizeLimitTakesLittleMemory(t *testing.T) {
	for _, piece := range costlyArt {
		file := []byte(sauced("\x1b["+strings.Repeat(piece, (MaxArtSize-200)/len(piece))+"m", 65535, 65535, 1, ""))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ParseArt(file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > 32*MaxArtSize {
			t.Errorf("%q took %d bytes: %v", piece, used, err)
		}
	}
}

func FuzzArt(f *testing.F) {
	f.Add("\x1b[1;31mA\x1b[80C\x1b[K\x1b[24;80Hxx\x1b[K")
	f.Add(sauced("\x1b[5;46m\xdf\x0e\x1b[200Cx\x1b[1K\x1b[J\x1b[1J", 132, 1, 1, "IBM VGA 866"))
	f.Add("╭─\u202e日\u0085\x1b[0;1;2;3t")
	for _, piece := range costlyArt {
		f.Add(strings.Repeat(piece, 100))
	}
	f.Fuzz(func(t *testing.T, file string) {
		art, err := ParseArt([]byte(file))
		if err != nil {
			return
		}
		if losses := strings.Join(art.Losses(Size{Columns, Rows}), ""); strings.ContainsAny(losses, "\x1b\n\a") {
			t.Errorf("a control character is in %q", losses)
		}
		r := renderer{charset: UTF8}
		(&strictTerminal{t: t}).feed(string(r.frame(painted(t, file))))
	})
}

func TestArtStaysInItsRoom(t *testing.T) {
	art, err := ParseArt([]byte("abcd\r\ne\r\nfghi"))
	if err != nil {
		t.Fatal(err)
	}
	c := NewCanvas(false)
	for y := range 4 {
		c.Put(0, y, "......")
	}
	art.DrawAt(c, 2, 1, Size{3, 2})
	if got, want := strings.TrimSpace(c.String()), "......\n..abc.\n..e  .\n......"; got != want {
		t.Errorf("drew\n%s\nwant\n%s", got, want)
	}
}
