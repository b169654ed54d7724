package text

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[1;31mRed\x1b[0m":           "Red",
		"cut\x1b[1;":                     "cut",
		"cut\x1b[\nshort":                "cut\nshort",
		"a\r\nb\rc\td":                   "a\nb\nc d",
		"\x01Rbell\a\x00\u009b":          "Rbell",
		"bad\xffbyte":                    "bad?byte",
		"ev\u202eil\u200b":               "evil",
		"|07 <b> Señor":                  "|07 <b> Señor",
		strings.Repeat("é", 30):          strings.Repeat("é", 20),
		strings.Repeat(" ", 30) + "late": "late",
	} {
		if got := Clean(text, 20); got != want {
			t.Errorf("%q cleaned to %q, want %q", text, got, want)
		}
	}
}

func TestCleanIsAlwaysPrintable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clean := Clean(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))+rapid.String().Draw(t, "text"), 40)
		hidden := strings.ContainsFunc(clean, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
		if hidden || !utf8.ValidString(clean) || utf8.RuneCountInString(clean) > 40 || Clean(clean, 40) != clean {
			t.Fatalf("cleaned to %q", clean)
		}
	})
}
