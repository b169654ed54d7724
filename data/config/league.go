package config

import (
	"fmt"
	"math"
	"slices"

	"galacticdynasty/gd/ibbs"
)

func (p *parser) checkLeague() {
	league := &p.config.League
	classic := p.given["league.format"] || p.given["league.number"] || p.given["league.node"] || p.given["league.link.name"]
	if league.Enabled && !classic {
		// No key of a classic league is given, so the league is sealed. Its details are in the database.
		league.Format = FormatSealed
	}
	if !league.Classic() {
		return
	}
	for _, name := range []string{"number", "node"} {
		if !p.given["league."+name] {
			p.fail("league.enabled", `the league is enabled but league.%s is missing; add %s = N under [league], `+
				`as the coordinator gave it, or format = "sealed" for a league that you join by invitation`, name, name)
		}
	}
	if league.Format == Format00010 && (league.GameID == 0 || league.GameID > math.MaxInt32) {
		p.fail("league.game_id", "format 00010 needs league.game_id from 1 to %d; ask the coordinator for it", math.MaxInt32)
	}
	if p.config.Game.Rules == RulesDynasty {
		p.fail("game.rules", `format %s cannot carry the dynasty rules, so such a league plays classic; `+
			`write rules = "classic", or format = "sealed" if every board runs this program`, league.Format)
	}
}

func (p *parser) checkLinks() {
	league := &p.config.League
	for i, link := range league.Links {
		p.linkIndex = i
		if link.FlowFile != "" && link.Outbox == "" {
			link.Outbox = ibbs.FlowOutbox(link.FlowFile)
			league.Links[i] = link
		}
		sharesOutbox := func(l Link) bool { return l.Outbox == link.Outbox && l.FlowFile != "" && l.FlowFile != link.FlowFile }
		_, viaKnown := league.Link(link.Via)
		switch {
		case link.Node == 0:
			p.fail(linkSection, "this link has no node; add node = N below it")
		case slices.ContainsFunc(league.Links[:i], func(l Link) bool { return l.Node == link.Node }):
			p.fail("league.link.node", "node %d is listed twice; remove one of its links", link.Node)
		case link.FlowFile != "" && slices.ContainsFunc(league.Links[:i], sharesOutbox):
			p.fail("league.link.flow_file", "two flow files would both send the packets in %s; "+
				"name the same flow_file in both links, or give each its own outbox", link.Outbox)
		case link.Via == 0:
		case link.FlowFile != "":
			p.fail("league.link.via", "node %d has both flow_file and via; keep one", link.Node)
		case link.Outbox != "":
			p.fail("league.link.via", "node %d has both outbox and via; keep one", link.Node)
		case !viaKnown || link.Via == league.Node:
			p.fail("league.link.via", "the route to node %d is via %d, which is not another board's link; "+
				"add that link or change via", link.Node, link.Via)
		case league.routeLoops(link):
			p.fail("league.link.via", "the route to node %d goes round in a circle; "+
				"give one board on it an outbox instead of via", link.Node)
		}
		if link.Name == "" {
			league.Links[i].Name = fmt.Sprintf("Node %d", link.Node)
		}
	}
	// Sysops often copy one list of links to every board, so it may include this one.
	league.Links = slices.DeleteFunc(league.Links, func(l Link) bool { return l.Node == league.Node })
}

func (l League) routeLoops(link Link) bool {
	for range MaxNode {
		if link.Via == 0 {
			return false
		}
		link, _ = l.Link(link.Via)
	}
	return true
}
