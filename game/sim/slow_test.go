//go:build slow && !race

package sim

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestThePublishedBalanceHolds(t *testing.T) {
	r := Run(Standard(500, ReportedSeed))
	checkPublished(t, r.String(), r.Goals(), "Each strategy wins", "No cheat gains", "A latecomer ends")
}

func TestThePublishedLeaguesHold(t *testing.T) {
	r := RunLeagues(Standard(LeagueSeasons, ReportedSeed))
	checkPublished(t, r.String(), r.Goals(), "A citadel pays", "A beacon pays", "A star lance pays")
}

// checkPublished wants the report in the manual, and every goal met but those that the manual says are missed.
func checkPublished(t *testing.T, report string, goals []Goal, missed ...string) {
	t.Helper()
	for _, goal := range goals {
		admitted := slices.ContainsFunc(missed, func(start string) bool { return strings.HasPrefix(goal.Text, start) })
		if !goal.Met && !admitted {
			t.Error(goal.Text)
		}
	}
	if doc, err := os.ReadFile("../../docs/balance.md"); err != nil || !strings.Contains(string(doc), report) {
		t.Errorf("docs/balance.md (%v) should show:\n%v", err, report)
	}
}
