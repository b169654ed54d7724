package classic_test

import (
	"strings"
	"testing"
	"time"

	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/sysop/report"
)

func warnings(s *Site) string { return strings.Join(Got(report.ReadStatus(s.Galaxy)).Warnings(), "\n") }

func TestOnlyABoardThatStopsIsCalledSilent(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		one, two, three := ThreeBoards(t, format)
		pass := func(days int, running ...*Site) {
			for range days {
				one.Clock.Advance(OneDay)
				Settle(running...)
			}
		}
		for range 18 {
			pass(1, one, two, three)
			Equal(t, "warnings in an idle league", warnings(one)+warnings(two)+warnings(three), "")
		}
		pass(7, one, two)
		Equal(t, "warnings after a week", warnings(one), "")
		pass(1, one, two)
		Equal(t, "the warning", warnings(one), "node 3 has been silent for 8 days; ask its sysop whether packets arrive")
		pass(1, one, two, three)
		Equal(t, "warnings once it is back", warnings(one)+warnings(two), "")
	})
}

func TestABoardThatIsNeverHeardIsWarnedOfAfterAWeek(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 1)
		s.Maint()
		s.Clock.Advance(7 * OneDay)
		s.Arrive(ScoreFrom(s, 2, "Draco", 100))
		s.Maint()
		Equal(t, "warnings after a week", warnings(s), "")
		s.Clock.Advance(time.Hour)
		Mentions(t, "the warning", warnings(s), "node 3 has never been heard from")
		Equal(t, "node 2 is named", strings.Contains(warnings(s), "node 2"), false)
	})
}

func TestAnIdleBoardRepeatsOneScoreEveryThirdDay(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		s := LeagueSite(t, format, 2)
		s.Found("Vega")
		s.Found("Draco")
		s.Maint()
		s.Collect(0)
		for day := 1; day <= 7; day++ {
			s.Clock.Advance(OneDay)
			s.Maint()
			s.Maint()
			packets, want := s.Collect(0), 0
			if day%3 == 0 {
				want = 2 // one for each other board
			}
			Equal(t, "packets", len(packets), want)
			for _, p := range packets {
				Equal(t, "the type", p.Type, gal.Score)
				Equal(t, "the score", int64(p.Score), s.ScoreOf(p.Player))
			}
		}
	})
}
