package bulletin

import (
	"math"
	"strconv"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// maxSeries is how many empires the chart has colours for.
const maxSeries = 6

// history is what a board knows of the season's scores.
type history struct {
	calendar game.Calendar
	days     []galaxy.DayScore
	heard    map[int]time.Time // by node, for the other boards
	now      time.Time
}

// at counts the playing days up to a moment, to the hour. A pause takes no time, nor does the wait for a season to open.
func (h history) at(moment time.Time) float64 {
	date := h.calendar.DateAt(moment)
	before, begun := h.calendar.Count(date-1), h.calendar.Count(date)
	return max(float64(before)+float64(begun-before)*float64(moment.In(h.calendar.Zone).Hour())/24, 0)
}

// chart follows today's leaders back through the season. It is empty until the second day.
func (h history) chart(table []galaxy.Row) Chart {
	c := Chart{About: "The leaders' scores through the season.", From: h.at(h.now), To: h.at(h.now)}
	for i, row := range table[:min(len(table), maxSeries)] {
		if row.Disqualified {
			break
		}
		s := Series{Name: row.Name, Class: "s" + strconv.Itoa(i), Mark: strconv.Itoa(row.Rank), Points: h.points(row)}
		c.Series, c.From = append(c.Series, s), min(c.From, math.Floor(s.Points[0].At))
	}
	if c.To-c.From < 1 {
		return Chart{}
	}
	c.Ticks = ticks(c.From, c.To, func(played int64) string {
		if date, known := h.calendar.DateOf(played + 1); known {
			return date.Date().Format("2 Jan")
		}
		return ""
	})
	return c
}

// points puts each score at the time when it was known to hold, which for a silent board is long before it was noted.
// An earlier empire of the same name is another empire.
func (h history) points(row galaxy.Row) (points []Point) {
	add := func(known time.Time, score int64) {
		at := min(h.at(known), h.at(h.now))
		for len(points) > 0 && points[len(points)-1].At >= at {
			points = points[:len(points)-1]
		}
		points = append(points, Point{at, score})
	}
	for _, d := range h.days {
		if d.Node == row.Node && d.Name == row.Name && (d.ID == row.ID || d.ID == 0) {
			add(d.Day.Start(h.calendar.Zone).Add(d.Offset), d.Score)
		}
	}
	known := h.heard[row.Node]
	if known.IsZero() {
		known = h.now
	}
	add(known, row.Score)
	return points
}
