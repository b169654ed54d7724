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
	s := NewSite(t, NewClock(), strings.Replace(DynastyTOML, "season_days = 10", "season_days = 0", 1))
	before := Got(s.AllEmpireDetails())[0]
	s.Clock.Advance(100 * OneDay)
	s.Maint()
	Equal(t, "days played", s.Empire(before.Name).TotalTurns/before.TotalTurns, 1+30)
}
