package sealedleague_test

import (
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestSealedLetterToAnEndedEmpireComesBack(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "At dawn"})
	two.Must(two.Delete("Empire 2"))
	two.Must(two.Visit("a stranger").Found("Empire 2"))
	l.Settle()
	Equal(t, "the namesake's letters", two.Empire("Empire 2").Unread, 0)
	Equal(t, "the report", one.Notices("Empire 1")[0].Detail, "Returned unread. Empire 2 is no more. You wrote: At dawn")
	l.AtRest()
}

func TestSealedLetterToARemovedBoardComesBack(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "Delivered"})
	l.Settle()
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "At dawn"})
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	Equal(t, "reports", one.Told("Empire 1", "came back"), 1)
	Mentions(t, "the report", one.Notices("Empire 1")[0].Detail, "could not be reached. You wrote: At dawn")
}

func TestSealedMuteFollowsThePlayer(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	one.Do("Empire 1", game.Mute{Sender: one.Ref("Empire 2")})
	two.Do("Empire 2", game.Abdicate{})
	v := two.Visit("Empire 2")
	two.Must(v.Found("Another Name"))
	Got(v.Do(game.Write{To: two.Ref("Empire 1"), Text: "Hail"}))
	two.Settle("Stranger")
	two.Do("Stranger", game.Write{To: two.Ref("Empire 1"), Text: "Hail"})
	l.Settle()
	Equal(t, "letters read", one.Told("Empire 1", "Hail"), 1)
}
