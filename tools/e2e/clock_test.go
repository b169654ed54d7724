package e2e

import (
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// The cures in "The date is wrong" of docs/troubleshooting.md.
func TestCuresForAWrongDate(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	l := rig.NewSealedLeague(t, 2, "season_days = 90\ncomputer_empires = 0")
	one, two := l.Node(1), l.Node(2)
	one.Clock = rig.NewClock()
	wrongBy := func(by time.Duration) { one.Clock.Set(l.Clock.Now().Add(by)) }
	expect := func(b *rig.Board, want string, args ...string) {
		t.Helper()
		if said := b.Try(args...).String(); !strings.Contains(said, want) {
			t.Fatalf("gd %v does not say %q:\n%s", args, want, said)
		}
	}
	bothSay := func(want string) {
		t.Helper()
		l.Settle()
		for _, b := range []*rig.Board{one, two} {
			expect(b, want, "check")
			expect(b, "Ready for callers", "check")
		}
	}

	wrongBy(365 * day)
	one.Run("scores")
	expect(one, "gd clock accept", "check")
	expect(one, "the clock has jumped forward", "maint")
	l.Settle()
	wrongBy(0)
	bothSay("season 1")

	wrongBy(30 * day)
	expect(one, "The game's date is now 2030-02-14", "clock", "accept")
	l.Settle()
	wrongBy(0)
	expect(one, "the clock has jumped back", "check")
	expect(one, "The game's date is now 2030-01-15", "clock", "accept")
	bothSay("season 1, day 1 ")
	expect(one, "was not in doubt", "clock", "accept")

	l.Clock.Advance(100 * day)
	wrongBy(0)
	expect(one, "The game's date is now 2030-04-25", "clock", "accept")
	bothSay("season 2")
}
