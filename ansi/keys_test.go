package ansi

import (
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func names(events []Event) string {
	var words []string
	for _, ev := range events {
		if ev.Key == tcell.KeyRune {
			words = append(words, string(ev.Rune))
		} else {
			words = append(words, tcell.KeyNames[ev.Key])
		}
	}
	return strings.Join(words, " ")
}

func TestKeysHoweverTheyAreSplit(t *testing.T) {
	for _, test := range []struct {
		charset     Charset
		typed, want string
	}{
		{CP437, "\r\r\n\r\x00\nx", "Enter Enter Enter Enter x"},
		{CP437, "\x1b[A\x1b[B\x1b[C\x1b[D\x1bOA\x1bOD\x1b[1;5C", "Up Down Right Left Up Left Right"},
		{CP437, "\x1b[H\x1b[K\x1b[1~\x1b[4~\x1b[F\x1bOH\x1bOF", "Home End Home End End Home End"},
		{CP437, "\x1b[V\x1b[U\x1b[5~\x1b[6~", "PgUp PgDn PgUp PgDn"},
		{CP437, "\x1b[@\x1b@\x1b[2~\x1b[3~\b\x7f\t\x1b[Z", "Insert Insert Insert Delete Backspace Backspace Tab Backtab"},
		{CP437, "\x1b\x1bq\x1bOk\x1b\r\x1b", "Esc Esc q Esc O k Esc Enter Esc"},
		{CP437, "a\x1b[24;80Rb\x1b[=67;84;101;114;109;1;316cc\x1b[[Ad\x1bOP\x1b[15~", "a b c d"},
		{CP437, "\x1b[12\rx\xff\x82\x1a", "Enter x é Ctrl-Z"},
		{UTF8, "é\xc3x\xff\x80€", "é x €"},
	} {
		for size := 1; size <= len(test.typed); size++ {
			var d decoder
			var events []Event
			for chunk := range slices.Chunk([]byte(test.typed), size) {
				events = append(events, d.feed(chunk, test.charset)...)
			}
			if got := names(append(events, d.flush()...)); got != test.want {
				t.Fatalf("%q in reads of %d gave %q, want %q", test.typed, size, got, test.want)
			}
		}
	}
}

func FuzzKeys(f *testing.F) {
	f.Add([]byte("\x1b[1;2A\xc3\xa9\r\n"))
	f.Fuzz(func(t *testing.T, typed []byte) {
		var d decoder
		d.feed(typed, UTF8)
		if got := names(d.feed([]byte("\x00\rx"), UTF8)); !strings.HasSuffix(got, "Enter x") {
			t.Errorf("after %q, Enter and x gave %q", typed, got)
		}
	})
}
