package bulletin

import (
	"galacticdynasty/gd/door/starmap"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

const mapWidth, mapHeight = 560, 440

// place stretches the door's grid of cells until its honeycomb is about regular.
func place(sys *frontier.Seen) (x, y int) {
	return mapWidth/2 + (sys.X-frontier.Width/2)*29/4, mapHeight/2 - 6 + (sys.Y-frontier.Height/2)*30
}

func radius(sys *frontier.Seen) int {
	if sys.Feature == game.Throne {
		return 17
	}
	return 9 + 2*int(sys.Ring)
}

// spell is a run of nights through which one side had something: a system, a lane or a siege.
type spell struct {
	side     frontier.SideID
	look     int
	from, to int64
}

// spells keeps the page small: it grows with what changed, and not with the nights.
func spells(nights []galaxy.PastNight, whose func(*galaxy.PastNight) frontier.SideID) (all []spell) {
	last := frontier.Nobody
	for i := range nights {
		night := &nights[i]
		side := whose(night)
		switch side {
		case frontier.Nobody:
		case last:
			all[len(all)-1].to = night.Night
		default:
			all = append(all, spell{side, standingAfter(night, side).Look, night.Night, night.Night})
		}
		last = side
	}
	return all
}

// sideAt copes with a night from before the system's sector was opened.
func sideAt(sides []frontier.SideID, system int) frontier.SideID {
	if system > len(sides) {
		return frontier.Nobody
	}
	return sides[system-1]
}

// during opens an element that shows only in the spell, in its side's colour.
func (m *markup) during(element string, s spell) {
	m.line(`<%s class="t k%d" style="--a:%d;--b:%d"`, element, s.look%sideHues, s.from, s.to)
}

func drawSector(m *markup, v *frontier.View, nights []galaxy.PastNight) {
	m.line(`<svg class="map" viewBox="0 0 %d %d" role="img" aria-label="The map of %s. The next table says who holds each system.">`,
		mapWidth, mapHeight, v.SectorName)
	for i := range v.Systems {
		for _, id := range v.Systems[i].Lanes {
			if other := v.System(id); other != nil && id > v.Systems[i].ID {
				drawLane(m, &v.Systems[i], other, nights)
			}
		}
	}
	for i := range v.Systems {
		drawSystem(m, &v.Systems[i], v.Night, nights)
	}
	m.line(`</svg><p class="key">Larger stars pay more crowns. A broken ring is a siege, in the besieger's colour.`)
	m.line(`Great works: %s&nbsp;citadel, %s&nbsp;beacon, %s&nbsp;star&nbsp;lance.</p>`,
		starmap.WorkSign(game.Citadel), starmap.WorkSign(game.Beacon), starmap.WorkSign(game.Lance))
}

func drawLane(m *markup, a, b *frontier.Seen, nights []galaxy.PastNight) {
	x1, y1 := place(a)
	x2, y2 := place(b)
	m.line(`<path d="M%d %d %d %d"/>`, x1, y1, x2, y2)
	for _, s := range spells(nights, func(n *galaxy.PastNight) frontier.SideID {
		if holder := sideAt(n.Holders, a.ID); holder == sideAt(n.Holders, b.ID) {
			return holder
		}
		return frontier.Nobody
	}) {
		m.during("path", s)
		m.line(`d="M%d %d %d %d"/>`, x1, y1, x2, y2)
	}
}

func drawSystem(m *markup, sys *frontier.Seen, tonight int64, nights []galaxy.PastNight) {
	x, y := place(sys)
	r := radius(sys)
	m.line(`<g transform="translate(%d %d)"><circle class="free" r="%d"/>`, x, y, r-5)
	for _, s := range spells(nights, func(n *galaxy.PastNight) frontier.SideID { return sideAt(n.Holders, sys.ID) }) {
		m.during("g", s)
		m.line(`><circle r="%d"/><text y="4.5">%c</text></g>`, r, starmap.Style(s.look).Mark)
	}
	for _, s := range spells(nights, func(n *galaxy.PastNight) frontier.SideID { return sideAt(n.Besiegers, sys.ID) }) {
		m.during("circle", s)
		m.line(`r="%d"/>`, r+7)
	}
	if sys.Feature == game.Throne {
		m.line(`<path class="crown" d="M-13-22l-3-16 9 7 7-12 7 12 9-7-3 16z"/>`)
	}
	if sys.Work != nil && sys.Work.Done { // past nights do not record works, so only the last shows them
		m.during("text", spell{from: tonight, to: tonight})
		m.line(`x="%d" y="-8">%s</text>`, r+12, starmap.WorkSign(sys.Work.Kind))
	}
	m.line(`<text y="%d">%s</text></g>`, r+18, sys.Name)
}
