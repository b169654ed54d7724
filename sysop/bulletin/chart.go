package bulletin

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/game"
)

// maxSeries is how many empires the chart has colours for.
const maxSeries = 6

// Series is one empire's score through the season, oldest first.
type Series struct {
	Name   string
	Points []Point
}

// Point is a score on a day.
type Point struct {
	Day   game.Day
	Score int64
}

func chart(m *markup, series []Series) {
	const left, right, top, bottom, gridLines = 52.0, 408.0, 10.0, 200.0, 4
	series = series[:min(len(series), maxSeries)]
	first, last, best := extent(series)
	if first == last {
		m.line(`<section><h2>The season</h2><p>The chart begins on the second day of play.</p></section>`)
		return
	}
	step := roundStep((best + gridLines - 1) / gridLines)
	x := func(day game.Day) float64 { return left + (right-left)*float64(day-first)/float64(last-first) }
	y := func(score int64) float64 { return bottom - (bottom-top)*float64(score)/float64(step*gridLines) }

	m.line(`<section><h2>The season</h2><svg viewBox="0 0 416 226" role="img" aria-label="The leaders' scores, day by day">`)
	for score := int64(0); score <= step*gridLines; score += step {
		m.line(`<line x1="%v" x2="%v" y1="%.1f" y2="%.1[3]f"/><text x="%v" y="%.1f" text-anchor="end">%s</text>`,
			left, right, y(score), left-6, y(score)+4, widget.Compact(score, 6))
	}
	m.line(`<text x="%v" y="220">%s</text><text x="%v" y="220" text-anchor="end">%s</text>`,
		left, first.Date().Format("2 Jan"), right, last.Date().Format("2 Jan"))
	for i := len(series) - 1; i >= 0; i-- {
		var points []string
		for _, p := range series[i].Points {
			points = append(points, fmt.Sprintf("%.1f,%.1f", x(p.Day), y(p.Score)))
		}
		if len(points) == 1 {
			points = append(points, points[0]) // its round cap draws a dot
		}
		m.line(`<polyline class="s%d" points="%s"/>`, i, strings.Join(points, " "))
	}
	m.line(`</svg><ul class="legend">`)
	for i, s := range series {
		m.line(`<li class="s%d"><bdi>%s</bdi></li>`, i, s.Name)
	}
	m.line(`</ul></section>`)
}

func extent(series []Series) (first, last game.Day, best int64) {
	for _, s := range series {
		for _, p := range s.Points {
			if first == 0 || p.Day < first {
				first = p.Day
			}
			last, best = max(last, p.Day), max(best, p.Score)
		}
	}
	return first, last, best
}

// roundStep returns a round number that is at least n.
func roundStep(n int64) int64 {
	scale := int64(1)
	for scale*10 < n {
		scale *= 10
	}
	return max((n+scale-1)/scale, 1) * scale
}
