package sim

import (
	"reflect"
	"strings"
	"testing"
)

// realmAlone leaves out the Frontier, whose luck would hide a change in the economy.
func realmAlone(seasons int, seed uint64) Config {
	cfg := Standard(seasons, seed)
	cfg.Rules.Frontier = nil
	return cfg
}

func TestEveryStrategyKeepsUpOnALoneBoardsFrontier(t *testing.T) {
	cfg := Standard(18, ReportedSeed)
	cfg.Cheats = nil
	r := Run(cfg)
	for _, s := range r.Strategies {
		if pct := s.Score() * 100 / r.Strategies[0].Score(); pct < 85 || pct > 115 {
			t.Errorf("the %s scores %d%% of the builder", s.Name, pct)
		}
	}
	if goal := crownGoal(r.CrownShare); !goal.Met {
		t.Error(goal.Text)
	}
}

// Few seasons cannot resolve shares of wins, so this holds the mean scores
// together. The slow test holds the goals themselves.
func TestASmallRunOfTheRealmIsBalanced(t *testing.T) {
	r := Run(realmAlone(18, ReportedSeed))
	var mean int64
	for _, s := range r.Strategies {
		mean += s.Score() / int64(len(r.Strategies))
	}
	for _, s := range r.Strategies {
		if pct := s.Score() * 100 / mean; pct < 88 || pct > 112 {
			t.Errorf("the %s scores %d%% of the mean", s.Name, pct)
		}
	}
	for _, c := range r.Cheats {
		if c.Gain > 3*c.Error {
			t.Errorf("one who %s gains %.1f%%", c.Name, c.Gain)
		}
	}
	if r.IdleSurvives < 100 || r.Idle.Wins > 0 || r.HalfTimeWins > 60 || r.LateMean < 50 {
		t.Errorf("a goal is missed:\n%v", r)
	}
	for line := range strings.Lines(r.String()) {
		if len(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
}

func TestASeedRepeatsExactly(t *testing.T) {
	short := func(seed uint64) Report {
		cfg := Standard(2, seed)
		cfg.Rules.Season.Days = 9
		return Run(cfg)
	}
	if first := short(1); !reflect.DeepEqual(first, short(1)) || reflect.DeepEqual(first.Strategies, short(3).Strategies) {
		t.Error("the report does not depend on the seed alone")
	}
}

func TestUnbalancedRulesAreFoundOut(t *testing.T) {
	cfg := realmAlone(16, 1)
	cfg.Cheats = cfg.Cheats[:1]
	cfg.Rules.Economy.DesertPercent, cfg.Rules.Research.SpentWorth = 0, 1000
	for i := range cfg.Rules.Wares {
		cfg.Rules.Wares[i].Wage *= 20
	}
	if goals := Run(cfg).Goals(); goals[0].Met || goals[2].Met {
		t.Errorf("goals: %+v", goals)
	}
}
