package starmap

import (
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// The signs that stand between a system's mark and its name.
const (
	signForces   = "■"
	signSending  = "»"
	signRecalled = "«"
	signInReach  = "∙"
)

var (
	ringStars = map[frontier.Ring]string{frontier.Rim: "+", frontier.Middle: "*", frontier.Core: "*"}
	workSigns = map[game.WorkKind]string{game.Citadel: "∩", game.Beacon: "¡", game.Lance: "√"}
)

func lookOf(v *frontier.View, side frontier.SideID) Look { return Style(v.Standing(side).Look) }

// span returns the first column of a system's mark and name, and the one after the last.
func span(sys *frontier.Seen) (left, right int) {
	width := 2 + len(sys.Name)
	left = sys.X - width/2
	return left, left + width
}

// label draws a system: its holder's mark, a sign of the viewer's part there, its name and its great work.
func (p *Picture) label(v *frontier.View, sys *frontier.Seen, o Options) {
	mark, name, ink, plate := ringStars[sys.Ring], sys.Name, silver, p.backdrop(sys)
	if sys.Ring == frontier.Core {
		name = strings.ToUpper(name)
	}
	markInk := white
	switch {
	case sys.Holder != frontier.Nobody:
		look := lookOf(v, sys.Holder)
		mark, ink, markInk = string(look.Mark), look.Colour, look.Colour
	case sys.Feature == game.Throne:
		ink, markInk = yellow, yellow
	case v.Side != frontier.Nobody && !sys.InReach:
		ink, markInk = blue, silver
	}
	sign, signInk := ownSign(sys, o.Ruler, ink)
	work, workInk := workSign(sys.Work)
	switch {
	case sys.ID == o.Cursor:
		plate, ink, markInk, signInk, workInk = silver, black, black, black, black
		if sys.Besieged() {
			ink = maroon
		}
	case sys.Besieged():
		if ink <= red { // red and the dark colours cannot be read on maroon
			ink = white
		}
		plate, markInk, signInk, workInk = maroon, ink, white, white
	case ink == brown:
		plate = black // it cannot be read against the glow
	}
	if sys.Feature == game.Throne {
		p.crown(sys)
	}
	left, _ := span(sys)
	x := p.write(left, sys.Y, mark, markInk, plate)
	x = p.write(x, sys.Y, sign, signInk, plate)
	x = p.write(x, sys.Y, name, ink, plate)
	x = p.write(x, sys.Y, work, workInk, plate)
	switch {
	case sys.ID == o.Target:
		p.write(left-1, sys.Y, "[", yellow, clearSky)
		p.write(x, sys.Y, "]", yellow, clearSky)
	case plate != black && plate != navy, sys.Feature == game.Throne:
		p.write(left-1, sys.Y, "▐", plate, clearSky)
		p.write(x, sys.Y, "▌", plate, clearSky)
	}
	if sys.Besieged() {
		p.besieger(sys, lookOf(v, sys.Besieger))
	}
}

// backdrop is the one colour behind a whole label, which would be hard to read across the glow's edge.
func (p *Picture) backdrop(sys *frontier.Seen) uint8 {
	if sys.Feature == game.Throne || p[sys.Y][sys.X].Back == black {
		return black
	}
	return navy
}

// ownSign shows the ruler's orders, or else their forces, or else their comrades', or else that forces can be sent.
func ownSign(sys *frontier.Seen, ruler int64, ink uint8) (string, uint8) {
	for _, c := range sys.Own {
		switch {
		case c.Ruler != ruler:
		case c.Coming != game.Forces{}:
			return signSending, yellow
		case c.Recalled:
			return signRecalled, yellow
		default:
			return signForces, white
		}
	}
	switch {
	case len(sys.Own) > 0:
		return signForces, ink
	case sys.InReach && sys.Holder != frontier.Nobody:
		return signInReach, ink
	}
	return " ", ink
}

func workSign(w *frontier.Work) (string, uint8) {
	switch {
	case w == nil:
		return "", black
	case w.Done:
		return workSigns[w.Kind], white
	}
	return workSigns[w.Kind], blue
}

// besieger hangs the attacker's mark under a system, or over one in the last row.
func (p *Picture) besieger(sys *frontier.Seen, look Look) {
	y := sys.Y + 1
	if y == Height {
		y = sys.Y - 1
	}
	p.write(sys.X-1, y, "! !", red, black)
	p.write(sys.X, y, string(look.Mark), look.Colour, black)
}

func (p *Picture) crown(throne *frontier.Seen) {
	p.write(throne.X-2, throne.Y-1, "▐▄█▄▌", yellow, clearSky)
	p.write(throne.X-2, throne.Y+1, "▀▀▀▀▀", yellow, clearSky)
}

// Legend explains the signs that only a player sees, in one line of marked text that is at most Width long.
func Legend() string {
	return ansi.Drawn(ansi.Strong(signInReach) + " in reach  " + ansi.Strong(signForces) + " forces  " +
		ansi.Key(signSending) + " sent  " + ansi.Key(signRecalled) + " recalled  " + ansi.Key("[]") + " the commander's target")
}

// PublicLegend explains the signs that an onlooker sees, in text without marks.
func PublicLegend() string {
	return "! siege  " + WorkSign(game.Citadel) + " citadel  " + WorkSign(game.Beacon) + " beacon  " + WorkSign(game.Lance) + " lance"
}

// WorkSign is what follows the name of a system that has such a work.
func WorkSign(kind game.WorkKind) string { return workSigns[kind] }
