package starmap

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func (p *Picture) lanes(v *frontier.View) {
	neutral := blue
	if slices.ContainsFunc(v.Systems, func(sys frontier.Seen) bool { return sys.Y%2 == 1 }) {
		neutral = teal // rows this far apart are joined by slashes, which in blue would be lost in the glow
	}
	for i := range v.Systems {
		a := &v.Systems[i]
		for _, id := range a.Lanes {
			switch b := v.System(id); {
			case b == nil:
			case a.Y == b.Y && a.X < b.X:
				p.write(a.X, a.Y, strings.Repeat("─", b.X-a.X), laneColour(v, a, b, neutral), clearSky)
			case a.Y < b.Y:
				p.descend(a, b, laneColour(v, a, b, neutral))
			}
		}
	}
}

// descend draws the lane from a system to one in the row below. A lone slash would not be seen, so close rows get a bend.
func (p *Picture) descend(a, b *frontier.Seen, colour uint8) {
	step, slash, bend := 1, `\`, "└%s┐"
	if b.X < a.X {
		step, slash, bend = -1, "/", "┌%s┘"
	}
	if b.Y-a.Y == 2 {
		from, to := a.X+step*foot(a), b.X-step*foot(b)
		p.write(min(from, to), a.Y+1, fmt.Sprintf(bend, strings.Repeat("─", max(abs(to-from)-1, 0))), colour, clearSky)
		return
	}
	for row := 1; a.Y+row < b.Y; row++ {
		p.write(a.X+step*(2+row), a.Y+row, slash, colour, clearSky)
	}
}

// foot is how far from a label's middle its lanes leave it. The Throne's keep clear of the crown.
func foot(sys *frontier.Seen) int {
	if sys.Feature == game.Throne {
		return 3
	}
	return 2
}

// laneColour is a side's own between two of its systems, and light on the ways out of the viewer's.
func laneColour(v *frontier.View, a, b *frontier.Seen, neutral uint8) uint8 {
	switch {
	case a.Holder == b.Holder && a.Holder != frontier.Nobody:
		return lookOf(v, a.Holder).Colour
	case v.Side != frontier.Nobody && (a.Holder == v.Side || b.Holder == v.Side):
		return silver
	}
	return neutral
}
