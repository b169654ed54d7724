package moderation_test

import (
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func TestAMuteWithholdsEveryKindOfWordsUntilItIsLifted(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	vega, lyra := s.Visit("Vega"), s.Visit("Lyra")
	s.Do("Vega", game.Write{To: s.Ref("Lyra"), Text: "Foul, and early"})
	s.Must(vega.Boast("Foul"))
	s.Must(vega.Post("Foul"))
	s.Clock.Advance(OneDay)
	s.Maint()
	heard := func() (n int) {
		for _, b := range Got(s.Gazette(0)).Boasts {
			if b.Text == "Foul" {
				n++
			}
		}
		return n + len(Got(lyra.WarRoom()).Wall) + s.Told("Lyra", "Foul")
	}
	Equal(t, "before", heard(), 3)
	unread := Got(lyra.View()).Unread

	Got(s.Moderation().Mute("vega", galaxy.AnyBoard))
	Equal(t, "an open door looks again", Got(lyra.Changed()), true)
	s.Do("Vega", game.Abdicate{})
	s.Must(vega.Found("Draco"))
	Got(vega.Do(game.Broadcast{Text: "Foul, and late"}))
	s.Must(vega.Post("Foul again"))
	Equal(t, "while muted", heard(), 0)
	Equal(t, "unread", Got(lyra.View()).Unread, unread-1)
	Equal(t, "listed as", Got(s.Moderation().Mutes())[0].Empire, "Draco")

	Got(s.Moderation().Unmute("Ruler of Vega", galaxy.AnyBoard))
	Equal(t, "afterwards", heard(), 5)
	FailsWith(t, errorOf(s.Moderation().Unmute("Draco", galaxy.AnyBoard)), "is not muted")
	FailsWith(t, errorOf(s.Moderation().Mute("Nobody", galaxy.AnyBoard)), "no empire or caller")
}

func TestAMuteFollowsAnotherBoardsRuler(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one, two := l.Node(1), l.Node(2)
	abuser := two.Visit("Empire 2")
	writes := func(when string) {
		t.Helper()
		Got(abuser.Do(game.Write{To: two.Ref("Empire 1"), Text: "Foul"}))
		l.Settle()
		Equal(t, "letters read "+when, one.Told("Empire 1", "Foul"), 0)
	}
	Got(one.Moderation().Mute("Empire 2", galaxy.AnyBoard))
	writes("at first")
	two.Attack("Empire 2", "Empire 1", 10)
	l.Settle()
	Equal(t, "battles", len(one.Battles("Empire 1")), 1)

	two.Must(two.Delete("Empire 2"))
	two.Must(abuser.Found("Second Try"))
	writes("after a new founding")
	two.Must(two.Rename("Second Try", "Third Try"))
	l.Settle()
	stranger := two.Visit("a stranger")
	two.Must(stranger.Found("Empire 2"))
	Got(stranger.Do(game.Write{To: two.Ref("Empire 1"), Text: "Fair"}))
	l.Settle()
	Equal(t, "letters from a stranger with the first name", one.Told("Empire 1", "Fair"), 1)

	one.Must(one.Reset())
	l.Settle()
	one.Found("Empire 1")
	two.Must(abuser.Found("Third Try"))
	l.Settle()
	writes("in the next season")
	Got(one.Moderation().Unmute("Third Try", 2))
	Equal(t, "letters read in the end", one.Told("Empire 1", "Foul") > 0, true)
}

func TestAClassicMuteGoesByNameAndNode(t *testing.T) {
	t.Parallel()
	s := LeagueSite(t, gal.V9, 2)
	s.Found("Lyra")
	s.Arrive(ScoreFrom(s, 3, "Vega", 10))
	classicLetter(s, "Vega", "Foul")
	FailsWith(t, errorOf(s.Moderation().Mute("Vega", galaxy.AnyBoard)), "--node 3 for Vega")
	FailsWith(t, errorOf(s.Moderation().Mute("Vega", 2)), "no empire of node 2")
	Got(s.Moderation().Mute("Vega", 1))
	classicLetter(s, "V.E.G.A.", "Foul again")
	s.Arrive(With(s.From(3, gal.Message, "Vega", "Lyra"), func(p *gal.Packet) { p.Message = "Fair" }))
	s.Maint()
	Equal(t, "letters", [2]int{s.Told("Lyra", "Foul"), s.Told("Lyra", "Fair")}, [2]int{0, 1})
}

func TestAMutedRulersHouseGoesByItsFirstName(t *testing.T) {
	t.Parallel()
	s := loneBoard(t)
	first := Got(s.Visit("Vega").House()).Name
	s.Must(s.Visit("Vega").SetArms("Foul", 1))
	Got(s.Moderation().Mute("Vega", galaxy.AnyBoard))
	for _, h := range Got(s.Houses()) {
		if h.Empire.Name == "Vega" {
			Equal(t, "name", h.Name, first)
			return
		}
	}
	t.Error("the house is not listed")
}
