package engine_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

const year = 365 * OneDay

// fallibleBoard plays a season of 20 days, in which Vega has a letter from Lyra.
func fallibleBoard(t *testing.T) *Site {
	s := NewSite(t, NewClock(), threeRulers+"season_days = 20\ndelete_idle_days = 30\n")
	s.SetClockWrong(0)
	s.Found("Vega")
	s.Found("Lyra")
	s.Do("Lyra", game.Write{To: s.Empire("Vega").Ref(), Text: "Keep this"})
	s.Maint()
	return s
}

func runDays(s *Site, days int) {
	for range days {
		s.Clock.Advance(OneDay)
		s.Maint()
	}
}

func inDoubt(s *Site) bool { return Got(s.Settings()).ClockDoubt != nil }

// turnsAfter is how many days' turns Vega gets from some time passing.
func turnsAfter(s *Site, pass func()) int64 {
	s.Set("Vega", func(e *game.Empire) { e.TurnsLeft = 0 })
	pass()
	s.Maint()
	return s.Empire("Vega").TurnsLeft / Got(s.Settings()).Rules.TurnsPerDay
}

func turnsTomorrow(s *Site) int64 { return turnsAfter(s, func() { s.Clock.Advance(OneDay) }) }

func nothingIsLost(t *testing.T, s *Site) {
	t.Helper()
	Equal(t, "season", Got(s.Settings()).Season, 1)
	Equal(t, "Vega's letters", s.Told("Vega", "Keep this"), 1)
}

func TestAWrongClockCostsNothingAndTheSeasonEndsOnItsDay(t *testing.T) {
	t.Parallel()
	for _, days := range []time.Duration{-11000, -365, -8, -6, -1, 1, 3, 6, 8, 365, 20000} {
		t.Run(fmt.Sprint(int(days)), func(t *testing.T) {
			s := fallibleBoard(t)
			runDays(s, 15)
			backups := data.Backups(s.Config().BBS.DataDir)
			s.SetClockWrong(days * OneDay)
			s.Maint()
			large := days.Abs() > 7
			Equal(t, "in doubt", inDoubt(s), large)
			Equal(t, "turns under the wrong clock", turnsTomorrow(s), 1)
			for _, backup := range backups {
				if large && !slices.Contains(data.Backups(s.Config().BBS.DataDir), backup) {
					t.Errorf("%s was rotated away", backup)
				}
			}
			s.SetClockWrong(0)
			s.Maint()
			Equal(t, "in doubt once it is right", inDoubt(s), false)
			for range 3 {
				Equal(t, "turns on a day after", turnsTomorrow(s), 1)
			}
			Equal(t, "the game's day", Got(s.Settings()).Board.Day, game.DayOf(s.Clock.Now()))
			nothingIsLost(t, s)
			runDays(s, 1)
			Equal(t, "season on its day", Got(s.Settings()).Season, 2)
		})
	}
}

func TestAClockSetBackForAWhileGivesNoTurnsTwice(t *testing.T) {
	t.Parallel()
	for _, by := range []time.Duration{13 * time.Hour, OneDay, 5 * OneDay, year} {
		s := fallibleBoard(t)
		runDays(s, 2)
		s.Clock.Advance(11 * time.Hour)
		s.Maint()
		s.Clock.Advance(2 * time.Hour)
		s.Maint()
		Equal(t, fmt.Sprint("turns from ", by), turnsAfter(s, func() {
			s.SetClockWrong(-by)
			s.Maint()
			s.SetClockWrong(0)
		}), 0)
	}
}

func TestReadingStoresNothingUnderAWrongClockAndEndsNoSeason(t *testing.T) {
	t.Parallel()
	s := fallibleBoard(t)
	s.Set("Vega", func(e *game.Empire) { e.TurnsLeft = 0 })
	for _, by := range []time.Duration{3 * OneDay, year, year + OneDay, year + 2*OneDay} {
		s.SetClockWrong(by)
		s.Must(s.Refresh())
		Equal(t, "turns are shown", s.Empire("Vega").TurnsLeft > 0, true)
	}
	s.SetClockWrong(0)
	s.Must(s.Refresh())
	Equal(t, "turns stored", s.Empire("Vega").TurnsLeft, 0)

	runDays(s, 19)
	s.Clock.Advance(OneDay)
	s.Must(s.Refresh())
	nothingIsLost(t, s)
	s.Maint()
	Equal(t, "season after maintenance", Got(s.Settings()).Season, 2)
}

func TestABoardThatWasOffComesBackByItself(t *testing.T) {
	t.Parallel()
	for _, between := range []time.Duration{OneDay, 10 * OneDay} {
		s := NewSite(t, NewClock(), LoneTOML+"delete_idle_days = 30\n")
		s.SetClockWrong(0)
		s.Found("Vega")
		s.Found("Lyra")
		s.Do("Lyra", game.Write{To: s.Empire("Vega").Ref(), Text: "Keep this"})
		s.Clock.Advance(2 * year)
		for run := 1; run <= 3; run++ {
			Equal(t, "a new day's turns", turnsAfter(s, func() { s.Clock.Advance(between) }) > 0, true)
			Equal(t, fmt.Sprint("in doubt after run ", run), inDoubt(s), run < 2)
			if !inDoubt(s) {
				break
			}
		}
		runDays(s, 2)
		Equal(t, "the game's day", Got(s.Settings()).Board.Day, game.DayOf(s.Clock.Now()))
		nothingIsLost(t, s)
	}
}

func TestASeasonThatRanOutInAShortGapEndsWithinThreeDays(t *testing.T) {
	t.Parallel()
	s := fallibleBoard(t)
	runDays(s, 14)
	s.Clock.Advance(7 * OneDay)
	s.Maint()
	runDays(s, 2)
	nothingIsLost(t, s)
	runDays(s, 1)
	Equal(t, "season", Got(s.Settings()).Season, 2)
}

func TestAWrongDateThatWasBelievedCanBeTakenBack(t *testing.T) {
	t.Parallel()
	for _, by := range []time.Duration{-2 * year, -10 * OneDay, 10 * OneDay} {
		s := fallibleBoard(t)
		first := Got(s.Settings()).Board.FirstDay
		for _, wrong := range []time.Duration{by, 0} {
			s.SetClockWrong(wrong)
			Equal(t, "it was in doubt", Got(s.AcceptClock()), true)
			Equal(t, "turns", turnsTomorrow(s), 1)
		}
		board := Got(s.Settings()).Board
		Equal(t, "the game's day", board.Day, game.DayOf(s.Clock.Now()))
		Equal(t, "the season's first day", board.FirstDay, first)
		nothingIsLost(t, s)
	}
}

func TestAGameThatAnOldVersionLeftInTheFutureIsPlayed(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), threeRulers)
	s.Found("Vega")
	Damage(t, s, "UPDATE settings SET value = json_remove(value, '$.clock') WHERE name = 'upkeep'")
	s.SetClockWrong(-year)
	FailsWith(t, Got(s.Settings()).ClockDoubt, "jumped back")
	for range 4 {
		Equal(t, "turns", turnsTomorrow(s), 1)
	}
	board := Got(s.Settings()).Board
	Equal(t, "the game's day", board.Day, game.DayOf(s.Clock.Now().Add(-year)))
	Equal(t, "days of the season played", board.Day-board.FirstDay, 4)
}

func TestClassicPacketsKeepTheGamesDateAndConfirmOurs(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 10)
	s.Collect(0)
	s.SetClockWrong(year)
	s.Launch("Vega", 3, "Draco", 10)
	s.Arrive(ScoreFrom(s, 3, "Draco", 5))
	s.Maint()
	Equal(t, "in doubt", inDoubt(s), true)
	Equal(t, "fleets out", len(Got(s.Flights())), 2)
	Equal(t, "the packet's date", int64(s.Only(gal.Invasion).Created), s.Clock.Now().Add(OneDay).Unix())

	s.SetClockWrong(0)
	s.Clock.Advance(year)
	s.Arrive(ScoreFrom(s, 3, "Draco", 6))
	s.Maint()
	Equal(t, "in doubt once another board agrees", inDoubt(s), false)
	Equal(t, "fleets out, of which one is a year overdue", len(Got(s.Flights())), 1)
}

func TestSealedLeagueBelievesOnlyWhatTwoClocksSay(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.SetClockWrong(0)
	one.SetClockWrong(year)
	one.Attack("Empire 1", "Empire 2", 10)
	l.Settle()
	Equal(t, "who is in doubt", fmt.Sprint(inDoubt(one), inDoubt(two)), "true false")
	one.SetClockWrong(0)
	l.Settle()
	l.AtRest()
	Equal(t, "season", Got(two.Settings()).Season, 1)

	l.Clock.Advance(100 * OneDay)
	l.Settle()
	for _, s := range l.Sites {
		Equal(t, "in doubt after both were off", inDoubt(s), false)
		Equal(t, "season", Got(s.Settings()).Season, 2)
	}
}
