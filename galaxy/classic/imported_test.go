package classic_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/gal"
)

func homeAndAway(s *Site) [2]int64 {
	vega := s.Empire("Vega")
	return [2]int64{vega.Troops, vega.Away().Troops}
}

func TestOldFleetComesHomeOnceWheneverItsResultArrives(t *testing.T) {
	t.Parallel()
	s := ImportedSite(t, OldEmpire("Vega"))
	s.Clock.Advance(100 * OneDay)
	result := ResultFor(s, gal.Victory, 20, 500)
	s.Arrive(result, result)
	s.MaintWant(galaxy.Summary{Applied: 1, Duplicates: 1})
	Equal(t, "troops", homeAndAway(s), [2]int64{120, 0})

	s.Must(s.Rename("Vega", "Altair"))
	s.Found("Lyra")
	s.Arrive(ResultFor(s, gal.Defeat, 5, 0), With(result, func(p *gal.Packet) { p.Player = "Lyra" }))
	s.MaintWant(galaxy.Summary{Applied: 1, SetAside: 1})
	Equal(t, "the renamed and the new empire", [2]int64{s.Empire("Altair").Troops, s.Empire("Lyra").Troops}, [2]int64{125, 100})
}

func TestTwinOldFleetsBothComeHomeButACopyPaysNothing(t *testing.T) {
	t.Parallel()
	s := ImportedSite(t, OldEmpire("Vega"))
	twin := Got(ResultFor(s, gal.NotFought, 300, 0).Encode())
	s.ArriveAs("AAAA0300.GAL", twin)
	s.ArriveAs("AAAA0301.GAL", twin)
	s.MaintWant(galaxy.Summary{Applied: 2})
	s.ArriveAs("AAAA0301.GAL", twin)
	s.MaintWant(galaxy.Summary{Duplicates: 1})

	s.Launch("Vega", 3, "Draco", 40)
	later := ResultFor(s, gal.NotFought, 40, 0)
	s.Arrive(later, later, later)
	s.MaintWant(galaxy.Summary{Applied: 1, Duplicates: 2})
	Equal(t, "troops", homeAndAway(s), [2]int64{700, 0})
}

func TestOldFleetIsNotTakenForALaterOne(t *testing.T) {
	for _, c := range []struct {
		name         string
		outcome      uint32
		beforeLaunch time.Duration
		delay        time.Duration
		want         [2]int64
	}{
		{"written long before the launch", gal.Defeat, 4 * OneDay, 0, [2]int64{30, 80}},
		{"turned away with other forces", gal.NotFought, 0, 0, [2]int64{30, 80}},
		{"after the later one was recalled", gal.Defeat, 4 * OneDay, 8 * OneDay, [2]int64{110, 0}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			s := ImportedSite(t, OldEmpire("Vega"))
			old := ResultFor(s, c.outcome, 10, 0)
			s.Clock.Advance(c.beforeLaunch)
			s.Launch("Vega", 3, "Draco", 80)
			s.Clock.Advance(c.delay)
			s.Maint()
			s.Arrive(old)
			s.MaintWant(galaxy.Summary{Applied: 1})
			Equal(t, "troops", homeAndAway(s), c.want)
			s.Arrive(ResultFor(s, gal.NotFought, 80, 0))
			s.MaintWant(galaxy.Summary{Applied: 1})
			Equal(t, "troops in the end", homeAndAway(s), [2]int64{110, 0})
		})
	}
}

func TestSlowClockOnTheOtherBoardDoesNotDoubleANewFleet(t *testing.T) {
	t.Parallel()
	s := ImportedSite(t, OldEmpire("Vega"))
	for _, slow := range []uint32{12 * 3600, 20 * 365 * 86400} {
		s.Launch("Vega", 3, "Draco", 40)
		s.Arrive(With(ResultFor(s, gal.Defeat, 40, 0), func(p *gal.Packet) { p.Created -= slow }))
		s.MaintWant(galaxy.Summary{Applied: 1})
		Equal(t, "troops", homeAndAway(s), [2]int64{100, 0})
	}
}

func scoresSent(s *Site) string {
	s.Maint()
	var sent []string
	for _, p := range s.Collect(gal.Score) {
		if p.Dest == 3 {
			sent = append(sent, fmt.Sprint(p.Player, "=", p.Score))
		}
	}
	slices.Sort(sent)
	return fmt.Sprintf("%q", sent)
}

func TestOnlyUnsentScoresFollowAnImport(t *testing.T) {
	t.Parallel()
	unsent := OldEmpire("Lyra")
	unsent.Troops = 1100
	s := ImportedSite(t, OldEmpire("Vega"), unsent, OldEmpire("Vega"))
	Equal(t, "scores", scoresSent(s), `["Lyra=36" "Vega 2=26"]`)
}

func TestTidiedNameStaysAsItWasOnOtherBoards(t *testing.T) {
	t.Parallel()
	s := ImportedSite(t, OldEmpire("Red  Sun"), OldEmpire("Vega "), OldEmpire("Vega"))
	s.Set("Red Sun", func(e *game.Empire) { e.Troops = 1100 })
	Equal(t, "scores", scoresSent(s), `["Red  Sun=36"]`)
	s.Launch("Red Sun", 3, "Draco", 100)
	Equal(t, "attacker", s.Only(gal.Invasion).Player, "Red  Sun")

	for i, name := range []string{"Red  Sun", "Vega ", "Vega"} {
		s.Arrive(With(ResultFor(s, gal.NotFought, 100*uint32(i+1), 0), func(p *gal.Packet) { p.Player = name }))
	}
	s.MaintWant(galaxy.Summary{Applied: 3})
	Equal(t, "troops", [3]int64{s.Empire("Red Sun").Troops, s.Empire("Vega").Troops, s.Empire("Vega 2").Troops},
		[3]int64{1100, 300, 400})
	s.Collect(0)
	s.Must(s.Rename("Red Sun", "Ember"))
	Equal(t, "after a rename", scoresSent(s), `["Ember=36" "Red  Sun=0"]`)
}

func TestOurPlayersHaveNoEdgeWithNoTurnsLeft(t *testing.T) {
	BothFormats(t, func(t *testing.T, format string) {
		league, lone := LeagueSite(t, format, 2), NewSite(t, NewClock(), LoneTOML)
		for _, s := range []*Site{league, lone} {
			v := s.Found("Vega")
			for _, action := range []game.Action{game.Buy{Item: game.Troops, Count: 1}, game.BuildShip{Percent: 1},
				game.Colonise{Kind: game.FoodPlanet, Count: 1}, game.Deposit{Amount: 1}, game.Withdraw{Amount: 1}} {
				for turns := range int64(2) {
					s.Set("Vega", func(e *game.Empire) { e.TurnsLeft, e.Credits, e.Sprockets = turns, 1e6, 1e6 })
					_, err := v.Do(action)
					Equal(t, fmt.Sprintf("%T refused with %d turns", action, turns), galaxy.Refused(err), s == league && turns == 0)
				}
			}
		}
	})
}

func TestRunningTurnsLeavesTheLastForSpending(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t)
	s.Set("Vega", func(e *game.Empire) { e.TurnsLeft, e.Food, e.Planets.Urban = 4, 1000, 100 })
	run := Got(s.Visit("Vega").RunTurns())
	Equal(t, "turns run", run.Turns, 3)
	Mentions(t, "reason", run.Why, "buy and bank")
}

func TestArmadaDrawsWagesInTheTurnOfItsLaunch(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 60)
	wages := func() int64 { return Got(s.Visit("Vega").Do(game.EndTurn{})).Ledger.WagesDue }
	Equal(t, "wages of that turn", wages(), 1000)
	s.Set("Vega", func(e *game.Empire) { e.Troops = 40 }) // whatever luck the turn brought
	Equal(t, "wages of the next", wages(), 400)

	s.Set("Vega", func(e *game.Empire) { e.Troops = 40 })
	s.Launch("Vega", 3, "Draco", 30)
	s.Arrive(ResultFor(s, gal.NotFought, 30, 0))
	s.Maint()
	Equal(t, "wages when it is back within the turn", wages(), 400)
}

func TestUnpaidArmadaDesertsOnLanding(t *testing.T) {
	t.Parallel()
	for _, recalled := range []bool{false, true} {
		s := VegaWithFleets(t, 100)
		s.Set("Vega", func(e *game.Empire) { e.Orders.Wages = 75 })
		Got(s.Visit("Vega").Do(game.EndTurn{}))
		if recalled {
			s.Clock.Advance(8 * OneDay)
		} else {
			s.Arrive(ResultFor(s, gal.NotFought, 100, 0))
		}
		s.Maint()
		Equal(t, "troops", homeAndAway(s), [2]int64{75, 0})
	}
}
