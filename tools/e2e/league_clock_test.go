package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestALeagueFollowsACoordinatorsPosixZoneThroughDaylightSaving(t *testing.T) {
	t.Parallel()
	const toml = "[game]\ncomputer_empires = 0\n[league]\ninbox = \"in\"\ndefault_outbox = \"out\"\n"
	one, two := rig.NewBoard(t, toml), rig.NewBoard(t, toml)
	one.Env, two.Env, two.Clock = []string{"TZ=CST6CDT,M3.2.0,M11.1.0"}, []string{"TZ=Australia/Sydney"}, one.Clock
	one.Clock.Set(time.Date(2030, 3, 9, 18, 0, 0, 0, time.UTC))
	for _, b := range []*rig.Board{one, two} {
		b.Write("in/.keep", "")
		b.Write("out/.keep", "")
	}
	one.Run("league", "create", "the Rim")
	two.Run("league", "join", strings.TrimSpace(one.Run("league", "invite", "Blue Comet")))
	for range 2 {
		rig.Carry(two, "out", one)
		one.Run("maint")
		rig.Carry(one, "out", two)
		two.Run("maint")
	}
	sysopSees(t, two.Run("check"), "the league's clock, CST6CDT", "it is now 12:00", "yields to the coordinator's")

	// Its clocks go forward on the 10th, so that day ends at 05:00 UTC and not at 06:00.
	for _, step := range []struct {
		day, hour int
		want      string
	}{{10, 5, "day 1 of"}, {10, 6, "day 2 of"}, {11, 4, "day 2 of"}, {11, 5, "day 3 of"}} {
		one.Clock.Set(time.Date(2030, 3, step.day, step.hour, 30, 0, 0, time.UTC))
		sysopSees(t, one.Run("league", "status"), step.want)
		sysopSees(t, two.Run("league", "status"), step.want)
	}
}

func TestASeasonWhoseEndWaitsOnADoubtedClockIsInOvertime(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\nseason_days = 3\ncomputer_empires = 0\n")
	b.Found("Nova", "Vega Union")
	b.Clock.Advance(5 * 24 * time.Hour)
	call := b.Call(rig.Caller{Alias: "Nova"})
	call.Resume()
	call.WaitFor("Overtime: the season is due to end")
	call.HangUp()
	b.Run("maint")
	sysopSees(t, b.Read("save/scores.html"), "(overtime)")
}

func TestAFounderIsToldHowToStartLevel(t *testing.T) {
	t.Parallel()
	const toml = "[game]\ncomputer_empires = 1\n[league]\ninbox = \"in\"\ndefault_outbox = \"out\"\n"
	one, two := rig.NewBoard(t, toml), rig.NewBoard(t, toml)
	two.Clock = one.Clock
	for _, b := range []*rig.Board{one, two} {
		b.Write("in/.keep", "")
		b.Write("out/.keep", "")
	}
	exchange := func() {
		for range 2 {
			rig.Carry(two, "out", one)
			one.Run("maint")
			rig.Carry(one, "out", two)
			two.Run("maint")
		}
	}
	given := func(b *rig.Board) int64 {
		computer := b.Empires()[0]
		return computer.TotalTurns + computer.TurnsLeft
	}
	sysopSees(t, one.Run("league", "create", "the Rim"), "run gd reset once all have joined")
	one.Clock.Advance(24 * time.Hour)
	two.Run("league", "join", strings.TrimSpace(one.Run("league", "invite", "Blue Comet")))
	exchange()
	sysopEqual(t, "the founder's turns", given(one), 2*given(two))
	one.Run("reset", "--yes")
	exchange()
	sysopEqual(t, "the founder's turns after a reset", given(one), given(two))
}
