package tidings_test

import (
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestLettersOutliveTheirSeason(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	write := func(words string) { two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: words}) }
	write("Unread words")
	l.Settle()
	write("Lost words")
	two.TakeOutbox()
	write("Late words")
	two.Attack("Empire 2", "Empire 1", 100)
	one.Must(one.Reset())
	l.Settle()
	one.Found("Empire 1")
	l.Later()
	for _, words := range []string{"Unread words", "Lost words", "Late words"} {
		Equal(t, words, one.Told("Empire 1", words), 1)
	}
	Equal(t, "set aside", len(Got(one.SetAside()))+len(Got(two.SetAside())), 0)
	l.AtRest()
}
