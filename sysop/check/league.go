package check

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/gal"
	"galacticdynasty/gd/sysop/report"
)

func (c *checker) checkRoutes() {
	league := c.Config.League
	if !league.Classic() {
		return
	}
	if league.Listen != "" || league.Hub != "" {
		c.warningf("listen and hub do nothing in format %s: the live link is for sealed leagues", league.Format)
	}
	_, listed := league.Link(1)
	if !listed && league.Node != 1 {
		c.warningf("gd.toml has no link to the coordinator; add a [[league.link]] with node = 1")
	}
	for _, link := range league.Links {
		outbox, err := league.Routes().Outbox(link.Node)
		if link.FlowFile != "" && c.writable[filepath.Dir(link.FlowFile)] {
			c.okf("node %d, %s: packets are listed in %s", link.Node, link.Name, link.FlowFile)
		} else if err == nil && c.writable[outbox] {
			c.okf("node %d, %s: packets go to %s", link.Node, link.Name, outbox)
		}
	}
}

func (c *checker) checkSeat(seat galaxy.Seat) {
	switch league := c.Config.League; {
	case seat.InLeague() || league.Classic():
	case league.Enabled:
		c.warningf("the league is enabled, but this board is in none; " +
			"run gd league create or join, or set number and node for a classic league")
	case len(league.Links) > 0 || league.Node != 0:
		c.warningf("gd.toml describes a league, but the league is off; set enabled = true under [league]")
	case league.Name != "" || league.Contact != "":
		c.warningf("name and contact under [league] do nothing until this board is in a league; the board's own name goes under [bbs]")
	}
}

func (c *checker) checkMembership(s report.Status) {
	m := s.Member
	if m.Trouble != nil {
		c.problemf("%v", m.Trouble)
		return
	}
	if m.Waiting {
		c.warningf("the request to join has had no answer yet; " +
			"see that packets travel, and ask the coordinator to run maintenance")
	} else {
		c.okf("node %d of %s, a sealed league, with the key %v", m.Node, m.Name, m.Key)
	}
	league := c.Config.League
	linked := cmp.Or(league.Listen, league.Hub, m.Hub) != ""
	if !linked && league.Inbox == "" {
		c.problemf("no packet can arrive: set inbox and default_outbox under [league], or use the live link")
	}
	if linked && !s.Link.Running && !s.ByMailer {
		c.warningf("the league has a live link, but gd link is not running here; start it, or packets travel only by filebox")
	}
}

// checkSettings warns of settings in gd.toml that differ from those in force, after an order or in mid-season.
func (c *checker) checkSettings(s report.Status) {
	cfg := c.Config
	differs := func(key string, inFile config.Optional, inForce int64) {
		if inFile.Set && int64(inFile.Value) != inForce {
			c.warningf("gd.toml has %s = %d, but the league's %d is in force; write that in the file", key, inFile.Value, inForce)
		}
	}
	differs("turns_per_day", cfg.Game.TurnsPerDay, s.Rules.TurnsPerDay)
	differs("turns_in_protection", cfg.Game.TurnsInProtection, s.Rules.TurnsInProtection)
	if cfg.Game.RulesSet && cfg.Game.Rules != s.Rules.Name && s.Conflict == nil && !s.Succession.Inherits {
		cure := "the change waits for the next season, or gd reset"
		if s.Sealed() && !s.Seat.Coordinates() {
			cure = "the coordinator chooses the rules, so write that in the file"
		}
		c.warningf("gd.toml has rules = %q, but this season plays %s; %s", cfg.Game.Rules, s.Rules.Name, cure)
	}
	inFile := cfg.League.GameID
	if cfg.League.Classic() && !s.Sealed() && inFile != 0 && inFile != s.GameID {
		c.warningf("gd.toml has game_id = %d, but the league's %d is in force; write that in the file", inFile, s.GameID)
	}
}

func (c *checker) checkRoster(s report.Status, invited []galaxy.Invited) {
	league := c.Config.League
	if !s.Seat.InLeague() {
		return
	}
	if len(s.Boards) == 0 && !s.Sealed() {
		c.warningf("no other board is on the roster; see gd league --help")
	}
	for _, link := range league.Links {
		expected := s.Member.Waiting || slices.ContainsFunc(invited, func(i galaxy.Invited) bool { return i.Node == link.Node && i.Open() })
		if !expected && !slices.ContainsFunc(s.Boards, func(b galaxy.Health) bool { return b.Node == link.Node }) {
			c.warningf("gd.toml lists node %d, which is not on the league's roster; remove its [[league.link]]", link.Node)
		}
	}
	for _, b := range s.Boards {
		link, listed := league.Link(b.Node)
		switch {
		case b.OutboxErr != nil && !listed:
			c.problemf("node %d, %s, has no working outbox (%v); make league.default_outbox, or give it a [[league.link]]",
				b.Node, b.Name, b.OutboxErr)
		case s.Sealed():
		case !listed:
			c.warningf("the coordinator added node %d, %s; its packets go to %s unless you give it a [[league.link]]",
				b.Node, b.Name, b.Outbox)
		case link.Name != b.Name:
			c.warningf("gd.toml calls node %d %q, but the coordinator calls it %q; write that in the file",
				b.Node, link.Name, b.Name)
		}
	}
}

// checkInbox reads waiting packets for signs that a setting differs from the league's.
func (c *checker) checkInbox(gameID uint32) {
	const sample = 2000
	league := c.Config.League
	if !league.Classic() {
		return
	}
	format, _ := gal.Format(league.Format)
	inbox := ibbs.Inbox{Dir: league.Inbox, Ext: gal.Ext, League: league.Number, Format: format}
	names, _ := inbox.List() // checkFolders has reported any fault
	mismatches := map[string]int64{}
	for _, name := range names[:min(len(names), sample)] {
		file, err := inbox.Read(name)
		if errors.Is(err, fs.ErrPermission) {
			c.problemf("%v; have the mailer write files that this user can read", err)
			return
		}
		if file.Status == ibbs.Archive {
			if _, err := inbox.Unzip(file); err != nil {
				mismatches[fmt.Sprintf("in %v; unpack it in the inbox, and ask its sender to send packets as they are", err)]++
			}
			continue
		}
		mismatch := settingMismatch(file, league, gameID)
		if err == nil && mismatch != "" {
			mismatches[mismatch]++
		}
	}
	for _, mismatch := range slices.Sorted(maps.Keys(mismatches)) {
		c.warningf("the inbox has %s %s", text.Count(mismatches[mismatch], "packet", "packets"), mismatch)
	}
}

func settingMismatch(file ibbs.File, league config.League, gameID uint32) string {
	p, err := gal.Decode(file.Bytes)
	_, routed := league.Link(int(p.Dest))
	switch {
	case file.Status == ibbs.OtherLeague:
		return fmt.Sprintf("for league %d, not %d; unless another game shares it, correct league.number",
			file.Header.League, league.Number)
	case file.Status == ibbs.OtherVersion:
		return fmt.Sprintf("in format %q, not %s; every board needs the same league.format", file.Header.Version, league.Format)
	case err != nil:
		return ""
	case int(p.From) == league.Node || int(p.Dest) != league.Node && !routed:
		return fmt.Sprintf("from node %d to node %d, and this is node %d; check league.node and the links",
			p.From, p.Dest, league.Node)
	case gameID != 0 && p.GameID != 0 && p.GameID != gameID && p.Type != gal.Reset:
		return fmt.Sprintf("with game id %d, not %d; ask the coordinator which is right, and correct league.game_id",
			p.GameID, gameID)
	}
	return ""
}
