package galaxy_test

import (
	"testing"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestAFloodOfLettersBuriesNothing(t *testing.T) {
	t.Parallel()
	const flood = 520
	s := NewSite(t, NewClock(), LoneTOML)
	reader, flooder := s.Found("Orion"), s.Found("Vega")
	orion := s.Empire("Orion").Ref()
	s.Found("Lyra")
	s.Do("Lyra", game.Write{To: orion, Text: "already read"})
	s.Must(reader.MarkSeen(s.Notices("Orion")[0].ID))
	s.Do("Lyra", game.Write{To: orion, Text: "still unread"})
	s.Do("Lyra", game.Attack{Target: orion, Forces: game.Forces{Troops: 1}})
	for range flood {
		Got(flooder.Do(game.Write{To: orion, Text: "spam"}))
	}
	var fromLyra int
	for _, notice := range Got(reader.Notices()) {
		if notice.From.Name == "Lyra" {
			fromLyra++
		}
	}
	Equal(t, "Lyra's two letters and her attack", fromLyra, 3)

	for range 3 {
		var ids []int64
		for _, notice := range Got(reader.Notices()) {
			ids = append(ids, notice.ID)
		}
		s.Must(reader.MarkSeen(ids...))
	}
	Equal(t, "unread after reading all that is listed", s.Empire("Orion").Unread, 0)
}
