//go:build slow && !race

package sim

import (
	"os"
	"strings"
	"testing"
)

func TestThePublishedBalanceHolds(t *testing.T) {
	r := Run(Standard(500, ReportedSeed))
	for _, goal := range r.Goals() {
		if !goal.Met {
			t.Error(goal.Text)
		}
	}
	if doc, err := os.ReadFile("../../docs/balance.md"); err != nil || !strings.Contains(string(doc), r.String()) {
		t.Errorf("docs/balance.md (%v) should show:\n%v", err, r)
	}
}
