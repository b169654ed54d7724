package sim

import (
	"strings"
	"testing"
)

// A few short seasons cannot resolve shares of wins, so this goes by scores. The slow test holds the goals themselves.
func TestASmallRunShowsThatSkillPays(t *testing.T) {
	cfg := Standard(6, ReportedSeed)
	cfg.Rules.Season.Days = 18
	r := RunSkill(cfg)
	if a := r.Advisor; a.Easy.OfMedian <= a.Hard.OfMedian || a.Normal.OfMedian < 80 || a.Normal.OfMedian > 110 {
		t.Errorf("the advisor's follower: %+v", a)
	}
	for _, n := range r.Neglects {
		if n.Wins > 0 || n.OfMedian > 90 {
			t.Errorf("%+v", n)
		}
	}
	for _, f := range r.Fiddles {
		if f.Mean > 2+3*f.Error {
			t.Errorf("%s gains %v", f.Name, f.Gain)
		}
	}
	if r.Absentee.OfMedian < 75 || r.Runaway.HasMove < 90 || r.Runaway.HasFear < 90 {
		t.Errorf("the absentee: %+v; the runaway: %+v", r.Absentee, r.Runaway)
	}
	for line := range strings.Lines(r.String()) {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}
