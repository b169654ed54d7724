//go:build slow && !race

package sim

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "play the long reports too, and rewrite all three in docs/balance.md")

func TestThePublishedBalanceHolds(t *testing.T) {
	r := Run(Standard(500, ReportedSeed))
	checkPublished(t, "Half-time  Final score", r.String(), r.Goals(), "No cheat gains")
}

// No rule can tell a second account from a careless stranger, so it must be worth no more than one.
func TestASecondAccountYieldsNoMoreThanAsWeakAStranger(t *testing.T) {
	cfg := Standard(500, ReportedSeed)
	cfg.Cheats = []Cheat{{"feeds on a second account", "raider", feedOnSecondAccount}}
	careless := Cheat{Base: "raider", arrange: func(_, stranger *seat) { disarm(stranger) }}
	trials := PlaySeeds(cfg.Seasons, cfg.Seed, func(seed uint64) trial {
		return trial{honest: map[string]*season{"raider": cfg.withStranger(seed, careless)},
			cheats: []*season{cfg.withStranger(seed, cfg.Cheats[0])}}
	})
	r := cfg.cheatResult(trials, 0)
	t.Logf("the cheat gains %+.1f%% +/-%.1f", r.Gain, r.Error)
	if r.Gain > 2*r.Error {
		t.Error("that is more than twice its standard error")
	}
}

func TestThePublishedSkillHolds(t *testing.T) {
	if !*update {
		t.Skip("this takes five minutes; run it with -update")
	}
	r := RunSkill(Standard(500, ReportedSeed))
	checkPublished(t, "Against six of its prey", r.String(), r.Goals())
}

func TestThePublishedLeaguesHold(t *testing.T) {
	if !*update {
		t.Skip("this takes five minutes; run it with -update")
	}
	r := RunLeagues(Standard(LeagueSeasons, ReportedSeed))
	checkPublished(t, "Each wins  Crowns", r.String(), r.Goals(), "A citadel pays", "A beacon pays", "A star lance pays")
}

// checkPublished wants the report in the manual, in the block that has the heading, and every goal met but those that
// the manual says are missed.
func checkPublished(t *testing.T, heading, report string, goals []Goal, missed ...string) {
	t.Helper()
	for _, goal := range goals {
		admitted := slices.ContainsFunc(missed, func(start string) bool { return strings.HasPrefix(goal.Text, start) })
		if !goal.Met && !admitted {
			t.Error(goal.Text)
		}
	}
	const page = "../../docs/balance.md"
	doc, err := os.ReadFile(page)
	if err == nil && *update {
		block := regexp.MustCompile("```text\n[^`]*" + heading + "[^`]*```")
		doc = block.ReplaceAllLiteral(doc, []byte("```text\n"+report+"```"))
		err = os.WriteFile(page, doc, 0o644)
	}
	if err != nil || !strings.Contains(string(doc), report) {
		t.Errorf("docs/balance.md (%v) should show this; run the test with -update:\n%v", err, report)
	}
}
