package ansi

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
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
		{CP437, "\x7f\b\x7f", "Backspace Backspace Delete"},
		{CP437, "\x1b[K\x7f", "End Delete"},
		{CP437, "\b\x1b[5~\x7f\b\x7f", "Backspace PgUp Backspace Backspace Backspace"},
		{CP437, "a\x13\x11\r\x13\nb", "a Enter b"},
		{CP437, "Zoë € L\x82on \x94\xe1e \x9b\x90\xe1", "Z o ë   €   L é o n   ö ß e   ¢ É ß"},
		{CP437, "\x1bPq\r\x1bX\x1b\x1b a\x1b?\x1bP", "Esc P q Enter Esc X Esc Esc   a Esc ? Esc P"},
		{CP437, "\x1b[1\x18a\x1b[1\x1b[B\x1b]0;cut\x1b[A\x1b[M \rb", "a Down Up Enter b"},
		{UTF8, "\x9bA\x8fB\u009bC\x9d0;t\x9cx\x90q\u009cy", "Up Down Right x y"},
		{CP437, "\x1b\x1bq\x1bok\x1b\r\x1bO", "Esc Esc q Esc o k Esc Enter Esc O"},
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
			if got := names(append(events, d.finish()...)); got != test.want {
				t.Fatalf("%q in reads of %d gave %q, want %q", test.typed, size, got, test.want)
			}
		}
	}
}

// sequences has one of each shape that terminals send, with the key that it is.
var sequences = [][2]string{
	{"\x1b[A", "Up"}, {"\x1bOB", "Down"}, {"\x1b[1;5C", "Right"}, {"\x1bO1;2D", "Left"}, {"\x1b[a", "Up"}, {"\x1bOd", "Left"},
	{"\x1b[3~", "Delete"}, {"\x1b[3;2~", "Delete"}, {"\x1b[3$", "Delete"}, {"\x1b[5^", "PgUp"}, {"\x1b[8@", "End"},
	{"\x1bOM", "Enter"}, {"\x1bOp", "0"}, {"\x1bOy", "9"}, {"\x1bOk", "+"}, {"\x1bOn", "."},
	{"\x1b[113u", "q"}, {"\x1b[122;5u", "Ctrl-Z"}, {"\x1b[27;2;13~", "Enter"}, {"\x1b[27u", "Esc"},
	{"\x1bOP", ""}, {"\x1bO2Q", ""}, {"\x1bOE", ""}, {"\x1b[24~", ""}, {"\x1b[[A", ""}, {"\x1b[23$", ""}, {"\x1b[113;3u", ""},
	{"\x1b[M R0", ""}, {"\x1b[M#Q\x7f", ""}, {"\x1b[M \x00Q", ""}, {"\x1b[M \xa5Q", ""}, {"\x1b[M \xc2\xa5\xc2\xa5", ""},
	{"\x1b[<0;50;16M", ""}, {"\x1b[<0;50;16m", ""}, {"\x1b[32;50;16M", ""}, {"\x1b[tRQ", ""}, {"\x1b[TRQRQRQ", ""},
	{"\x1b[2;4;16;50;1&w", ""}, {"\x1b[I", ""}, {"\x1b[O", ""}, {"\x1b[200~", ""}, {"\x1b[201~", ""},
	{"\x1b[24;80R", ""}, {"\x1b[0n", ""}, {"\x1b[?1;2c", ""}, {"\x1b[1;2c", ""}, {"\x1b[>0;95;0c", ""}, {"\x1b[?25;1$y", ""},
	{"\x1b[4;2$y", ""}, {"\x1b[8;24;80t", ""}, {"\x1b[?1u", ""}, {"\x1b[" + strings.Repeat("1;", maxSequence) + "A", ""},
	{"\x1b]11;rgb:0000/0000/0000\a", ""}, {"\x1b]lQuoth \xe2\x9c\x93\x1b\\", ""}, {"\x1bP>|XTerm(390)\x1b\\", ""},
	{"\x1bPq\x1b\\", ""}, {"\x1b_Gi=1;OK\x1b\\", ""}, {"\x1b^pm\x1b\\", ""}, {"\x1bXsos\x1b\\", ""},
	{"\x1b/Z", ""}, {"\x1b(B", ""}, {"\x1b F", ""}, {"\x1b\\", ""}, {"é", "é"}, {"€", "€"},
}

// slowly decodes pieces that arrive with a gap after each.
func slowly(charset Charset, gap time.Duration, pieces ...string) string {
	var d decoder
	var events []Event
	for _, piece := range pieces {
		events = append(events, d.feed([]byte(piece), charset)...)
		for left := gap; d.patience() > 0 && d.patience() <= left; {
			left -= d.patience()
			events = append(events, d.flush()...)
		}
	}
	return names(append(events, d.finish()...))
}

func TestEverySequenceSplitAtEveryByte(t *testing.T) {
	for _, s := range sequences {
		want := strings.ReplaceAll("< "+s[1]+" >", "  ", " ")
		for at := range len(s[0]) {
			for _, charset := range []Charset{CP437, UTF8} {
				if got := slowly(charset, 190*time.Millisecond, "<"+s[0][:at], "\x13\x11"+s[0][at:]+">"); got != want {
					t.Errorf("%q split at %d gave %q, want %q", s[0], at, got, want)
				}
			}
		}
	}
}

func TestRunsOfSequencesSplitAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var pieces, want []string
		piece := ""
		for _, s := range rapid.SliceOf(rapid.SampledFrom(append(sequences, [2]string{"r", "r"}))).Draw(t, "sent") {
			at := rapid.IntRange(0, len(s[0])).Draw(t, "split")
			pieces, piece = append(pieces, piece+s[0][:at]), s[0][at:]
			want = append(want, strings.Fields(s[1])...)
		}
		if got := slowly(CP437, 150*time.Millisecond, append(pieces, piece)...); got != strings.Join(want, " ") {
			t.Fatalf("%q and %q gave %q, want %q", pieces, piece, got, want)
		}
	})
}

func TestPauses(t *testing.T) {
	for _, test := range []struct {
		gap    time.Duration
		pieces []string
		want   string
	}{
		{250 * time.Millisecond, []string{"\x1b", "@"}, "Esc @"},
		{time.Second, []string{"\x1b", "[C", "c"}, "Esc c"},
		{time.Second, []string{"\x1b", "OA", "c"}, "Esc c"},
		{time.Second, []string{"\x1b", "[M RQc"}, "Esc c"},
		{time.Second, []string{"\x1b", "O", "A"}, "Esc O A"},
		{time.Second, []string{"\x1b[", "1;", "5", "C", "\xc3", "\xab"}, "Right ë"},
		{time.Minute, []string{"\x1b]cut off", "a", "\x1b[M", "b", "\x1b", "["}, "a b Esc ["},
	} {
		if got := slowly(CP437, test.gap, test.pieces...); got != test.want {
			t.Errorf("%q, %v apart, gave %q, want %q", test.pieces, test.gap, got, test.want)
		}
	}
}

func FuzzKeys(f *testing.F) {
	for _, s := range sequences {
		f.Add([]byte(s[0][:len(s[0])-1]), true)
	}
	for _, start := range []string{"\x1b[", "\x1bO", "\x1bP", "\x1b]", "\x1b(", "\xf0"} {
		f.Add([]byte(start+strings.Repeat("/", 100_000)), false)
	}
	f.Fuzz(func(t *testing.T, typed []byte, utf8 bool) {
		var d decoder
		charset := CP437
		if utf8 {
			charset = UTF8
		}
		if keys := d.feed(typed, charset); len(keys) > len(typed) || len(d.sequence.held)+len(d.partial) > maxSequence {
			t.Errorf("%q gave %d keys, and left %+v", typed, len(keys), d.sequence)
		}
		if got := names(d.feed([]byte("\x00\rx"), charset)); !strings.HasSuffix(got, "Enter x") {
			t.Errorf("after %q, Enter and x gave %q", typed, got)
		}
	})
}
