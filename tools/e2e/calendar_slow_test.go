//go:build slow

package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestTheCalendarWaitsForABoardOnTheFirstRelease(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "season_days = 5\ncomputer_empires = 0", 2)
	one, two := l.Node(1), l.Node(2)
	says := func(b *rig.Board, want string, args ...string) {
		t.Helper()
		if said := b.Try(args...).String(); !strings.Contains(said, want) {
			t.Fatalf("gd %v does not say %q:\n%s", args, want, said)
		}
	}
	says(one, "(node 2)", "league", "pause")
	one.Run("league", "extend", "2")
	l.Settle()
	says(two, "day 1 of 7", "league", "status")
	says(one, "Ready for callers.", "check")

	one.Edit("gd.toml", "season_days = 5", "season_days = 9")
	one.Edit("gd.toml", "[league]", "[league]\ngap_days = 2")
	says(one, "season_days = 9, but this season has 5; the change waits for the next season", "check")
	says(one, "gap_days is not obeyed", "check")

	two.Upgrade()
	two.Edit("gd.toml", "computer_empires = 0", "computer_empires = 9")
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	says(two, "computer_empires = 9, which yields to the coordinator's 0", "check")
	says(one, "a gap of 2 days", "check")
	says(one, "play resumes on Sunday 20 January", "league", "pause", "--until", "2030-01-20")
	l.Settle()
	l.Clock.Advance(24 * time.Hour)
	says(two, "day 2 of 7 (paused", "league", "status")
}
