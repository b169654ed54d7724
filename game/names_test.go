package game

import (
	"strings"
	"testing"
)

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
