package report

import (
	"fmt"

	"galacticdynasty/gd/game"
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
	if behind := text.List(s.Succession.Behind, ""); behind != "" && s.Rules.Frontier != nil {
		lines = append(lines, "On version 1.0.0, and so no side on the Frontier: "+behind+". Their rulers win no title unless they upgrade.")
	} else if behind != "" && s.Seat.Coordinates() && s.Rules.Name != game.ClassicName {
		lines = append(lines, "On version 1.0.0: "+behind+". Unless they upgrade, they are no side on the next season's Frontier, "+
			"and their rulers win no title in it. An upgrade shows here once their mail has told of it.")
	}
	if len(n.Slow) > 0 {
		cure := "Ask for more frequent polls"
		if s.Calendar.NightDays < 2 && s.Seat.Coordinates() {
			cure += ", or set night_days = 2 under [league] for the next season"
		}
		lines = append(lines, fmt.Sprintf("A night's result cannot reach %s half a day before the next close. %s.",
			text.List(n.Slow, ""), cure))
	}
	return lines
}

// refereeWarnings name a referee whose nights this board cannot agree with.
func (s Status) refereeWarnings() (list []string) {
	for _, d := range s.Nights.Disputes {
		fault, cure := "gave a result that differs from this board's sum of the same orders", "this board keeps its own map; "+
			"see that both run the same version, and compare with the other sysops"
		if d.Altered {
			fault, cure = "changed this board's orders", "tell the other sysops, who cannot see that"
		}
		list = append(list, fmt.Sprintf("the referee, %s (node %d), %s on %s of season %d, first on night %d; %s",
			d.Name, d.Referee, fault, text.Count(d.Nights, "night", "nights"), d.SeasonKey.Season, d.First, cure))
	}
	if s.Nights.Gapped {
		list = append(list, "this board has missed nights that the referee keeps no more, so its map of the Frontier "+
			"differs from the league's; that lasts until the coordinator begins a season with gd reset")
	}
	if n := s.Nights; n.LeftOut > 0 {
		list = append(list, fmt.Sprintf("the referee, %s, has resolved night %d without this board's orders of night %d; "+
			"if this board's packets reach it, it is leaving them out", Board(s.Succession.Coordinator), n.Resolved, n.LeftOut))
	}
	return list
}
