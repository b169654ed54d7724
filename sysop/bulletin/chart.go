package bulletin

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"galacticdynasty/gd/game/text"
)

// Chart is figures over time, which is counted in playing days or in nights.
type Chart struct {
	About    string // for a reader who cannot see it
	From, To float64
	Ticks    []Tick
	Series   []Series // best first
	// Replayed adds a line at the night that the map shows.
	Replayed bool
}

// Tick labels a time.
type Tick struct {
	At    float64
	Label string
}

// Series is one line of a chart. Class gives its colour, and Mark stands at its end for those who cannot tell colours apart.
type Series struct {
	Name, Class, Mark string
	Points            []Point // oldest first, and at least one
}

// Point is a figure that is known to have held at a time.
type Point struct {
	At    float64
	Value int64
}

// gap is the least time between two points that means that one is missing.
const gap = 2

// runs splits the points wherever the way from one to the next is not known.
func (s Series) runs() (runs [][]Point) {
	start := 0
	for i := 1; i < len(s.Points); i++ {
		if a, b := s.Points[i-1], s.Points[i]; b.At-a.At >= gap && a.Value != b.Value {
			runs, start = append(runs, s.Points[start:i]), i
		}
	}
	return append(runs, s.Points[start:])
}

func (s Series) last() Point { return s.Points[len(s.Points)-1] }

func (c Chart) hasGaps() bool {
	return slices.ContainsFunc(c.Series, func(s Series) bool { return len(s.runs()) > 1 || c.To-s.last().At >= gap })
}

// ticks labels a few whole times, evenly spaced.
func ticks(from, to float64, label func(int64) string) (list []Tick) {
	const most = 4
	for at, step := int64(from), int64((to-from)/most)+1; float64(at) <= to; at += step {
		list = append(list, Tick{float64(at), label(at)})
	}
	return list
}

// plot places a chart in a square of plotSize units, which is stretched to any shape. The words keep their size.
type plot struct {
	Chart
	top int64
}

const plotSize, gridLines = 1000, 4

func (p plot) x(at float64) float64 { return plotSize * (at - p.From) / (p.To - p.From) }

func (p plot) y(value int64) float64 { return plotSize - plotSize*float64(value)/float64(p.top) }

func (c Chart) draw(m *markup) {
	best, about := int64(0), c.About
	for _, s := range c.Series {
		for _, point := range s.Points {
			best = max(best, point.Value)
		}
		about += fmt.Sprintf(" %s went from %s to %s.", s.Name, text.Commas(s.Points[0].Value), text.Commas(s.last().Value))
	}
	step := roundStep((best + gridLines - 1) / gridLines)
	p := plot{c, max((best+step-1)/step, 1) * step}
	m.line(`<svg class="chart" role="img" aria-label="%s">`, about)
	for value := int64(0); value <= p.top; value += step {
		m.line(`<line x2="100%%" y1="%.1f%%" y2="%.1[1]f%%"/><text x="-8" y="%.1[1]f%%" dy="4" text-anchor="end">%s</text>`,
			p.y(value)/10, axisLabel(value))
	}
	for _, tick := range c.Ticks {
		m.line(`<text x="%.1f%%" y="100%%" dy="20" text-anchor="middle">%s</text>`, p.x(tick.At)/10, tick.Label)
	}
	m.line(`<svg viewBox="0 0 %d %[1]d" preserveAspectRatio="none">`, plotSize)
	if c.Replayed {
		m.line(`<path class="now" d="M0 0V%d" style="translate:calc((var(--n) - %v)*%.3fpx)"/>`, plotSize, c.From, p.x(c.From+1))
	}
	for _, s := range slices.Backward(c.Series) {
		p.line(m, s)
	}
	m.line(`</svg>`)
	p.marks(m)
	m.line(`</svg>`)
}

// line never slopes across a gap. The last known figure is carried level, in dots, and each run ends in a spot.
func (p plot) line(m *markup, s Series) {
	var known, carried, spots strings.Builder
	runs := s.runs()
	for i, run := range runs {
		known.WriteByte('M')
		for _, point := range run {
			fmt.Fprintf(&known, "%.0f %.0f ", p.x(point.At), p.y(point.Value))
		}
		end, until := run[len(run)-1], p.To
		if i > 0 {
			fmt.Fprintf(&spots, "M%.0f %.0fh.1", p.x(run[0].At), p.y(run[0].Value))
		}
		fmt.Fprintf(&spots, "M%.0f %.0fh.1", p.x(end.At), p.y(end.Value))
		if i+1 < len(runs) {
			until = runs[i+1][0].At
		}
		if until-end.At >= gap {
			fmt.Fprintf(&carried, "M%.0f %.0fH%.0f", p.x(end.At), p.y(end.Value), p.x(until))
		}
	}
	m.line(`<g class="%s"><path class="known" d="%s"/><path class="carried" d="%s"/><path class="spots" d="%s"/></g>`,
		s.Class, known.String(), carried.String(), spots.String())
}

// marks names the best lines at the right edge, moved apart where they would overlap.
func (p plot) marks(m *markup) {
	const most, apart = 8, 62
	series := slices.Clone(p.Series[:min(len(p.Series), most)])
	slices.SortStableFunc(series, func(a, b Series) int { return cmp.Compare(b.last().Value, a.last().Value) })
	y := float64(-apart)
	for i, s := range series {
		y = min(max(p.y(s.last().Value), y+apart), float64(plotSize-apart*(len(series)-1-i)))
		m.line(`<text class="%s end" x="100%%" y="%.1f%%" dx="9" dy="4">%s</text>`, s.Class, y/10, s.Mark)
	}
}

// axisLabel shortens a round number, exactly.
func axisLabel(value int64) string {
	units, scale := []string{"", "k", "m", "b", "t", "q", "Q"}, int64(1)
	for len(units) > 1 && value >= scale*1000 {
		units, scale = units[1:], scale*1000
	}
	return strconv.FormatFloat(float64(value)/float64(scale), 'f', -1, 64) + units[0]
}

// roundStep returns a round number that is at least n.
func roundStep(n int64) int64 {
	scale := int64(1)
	for scale*10 < n {
		scale *= 10
	}
	return max((n+scale-1)/scale, 1) * scale
}
