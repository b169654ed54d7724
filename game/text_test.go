package game

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestCleanText(t *testing.T) {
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
		equal(t, text, CleanText(text, 20), want)
	}
}

func TestCleanTextIsAlwaysPrintable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clean := CleanText(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))+rapid.String().Draw(t, "text"), 40)
		hidden := strings.ContainsFunc(clean, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) })
		if hidden || !utf8.ValidString(clean) || utf8.RuneCountInString(clean) > 40 || CleanText(clean, 40) != clean {
			t.Fatalf("cleaned to %q", clean)
		}
	})
}

func TestNames(t *testing.T) {
	b := newTable(t, Classic())
	equal(t, "tidied", b.found("  Señor \x1b[5m Vega ").Name, "Señor Vega")
	for _, name := range []string{"", "%", "SEÑOR vega", "Seventeen letters", "銀河"} {
		if _, _, err := b.Found(name, b.dice, noon); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestLetters(t *testing.T) {
	b := newTable(t, Classic())
	from, to := b.found("Vega"), b.found("Draco")
	equal(t, "letter", b.do(from, Write{To: to.Ref(), Text: "Hi\x1b[2J"}).Notices[0].Text, "Hi")
	b.refused(from, Write{To: to.Ref(), Text: strings.Repeat("x", MaxLetter) + " and more"})
	b.do(to, Mute{Sender: from.Ref()})
	equal(t, "letters from the muted", len(b.do(from, Write{To: to.Ref(), Text: "Hi"}).Notices), 0)
}
