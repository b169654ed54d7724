package sim

import (
	"reflect"
	"strings"
	"testing"
)

// Few seasons cannot resolve shares of wins. The slow test holds the goals themselves.
func TestASmallLeagueIsLively(t *testing.T) {
	cfg := Standard(6, ReportedSeed)
	r := cfg.runLeague(mixedBoards())
	if r.Captures < 1 || r.LeadChanges < 40 || !crownGoal(r.CrownShare).Met {
		t.Errorf("%+v", r)
	}
	if keen, empty := r.Boards[0], r.Boards[5]; empty.Crowns < 30 || keen.Crowns <= empty.Crowns {
		t.Errorf("%+v against %+v", keen, empty)
	}
}

func TestABoardWhoseMailNeverComesWinsNothing(t *testing.T) {
	cfg, plans := Standard(1, 1), evenBoards()
	cfg.Rules.Season.Days, plans[0].lateMail = 8, 100
	if crowns := cfg.playLeague(plans, 1).crowns; crowns[0] != 0 || crowns[1] == 0 {
		t.Errorf("crowns: %v", crowns)
	}
}

func TestALeaguesSeedRepeatsExactly(t *testing.T) {
	short := func(seed uint64) LeagueReport {
		cfg := Standard(1, seed)
		cfg.Rules.Season.Days = 6
		return RunLeagues(cfg)
	}
	first := short(1)
	if !reflect.DeepEqual(first, short(1)) || reflect.DeepEqual(first.Even, short(2).Even) {
		t.Error("the report does not depend on the seed alone")
	}
	for line := range strings.Lines(first.String()) {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}
