package bulletin

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func pageAt(s *Site) Page { return Got(Got(Scores(s.Galaxy, true)).Page(s.Galaxy)) }

func seriesOf(t *testing.T, c Chart, name string) Series {
	t.Helper()
	for _, s := range c.Series {
		if s.Name == name {
			return s
		}
	}
	t.Fatalf("%s is not in %+v", name, c)
	return Series{}
}

// spans gives the times between which each run of a line is drawn.
func spans(s Series) string {
	var all []string
	for _, run := range s.runs() {
		all = append(all, fmt.Sprintf("%.1f-%.1f", run[0].At, run[len(run)-1].At))
	}
	return strings.Join(all, " ")
}

// slopes gives the times between which it rises or falls.
func slopes(s Series) string {
	var all []string
	for _, run := range s.runs() {
		for i := 1; i < len(run); i++ {
			if run[i].Value != run[i-1].Value {
				all = append(all, fmt.Sprintf("%.1f-%.1f", run[i-1].At, run[i].At))
			}
		}
	}
	return strings.Join(all, " ")
}

func enrich(s *Site, empire string) { s.Set(empire, func(e *game.Empire) { e.Troops += 1_000_000 }) }

func nextDay(s *Site) {
	s.Clock.Advance(OneDay)
	s.Maint()
}

func TestAJumpAfterIdleWeeksIsDrawnOnItsDay(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"rules = 'classic'", "computer_empires = 0"} {
		s := NewSiteWithoutBackups(t, NewClock(), "[bbs]\ntime_zone = 'UTC'\n[game]\n"+rules)
		s.Found("Vega")
		nextDay(s)
		enrich(s, "Vega")
		s.Clock.Advance(27 * OneDay) // nothing runs
		enrich(s, "Vega")
		vega := seriesOf(t, pageAt(s).Chart, "Vega")
		Equal(t, rules+": the line", spans(vega), "1.0-28.5")
		Equal(t, rules+": its climbs", slopes(vega), "1.0-2.0 28.0-28.5")
	}
}

func TestALineBeginsWithItsEmpire(t *testing.T) {
	t.Parallel()
	s := NewSiteWithoutBackups(t, NewClock(), LoneTOML)
	s.Found("Vega")
	s.Found("Draco")
	Equal(t, "lines on the first day", len(pageAt(s).Chart.Series), 0)
	enrich(s, "Draco")
	for range 3 {
		nextDay(s)
	}
	s.Do("Draco", game.Abdicate{})
	s.Found("Draco")
	nextDay(s)
	s.Found("Lyra")
	chart := pageAt(s).Chart
	Equal(t, "one founded again", spans(seriesOf(t, chart, "Draco")), "4.0-4.5")
	Equal(t, "one founded today", spans(seriesOf(t, chart, "Lyra")), "4.5-4.5")
	Equal(t, "the first", spans(seriesOf(t, chart, "Vega")), "1.0-4.5")

	s.Must(s.Reset())
	s.Found("Vega")
	nextDay(s)
	nextDay(s)
	Equal(t, "in the next season", spans(seriesOf(t, pageAt(s).Chart, "Vega")), "1.0-2.5")
}

func TestASilentBoardsDaysAreLeftOpen(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	play := func(days int, cutOff ...int) {
		for range days {
			l.Clock.Advance(OneDay)
			enrich(l.Node(3), "Empire 3")
			l.Settle(cutOff...)
		}
	}
	play(2)
	play(4, 3)
	for node := 1; node <= 2; node++ {
		page := pageAt(l.Node(node))
		Equal(t, "while it is silent", spans(seriesOf(t, page.Chart, "Empire 3")), "0.5-2.5")
		Equal(t, "a board that is heard", spans(seriesOf(t, page.Chart, "Empire 1"))[3:], "-6.5")
		Mentions(t, "the page", string(page.HTML()), "last heard 17 Jan")
		Mentions(t, "the page", string(page.HTML()), "Dots carry the last known score")
	}
	play(2)
	Equal(t, "after its return", spans(seriesOf(t, pageAt(l.Node(1)).Chart, "Empire 3")), "0.5-2.5 7.5-8.5")
	Equal(t, "on its own page", spans(seriesOf(t, pageAt(l.Node(3)).Chart, "Empire 3")), "1.0-8.5")
}

func TestPausesTakeNoTimeAndOldRecordsLeaveGaps(t *testing.T) {
	first := game.DayOf(today)
	h := history{now: today.Add(12 * OneDay),
		calendar: game.Calendar{Zone: time.UTC, FirstDay: first, Pauses: []game.Pause{{From: first + 2, Until: first + 7}}}}
	for _, day := range []game.Day{-3, 0, 1, 7, 12} { // as 1.0.0 stored them, with no id
		h.days = append(h.days, galaxy.DayScore{Day: first + day, Name: "Vega", Score: int64(100 + day)})
	}
	chart := h.chart([]galaxy.Row{{Standing: game.Standing{Ref: game.Ref{ID: 4, Name: "Vega"}, Score: 900}}})
	Equal(t, "the line", spans(chart.Series[0]), "0.0-2.0 7.0-7.5")
	Equal(t, "the dates", fmt.Sprint(chart.Ticks), "[{0 2 Jan} {2 9 Jan} {4 11 Jan} {6 13 Jan}]")
}

func TestAGapIsDrawnLevel(t *testing.T) {
	m := &markup{}
	Chart{To: 10, Series: []Series{{Points: []Point{{0, 0}, {1, 1000}, {5, 3000}, {6, 4000}}}}}.draw(m)
	Mentions(t, "the chart", m.String(), `"known" d="M0 1000 100 750 M500 250 600 0 "`)
	Mentions(t, "the chart", m.String(), `"carried" d="M100 750H500M600 0H1000"`)
	Mentions(t, "the chart", m.String(), `>3k<`)
}

func TestCrownsAreChartedOnlyForNightsThatASidePlayed(t *testing.T) {
	var nights []galaxy.PastNight
	for _, n := range []int64{1, 2, 3, 7, 8} { // the others are lost
		night := galaxy.PastNight{Sides: []frontier.Standing{{ID: 1, Name: "Early", Crowns: 10 * n}}}
		night.Night = n
		if n >= 3 {
			night.Sides = append(night.Sides, frontier.Standing{ID: 2, Name: "Late", Crowns: n})
		}
		if n != 3 {
			night.Sides = append(night.Sides, frontier.Standing{ID: 3, Name: "Back again", Crowns: n})
		}
		nights = append(nights, night)
	}
	chart := crownChart(&frontier.View{Sides: nights[4].Sides}, nights)
	for name, want := range map[string]string{"Early": "0.0-3.0 7.0-8.0", "Late": "3.0-3.0 7.0-8.0", "Back again": "7.0-8.0"} {
		Equal(t, name, spans(seriesOf(t, chart, name)), want)
	}
}
