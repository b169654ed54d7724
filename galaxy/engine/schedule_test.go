package engine_test

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
)

const threeRulers = "[bbs]\nname = 'Lone'\ntime_zone = 'UTC'\n[game]\nturns_in_protection = 0\ncomputer_empires = 0\n"

// musterAtNoon has Vega muster against Orion, whom Lyra then beats, so that
// Orion is shielded for the rest of the day.
func musterAtNoon(t *testing.T, toml string, hours int64) (*Site, *galaxy.Visit) {
	s := NewSite(t, NewClock(), toml)
	vega := s.Found("Vega")
	s.Found("Orion")
	s.Found("Lyra")
	for name, troops := range map[string]int64{"Vega": 10_000, "Orion": 100, "Lyra": 10_000} {
		s.Set(name, func(e *game.Empire) { e.Troops, e.Credits, e.Planets.Urban = troops, 1e6, 50 })
	}
	attack := game.Attack{Target: s.Empire("Orion").Ref(), Forces: game.Forces{Troops: 9000}}
	Got(vega.Do(game.Muster{Attack: attack, Hours: hours}))
	Got(s.Visit("Lyra").Do(attack))
	return s, vega
}

func TestAnArmadaFightsOnTheDayThatItLeaves(t *testing.T) {
	t.Parallel()
	for hours, shielded := range map[int64]bool{11: true, 12: false, 18: false} {
		s, vega := musterAtNoon(t, threeRulers, hours)
		leaves := s.Clock.Now().Add(time.Duration(hours) * time.Hour)
		s.Clock.Advance(3 * OneDay)
		s.Maint()
		report := Got(vega.Notices())[0]
		Equal(t, "when it was reported", report.At.UTC(), leaves)
		Equal(t, "met by a shield", strings.Contains(report.Text+report.Detail, "shielded"), shielded)
	}
}

func TestAnArmadaOfTheLastEveningFightsBeforeTheSeasonEnds(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), threeRulers+"season_days = 1\n")
	vega := s.Found("Vega")
	s.Found("Orion")
	s.Set("Vega", func(e *game.Empire) { e.Troops, e.Planets.Urban = 10_000, 50 })
	s.Set("Orion", func(e *game.Empire) { e.Troops, e.Planets.Urban = 2000, 50 })
	attack := game.Attack{Target: s.Empire("Orion").Ref(), Forces: game.Forces{Troops: 9000}}
	Got(vega.Do(game.Muster{Attack: attack, Hours: 11}))
	before := s.ScoreOf("Orion")
	s.Clock.Advance(2 * OneDay)
	s.Maint()
	second := Got(s.HallOfFame())[1]
	Equal(t, "the runner-up", second.Empire, "Orion")
	Equal(t, "its score fell in the battle", second.Score < before, true)
}

func TestComputersPlayAtMostThirtyMissedDays(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), strings.Replace(DynastyTOML, "season_days = 10", "season_days = 0\ndifficulty = 'hard'", 1))
	before := Got(s.AllEmpireDetails())[0]
	s.Clock.Advance(100 * OneDay)
	s.Maint()
	Equal(t, "days played", s.Empire(before.Name).TotalTurns/before.TotalTurns, 1+30)
}

// Protection keeps the computers from ruining one another, which would start their counts of turns again.
// On hard they play every turn.
const sixComputers = "[bbs]\nname = 'Lone'\ntime_zone = 'America/Chicago'\n[game]\ndifficulty = 'hard'\nturns_in_protection = 5000\n"

// daysPlayed returns how many days' turns each computer has played, by name.
func daysPlayed(s *Site) map[string]float64 {
	days, turns := map[string]float64{}, Got(s.Settings()).Rules.TurnsPerDay
	for _, e := range Got(s.AllEmpireDetails()) {
		if e.Computer != "" {
			days[e.Name] = float64(e.TotalTurns) / float64(turns)
		}
	}
	return days
}

func allHavePlayed(t *testing.T, s *Site, want int) {
	t.Helper()
	days := daysPlayed(s)
	Equal(t, "computers", len(days), 6)
	for name, played := range days {
		Equal(t, "days played by "+name, played, float64(want))
	}
}

// toEvening moves the clock to ten minutes before the end of a day, where 0 is today.
func toEvening(s *Site, days game.Day) {
	zone := s.Config().BBS.TimeZone
	now := s.Clock.Now().In(zone)
	s.Clock.Advance((game.DayOf(now) + days + 1).Start(zone).Sub(now) - 10*time.Minute)
}

func TestEachComputerPlaysOnceADayAtAnHourThatVaries(t *testing.T) {
	t.Parallel()
	// The clocks go forward on the third day.
	s := NewSite(t, &TestClock{At: time.Date(2030, 3, 8, 18, 0, 0, 0, time.UTC)}, sixComputers)
	allHavePlayed(t, s, 1)
	toEvening(s, 0)
	hoursOf, hours := map[string]map[int]bool{}, map[int]bool{}
	for day := 2; day <= 5; day++ {
		s.Clock.Advance(time.Hour)
		s.Maint()
		allHavePlayed(t, s, day-1)
		for was := daysPlayed(s); s.Now().Hour() < 23; was = daysPlayed(s) {
			s.Clock.Advance(time.Hour)
			s.Must(s.Engine().CatchUp())
			for name, played := range daysPlayed(s) {
				if hoursOf[name] == nil {
					hoursOf[name] = map[int]bool{}
				}
				if played > was[name] {
					hoursOf[name][s.Now().Hour()], hours[s.Now().Hour()] = true, true
				}
			}
		}
		allHavePlayed(t, s, day)
	}
	for name, own := range hoursOf {
		if len(own) < 2 || len(hours) < 8 {
			t.Errorf("%s played in the hours %v, and all of them in %v", name, own, hours)
		}
	}
}

func TestNoMishapGivesOrCostsAComputerADay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name   string
		days   int // that everyone has been given by the end
		mishap func(*Site)
	}{
		{"the board is off", 5, func(*Site) {}},
		{"a restore", 5, func(s *Site) {
			backup := s.Snapshot()
			toEvening(s, 0)
			s.Maint()
			s.RestoreFrom(backup)
		}},
		{"the clock is put back to yesterday, so that midnight comes again", 6, func(s *Site) {
			s.Clock.Advance(-13 * time.Hour)
			s.Maint()
			s.Clock.Advance(13 * time.Hour)
		}},
		{"a zone where it is tomorrow", 6, func(s *Site) { s.Rewrite("America/Chicago", "Asia/Tokyo") }},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := NewSite(t, NewClock(), sixComputers)
			s.Clock.Advance(OneDay + 6*time.Hour) // to noon of the second day
			s.Maint()
			c.mishap(s)
			s.Maint()
			toEvening(s, 3)
			s.Maint()
			allHavePlayed(t, s, c.days)
		})
	}
}

func TestComputersPlayTheLastDayAndAReaderEndsNoSeason(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), sixComputers+"season_days = 3\n")
	s.Clock.Advance(5 * OneDay)
	s.Must(s.Engine().Refresh())
	Equal(t, "the season", Got(s.Settings()).Season, 1)
	allHavePlayed(t, s, 3)
	s.Maint()
	Equal(t, "the season", Got(s.Settings()).Season, 2)
	allHavePlayed(t, s, 1)
}

func TestAnOpenDoorHasComputersPlay(t *testing.T) {
	t.Parallel()
	s := NewSite(t, NewClock(), sixComputers+"computer_empires = 7\n")
	vega := s.Found("Vega")
	toEvening(s, 0)
	s.Clock.Advance(time.Hour)
	Got(vega.Changed())
	Got(vega.View())
	allHavePlayed(t, s, 1)
	toEvening(s, 0)
	Equal(t, "changed", Got(vega.Changed()), true)
	allHavePlayed(t, s, 2)
	Got(vega.View())
	Equal(t, "changed again", Got(vega.Changed()), false)
}
