package chaos_test

import (
	"fmt"
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestAReplayThatCrossesALetterIsAskedForAgain(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	restored := l.Node(3)
	send := func(node int) {
		l.Node(node).Maint()
		for _, h := range l.PickUp(node) {
			l.Node(h.To).Drop(h.Packet)
		}
	}
	restored.RestoreFrom(restored.Snapshot())
	send(3)
	send(1)
	l.Node(2).Maint() // its replay waits in its outbox
	restored.Do("Empire 3", game.Write{To: restored.Ref("Empire 2"), Text: "Crossing"})
	send(3)
	send(1)
	send(2)
	l.Settle()
	Equal(t, "awaited at first", fmt.Sprint(Got(restored.Recovery()).Awaited), "[Board 2]")
	l.Later()
	Equal(t, "awaited a day later", fmt.Sprint(Got(restored.Recovery()).Awaited), "[]")
	Equal(t, "letters", l.Node(2).Told("Empire 2", "Crossing"), 1)
}
