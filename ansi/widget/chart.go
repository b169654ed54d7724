package widget

import (
	"fmt"
	"slices"
	"strings"

	"galacticdynasty/gd/ansi"
)

// Bar draws value out of whole as a bar of at most width cells.
// Plain mode leaves it out, so give the figure beside it.
func Bar(value, whole int64, width int) string {
	filled := share(value, whole, width)
	return ansi.Drawn(strings.Repeat("■", filled)) + ansi.Spoken(strings.Repeat(" ", filled))
}

// Gauge draws value out of whole as the filled part of exactly width cells. Plain mode leaves it out.
func Gauge(value, whole int64, width int) string {
	filled := share(value, whole, width)
	return ansi.Drawn(strings.Repeat("■", filled) + ansi.Dim(strings.Repeat("·", width-filled)))
}

// share scales value from whole to steps. Anything above nothing shows.
func share(value, whole int64, steps int) int {
	if value <= 0 || whole <= 0 {
		return 0
	}
	return max(1, int(float64(min(value, whole))/float64(whole)*float64(steps)+0.5))
}

// Chart draws a series over time as lines of text, with a scale and the names
// of its two ends. Plain mode gives up to eight of its values instead.
func Chart(values []int64, from, to string, width, height int) []string {
	if len(values) == 0 {
		return nil
	}
	const scaleWidth = 7
	columns := width - scaleWidth - 2
	low, high := min(0, slices.Min(values)), max(1, slices.Max(values))
	levels := make([]int, columns) // in half rows
	for x := range levels {
		at := float64(x) / float64(columns-1) * float64(len(values)-1)
		before, after := values[int(at)], values[min(int(at)+1, len(values)-1)]
		value := float64(before) + (float64(after)-float64(before))*(at-float64(int(at)))
		levels[x] = int((value-float64(low))/(float64(high)-float64(low))*float64(2*height-1) + 0.5)
	}
	lines := make([]string, 0, height+3)
	for y := height - 1; y >= 0; y-- {
		scale := ansi.Right("", scaleWidth) + ansi.Dim(" │")
		switch y {
		case height - 1:
			scale = ansi.Right(Compact(high, scaleWidth), scaleWidth) + ansi.Dim(" ┤")
		case 0:
			scale = ansi.Right(Compact(low, scaleWidth), scaleWidth) + ansi.Dim(" ┤")
		}
		lines = append(lines, ansi.Drawn(scale+chartRow(levels, y)))
	}
	indent := strings.Repeat(" ", scaleWidth+1)
	return append(lines,
		ansi.Drawn(indent+ansi.Dim("└"+strings.Repeat("─", columns))),
		ansi.Drawn(indent+" "+from+ansi.Right(to, columns-ansi.Len(from)))+
			ansi.Spoken(fmt.Sprintf("From %s to %s: %s.", from, to, samples(values))))
}

// chartRow draws the line where it crosses a row, and shades the area under it.
func chartRow(levels []int, y int) string {
	var b strings.Builder
	for _, level := range levels {
		switch {
		case level/2 > y:
			b.WriteString(ansi.Accent("░"))
		case level/2 < y:
			b.WriteByte(' ')
		case level%2 == 1:
			b.WriteString(ansi.Title("█"))
		default:
			b.WriteString(ansi.Title("▄"))
		}
	}
	return b.String()
}

func samples(values []int64) string {
	said := make([]string, min(8, len(values)))
	for i := range said {
		said[i] = Number(values[i*(len(values)-1)/max(1, len(said)-1)])
	}
	return strings.Join(said, "; ")
}
