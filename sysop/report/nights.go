package report

import (
	"fmt"

	"galacticdynasty/gd/game/text"
)

// NightLines say how the league's nights stand, and who is awaited.
func (s Status) NightLines() (lines []string) {
	n := s.Nights
	wait := " It waits for " + text.List(n.Awaited, "this board's maintenance")
	if len(n.Awaited) > 0 && !n.Until.IsZero() {
		wait += ", until " + n.Until.Format("2006-01-02 15:04") + " at most"
	}
	switch {
	case n.Verdict:
		lines = append(lines, "The season has closed, and the tables are provisional until the verdict."+wait+".")
	case n.Closed > n.Resolved:
		lines = append(lines, fmt.Sprintf("Night %d has closed, and has no result yet.%s.", n.Closed, wait))
	case n.Resolved > 0 && n.Grace > 0:
		lines = append(lines, fmt.Sprintf("Night %d is resolved. Reports have a grace of %s.", n.Resolved, durationText(n.Grace)))
	case n.Resolved > 0:
		lines = append(lines, fmt.Sprintf("Night %d is resolved.", n.Resolved))
	}
	if len(n.Silent) > 0 {
		lines = append(lines, "Silent for two nights or more, and not waited for: "+text.List(n.Silent, "")+".")
	}
	if len(n.Slow) > 0 {
		cure := "Ask for more frequent polls"
		if s.Calendar.NightDays < 2 {
			cure += ", or set night_days = 2 under [league] for the next season"
		}
		lines = append(lines, fmt.Sprintf("A night's result cannot reach %s half a day before the next close. %s.",
			text.List(n.Slow, ""), cure))
	}
	return lines
}
