package starmap

import "galacticdynasty/gd/game/frontier"

// Direction is the way that an arrow key points.
type Direction struct{ dx, dy int }

// The directions.
var (
	Up    = Direction{0, -1}
	Down  = Direction{0, 1}
	Left  = Direction{-1, 0}
	Right = Direction{1, 0}
)

// Toward returns the system that an arrow leads to from another, or that same one at the map's edge.
// Left and right keep to a row. Up and down zigzag within a column, so that each undoes the other.
func Toward(v *frontier.View, from int, d Direction) int {
	start := v.System(from)
	if start == nil {
		return v.Systems[0].ID
	}
	best, least := from, 0
	for _, sys := range v.Systems {
		dx, dy := sys.X-start.X, sys.Y-start.Y
		if dx*d.dx+dy*d.dy <= 0 {
			continue
		}
		cost := abs(dx) + 100*abs(dy)
		if d.dy != 0 {
			cost += 10 * abs(column(sys.X)-column(start.X))
		}
		if best == from || cost < least {
			best, least = sys.ID, cost
		}
	}
	return best
}

// column pairs each place of the honeycomb with one of the two below it.
func column(x int) int { return (x + 3) / 13 }

func abs(n int) int { return max(n, -n) }
