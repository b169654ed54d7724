package classic_test

import (
	"testing"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

func TestALetterCrossesAReset(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: "Good game"})
		one.Clock.Advance(time.Hour)
		one.Must(one.Reset())
		Settle(one, two, three)
		one.Found("Empire 1")
		Equal(t, "letters", one.Told("Empire 1", "Good game"), 1)
		Equal(t, "set aside", len(Got(one.SetAside())), 0)
	})
}
