package check

import (
	"fmt"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/report"
)

// checkCalendar says which settings yield to a coordinator's, and which wait for the next season.
func (c *checker) checkCalendar(g *galaxy.Galaxy, s report.Status) {
	cfg, member := c.Config, s.Sealed() && !s.Seat.Coordinates()
	compare := func(key string, set bool, inFile, inForce string) {
		switch {
		case !set || inFile == inForce:
		case member:
			c.okf("gd.toml has %s = %s, which yields to the coordinator's %s", key, inFile, inForce)
		case s.Succession.Inherits:
			c.okf("gd.toml has %s = %s, but the league keeps its %s until you edit a season's setting", key, inFile, inForce)
		default:
			c.warningf("gd.toml has %s = %s, but this season has %s; the change waits for the next season, or gd reset",
				key, inFile, inForce)
		}
	}
	differs := func(key string, inFile config.Optional, inForce int64) {
		compare(key, inFile.Set, fmt.Sprint(inFile.Value), fmt.Sprint(inForce))
	}
	dynasty := s.Rules.Name != game.ClassicName
	planned := s.Rules.Season.Days
	if s.Shared != nil {
		planned -= s.Shared.Extended
	}
	if dynasty {
		differs("season_days", cfg.Game.SeasonDays, planned)
		compare("difficulty", cfg.Game.DifficultySet, fmt.Sprintf("%q", cfg.Game.Difficulty), fmt.Sprintf("%q", s.Rules.Difficulty))
	} else if cfg.Game.Difficulty != game.Normal && cfg.Game.Rules == config.RulesClassic {
		c.warningf("difficulty does nothing here: the classic rules have no computer empires")
	}
	if s.Shared == nil {
		if cfg.League.GapDays != 0 || cfg.League.Night() != 1 {
			c.warningf("gap_days and night_days do nothing here: they are for a sealed league's coordinator")
		}
		return
	}
	zone := fmt.Sprintf("days change by the league's clock, %s, in which it is now %s", s.Shared.Zone.Name, g.Now().Format("15:04"))
	switch own := cfg.BBS.ZoneLabel(g.Now()); {
	case own == s.Shared.Zone.Name:
		c.okf("%s", zone)
	case member:
		c.okf("%s; this board's time_zone, %s, yields to the coordinator's", zone, own)
	default:
		c.okf("%s; an edit of time_zone changes it at the next maintenance, or after the season if its last day has begun", zone)
	}
	if dynasty {
		differs("computer_empires", cfg.Game.ComputerEmpires, int64(s.Shared.Computers.Count))
	}
	differs("night_days", config.Optional{Value: cfg.League.NightDays, Set: cfg.League.NightDays != 0}, max(s.Calendar.NightDays, 1))
	switch refusal, err := g.GapRefusal(); {
	case err != nil:
		c.problemf("%v", err)
	case refusal != "":
		c.warningf("%s", refusal)
	case cfg.League.GapDays != 0 && member:
		c.okf("gd.toml has gap_days = %d, which yields to the coordinator's", cfg.League.GapDays)
	case s.Succession.Inherits:
	case cfg.League.GapDays != 0:
		c.okf("the next season waits for a gap of %s after this one", text.Count(int64(cfg.League.GapDays), "day", "days"))
	}
}
