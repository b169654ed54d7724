package sysop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/script"
	"galacticdynasty/gd/game"
)

func checkCommand() command {
	return command{
		name:    "check",
		summary: "Try the configuration, folders, database and routes",
		details: "It names each problem and its cure, and fails if there is one. Run it as the user\nthat runs the door, and as the one that runs maintenance.",
		setup: noFlags(func(a *app, _ []string) error {
			if err := a.loadConfig(); err != nil {
				return err
			}
			c := &checkup{app: a}
			c.checkFolders()
			c.checkRoutes()
			c.checkGame()
			c.checkEvents()
			c.checkArt()
			return c.verdict()
		}),
	}
}

// checkup prints each finding as it is made. A problem stops something from
// working; a warning may be what the sysop meant.
type checkup struct {
	*app
	problems, warnings int64
}

func (c *checkup) okf(format string, args ...any) { c.printf("ok       "+format+"\n", args...) }

func (c *checkup) cautionf(format string, args ...any) {
	c.warnings++
	c.printf("warning  "+format+"\n", args...)
}

func (c *checkup) problemf(format string, args ...any) {
	c.problems++
	c.printf("PROBLEM  "+format+"\n", args...)
}

func (c *checkup) verdict() error {
	switch {
	case c.problems > 0:
		return fmt.Errorf("the check found %s", game.Count(c.problems, "problem", "problems"))
	case c.warnings > 0:
		c.printf("Ready for callers, with %s.\n", game.Count(c.warnings, "warning", "warnings"))
	default:
		c.printf("Ready for callers.\n")
	}
	return nil
}

func (c *checkup) checkRoutes() {
	league := c.config.League
	if !league.Classic() {
		return
	}
	if _, listed := league.Link(1); !listed && league.Node != 1 {
		c.cautionf("gd.toml has no link to the coordinator; add a [[league.link]] with node = 1")
	}
	for _, link := range league.Links {
		c.okf("node %d, %s: packets go to %s", link.Node, link.Name, league.Outbox(link.Node))
	}
}

// checkGame creates no game, so that the rules can still be chosen.
func (c *checkup) checkGame() {
	cfg := c.config
	if !galaxy.Exists(cfg) {
		c.okf("no game yet: the first caller or maintenance starts one with the %s rules", cfg.Game.Rules)
		c.checkSeat(galaxy.Seat{})
		c.checkInbox(cfg.League.GameID)
		return
	}
	g, err := c.openGalaxy()
	if err == nil {
		err = g.Verify()
	}
	var s leagueStatus
	if err == nil {
		s, err = readStatus(g)
	}
	if err != nil {
		c.problemf("%v", err)
		return
	}
	c.okf("the database is sound: %s; %v", strings.ToLower(describeSeason(s.Settings)), s.turns())
	if s.Conflict != nil {
		c.problemf("%v", s.Conflict)
	}
	c.checkSeat(s.Seat)
	c.checkSettings(s)
	c.checkRoster(s)
	if s.sealed() {
		c.checkMembership(g, s)
	} else {
		c.checkInbox(s.GameID)
	}
	for _, warning := range s.trafficWarnings(c.app) {
		c.cautionf("%s", warning)
	}
}

func (c *checkup) checkSeat(seat galaxy.Seat) {
	switch league := c.config.League; {
	case seat.InLeague() || league.Classic():
	case league.Enabled:
		c.cautionf("the league is enabled, but this board is in none; run gd league create or join, or set number and node for a classic league")
	case len(league.Links) > 0:
		c.cautionf("gd.toml lists other boards, but the league is off; set enabled = true under [league]")
	}
}

func (s leagueStatus) sealed() bool { return s.Seat.Format == config.FormatSealed }

func (c *checkup) checkMembership(g *galaxy.Galaxy, s leagueStatus) {
	m, err := g.Membership()
	if err = cmp.Or(err, m.Trouble); err != nil {
		c.problemf("%v", err)
		return
	}
	if m.Waiting {
		c.cautionf("the request to join has had no answer yet; see that packets travel, and ask the coordinator to run maintenance")
	} else {
		c.okf("node %d of %s, a sealed league, with the key %v", m.Node, m.Name, m.Key)
	}
	league := c.config.League
	linked := cmp.Or(league.Listen, league.Hub, m.Hub) != ""
	if !linked && league.Inbox == "" {
		c.problemf("no packet can arrive: set inbox and default_outbox under [league], or use the live link")
	}
	if linked && !s.link.Running {
		c.cautionf("the league has a live link, but gd link is not running here; start it, or packets travel only by filebox")
	}
}

// checkSettings shows where an order, or the game's age, has left gd.toml behind.
func (c *checkup) checkSettings(s leagueStatus) {
	cfg := c.config
	differs := func(key string, filed config.Optional, inForce int64) {
		if filed.Set && int64(filed.Value) != inForce {
			c.cautionf("gd.toml has %s = %d, but the league's %d is in force; write that in the file", key, filed.Value, inForce)
		}
	}
	differs("turns_per_day", cfg.Game.TurnsPerDay, s.Rules.TurnsPerDay)
	differs("turns_in_protection", cfg.Game.TurnsInProtection, s.Rules.TurnsInProtection)
	if cfg.Game.RulesSet && cfg.Game.Rules != s.Rules.Name && s.Conflict == nil {
		c.cautionf("gd.toml has rules = %q, but this season plays %s; the change waits for the next season, or gd reset", cfg.Game.Rules, s.Rules.Name)
	}
	if filed := cfg.League.GameID; cfg.League.Classic() && !s.sealed() && filed != 0 && filed != s.GameID {
		c.cautionf("gd.toml has game_id = %d, but the league's %d is in force; write that in the file", filed, s.GameID)
	}
}

func (c *checkup) checkRoster(s leagueStatus) {
	league := c.config.League
	if !s.Seat.InLeague() {
		return
	}
	if len(s.boards) == 0 && !s.sealed() {
		c.cautionf("no other board is on the roster; see gd league --help")
	}
	for _, link := range league.Links {
		if !slices.ContainsFunc(s.boards, func(b galaxy.Health) bool { return b.Node == link.Node }) {
			c.cautionf("gd.toml lists node %d, which is not on the league's roster; remove its [[league.link]]", link.Node)
		}
	}
	for _, b := range s.boards {
		link, listed := league.Link(b.Node)
		switch {
		case b.OutboxErr != nil && !listed:
			c.problemf("node %d, %s, has no working outbox (%v); make league.default_outbox, or give it a [[league.link]]", b.Node, b.Name, b.OutboxErr)
		case s.sealed():
		case !listed:
			c.cautionf("the coordinator added node %d, %s; its packets go to %s unless you give it a [[league.link]]", b.Node, b.Name, b.Outbox)
		case link.Name != b.Name:
			c.cautionf("gd.toml calls node %d %q, but the coordinator calls it %q; write that in the file", b.Node, link.Name, b.Name)
		}
	}
}

// checkEvents plays the script often enough to meet its rare events.
func (c *checkup) checkEvents() {
	const trials = 300
	path := c.config.EventsFile()
	events, err := script.Load(path)
	if events == nil && err == nil {
		return
	}
	dice := game.NewDice(1, 0)
	for i := 0; i < trials && err == nil; i++ {
		_, err = events.Run(game.Classic().NewEmpire("Trial", 0), i%2 == 0, dice, c.localNow())
	}
	if err != nil {
		c.problemf("%v; correct the script, or remove it to have the built-in events", err)
		return
	}
	c.okf("%s played %d turns without an error", path, trials)
}

func (c *checkup) checkArt() {
	for _, name := range []art.Name{art.Title, art.Victory, art.Defeat} {
		picture, err := art.Load(c.config.BBS.ArtDir, name)
		if err == nil {
			_, err = ansi.ParseArt(picture)
		}
		if err != nil {
			c.cautionf("your %s.ans cannot be used, so the game's own shows: %v", name, err)
		}
	}
}
