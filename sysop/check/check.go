// Package check is "gd check", which tries a board's set-up and names each problem and its cure.
//
// It is the program's own package and may change.
package check

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// Command is "gd check".
func Command() cli.Command {
	return cli.Command{
		Name:    "check",
		Summary: "Try the configuration, folders, database and routes",
		Details: "It names each problem and its cure, and fails if there is one. Run it as the user\n" +
			"that runs the door, and as the one that runs maintenance.",
		Setup: cli.NoFlags(func(a *cli.App, _ []string) error {
			if err := a.LoadConfig(); err != nil {
				return err
			}
			c := &checker{App: a, writable: map[string]bool{}}
			if err := a.Config.BBS.ZoneProblem(); err != nil {
				c.warningf("%v", err)
			}
			c.checkFolders()
			c.checkRoutes()
			c.checkGame()
			c.checkServe()
			c.checkHook()
			c.checkBackups()
			c.checkEvents()
			c.checkDilemmas()
			c.checkArt()
			return c.summarize()
		}),
	}
}

// checker prints each finding as it is made. A problem stops something from
// working; a warning may be what the sysop meant.
type checker struct {
	*cli.App
	problems, warnings int64
	writable           map[string]bool // the folders that passed
	game               *galaxy.Galaxy  // nil unless it has opened
}

func (c *checker) okf(format string, args ...any) { c.Printf("ok       "+format+"\n", args...) }

func (c *checker) warningf(format string, args ...any) {
	c.warnings++
	c.Printf("warning  "+format+"\n", args...)
}

func (c *checker) problemf(format string, args ...any) {
	c.problems++
	c.Printf("PROBLEM  "+format+"\n", args...)
}

// atLinef words a finding about one setting, after its line in gd.toml.
func (c *checker) atLinef(setting config.Setting, format string, args ...any) string {
	return c.Config.Locate(setting, fmt.Sprintf(format, args...))
}

func (c *checker) summarize() error {
	switch {
	case c.problems > 0:
		err := fmt.Errorf("the check found %s", text.Count(c.problems, "problem", "problems"))
		if galaxy.Exists(c.Config) {
			return err
		}
		// Logging it would make the data folder, perhaps as root, and shut the BBS's user out.
		c.Warnf("%v", err)
		return cli.ErrReported
	case c.warnings > 0:
		c.Printf("Ready for callers, with %s.\n", text.Count(c.warnings, "warning", "warnings"))
	default:
		c.Printf("Ready for callers.\n")
	}
	return nil
}

// checkGame does not create a missing game, so that the sysop can still choose its rules.
func (c *checker) checkGame() {
	cfg := c.Config
	if err := c.RefuseOldGame(); err != nil {
		c.problemf("%v", err)
		return
	}
	if !galaxy.Exists(cfg) && !galaxy.Missing(cfg) {
		c.okf("no game yet: the first caller or maintenance starts one with the %s rules", cfg.Game.Rules)
		c.checkSeat(galaxy.Seat{})
		c.checkInbox(cfg.League.GameID)
		return
	}
	g, err := c.OpenGalaxy()
	c.game = g
	if err == nil {
		err = g.Verify()
	}
	var s report.Status
	sound := err == nil && c.checkRecords(g)
	if err == nil {
		s, err = report.ReadStatus(g)
	}
	if err != nil {
		c.problemf("%v", err)
		return
	}
	if sound {
		c.okf("the database is sound: %s; %v", strings.ToLower(report.Season(s.Settings)), s.Turns())
	}
	if s.ClockDoubt != nil {
		c.problemf("%v", s.ClockDoubt)
	}
	if s.Conflict != nil {
		c.problemf("%v", s.Conflict)
	}
	c.checkSeat(s.Seat)
	c.checkSettings(s)
	c.checkCalendar(g, s)
	invited, _ := g.Invitations() // only a sealed league's coordinator has any
	c.checkRoster(s, invited)
	c.checkSetback(g)
	if s.Sealed() {
		c.checkMembership(s)
	} else {
		c.checkInbox(s.GameID)
	}
	for _, warning := range append(s.TrafficWarnings(), report.Unattended(s.Waiting)...) {
		c.warningf("%s", warning)
	}
}
