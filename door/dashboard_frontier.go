package door

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
)

// frontierKey opens the map from the dashboard.
const frontierKey = 'V'

// frontierRows is what the Frontier's box takes from that of the dispatches, with its top edge.
const frontierRows = 3

// drawFrontier draws the Frontier's box at the top of an area, and returns the rest.
func (d *dashboard) drawFrontier(c *ansi.Canvas, r ansi.Rect) ansi.Rect {
	if d.front == nil {
		return r
	}
	clock := d.nightClock(d.front)
	const noteWidth = 24
	note := clock
	if ansi.Len(note) > noteWidth {
		note = strings.Replace(note, " closes in", " ends in", 1)
	}
	inside := widget.Box(c, ansi.Rect{X: r.X, Y: r.Y, W: r.W, H: frontierRows + 1}, "Frontier", note)
	key := ansi.Key("["+string(frontierKey)+"]") + "iew the map"
	standing, concern := d.frontierStanding(), d.frontierConcern()
	c.Put(inside.X, inside.Y, ansi.Cut(concern, inside.W))
	c.Put(inside.X, inside.Y+1, key+ansi.Right(ansi.Cut(standing, inside.W-ansi.Len(key)-1), inside.W-ansi.Len(key)))
	c.Say("Frontier: " + standing + ". " + concern + " " + key + ".")
	c.Aside(clock + ".")
	r.Y, r.H = r.Y+frontierRows, r.H-frontierRows
	return r
}

func (d *dashboard) frontierStanding() string {
	m := d.front.Map
	at := slices.IndexFunc(m.Sides, func(s frontier.Standing) bool { return s.ID == m.Side })
	if at < 0 || m.Sides[at].Crowns == 0 {
		return "no crowns yet"
	}
	if m.Sides[at].Disqualified {
		return text.Count(m.Sides[at].Crowns, "crown", "crowns") + ", DQ"
	}
	return fmt.Sprintf("%s, #%d", text.Count(m.Sides[at].Crowns, "crown", "crowns"), at+1)
}

// frontierConcern is the one thing about the map that the caller most needs to know.
func (d *dashboard) frontierConcern() string {
	m := d.front.Map
	var besieged, besieging []string
	for _, seen := range m.Systems {
		if seen.Besieged() && seen.Holder == m.Side {
			besieged = append(besieged, seen.Name)
		} else if seen.Besieged() && seen.Besieger == m.Side {
			besieging = append(besieging, seen.Name)
		}
	}
	moves, target := d.empire.Front.Tonight.Moves, m.System(d.front.Target)
	switch {
	case len(besieged) > 1:
		return ansi.Bad(fmt.Sprintf("%s and %d more are BESIEGED!", besieged[0], len(besieged)-1))
	case len(besieged) == 1:
		return ansi.Bad(besieged[0] + " is BESIEGED!")
	case len(besieging) > 0:
		return ansi.Good("One more win takes " + besieging[0] + ".")
	case len(moves) == 1 && m.System(moves[0].System) != nil:
		return "Your forces fly to " + ansi.Strong(m.System(moves[0].System).Name) + "."
	case len(moves) > 1:
		return fmt.Sprintf("Your forces fly to %d systems.", len(moves))
	case target != nil && d.front.InLeague:
		return "The target is " + ansi.Strong(target.Name) + "."
	case d.empire.Front.Out().Forces == game.Forces{}:
		return ansi.Warn("You have no forces on the map.")
	}
	return "No new orders for tonight."
}

// frontierFleets lists the caller's forces on the map, and on their way there.
func (v *visit) frontierFleets() (lines []string) {
	if v.front == nil {
		return nil
	}
	for i := range v.front.Map.Systems {
		seen := &v.front.Map.Systems[i]
		own, name := v.ownIn(seen), ansi.Strong(seen.Name)
		add := func(doing string, forces game.Forces) {
			if forces != (game.Forces{}) {
				lines = append(lines, doing+" "+name+" on the Frontier", "  "+ansi.Accent(v.rules.Describe(forces)))
			}
		}
		switch {
		case own.Recalled:
			add("Recalled from", own.Present)
		case seen.Holder == v.front.Map.Side:
			add("Holding", own.Present)
		default:
			add("Besieging", own.Present)
		}
		add("Ordered to", own.Coming)
	}
	return lines
}
