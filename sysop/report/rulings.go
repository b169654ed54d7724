package report

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

// Ruled says what a disqualification or a pardon has done, in paragraphs.
func Ruled(r galaxy.Ruled) []string {
	lines := []string{r.News, "The callers of every board will be told."}
	if past := r.Results; past != nil {
		champion := "That season now has no champion."
		if best := past.Champion(); best.Name != "" {
			champion = fmt.Sprintf("Its champion is %s of %s, and its first board is %s.", best.Name, best.BBS, past.Boards[0].Name)
		}
		lines = []string{lines[0], champion, lines[1]}
	}
	if len(r.Behind) > 0 {
		lines = append(lines, "On a board that runs 1.0.0 only the news and the hall of fame follow: "+strings.Join(r.Behind, ", ")+".")
	}
	return lines
}

// SanctionLines name who is disqualified from the running season, and from the one before.
func (s Status) SanctionLines() (lines []string) {
	for _, season := range []int64{s.Season, s.Season - 1} {
		var names []string
		for _, sanction := range s.Sanctions.Of(season) {
			if sanction.Empire == 0 {
				sanction.Name = "all of " + sanction.Name
			}
			names = append(names, fmt.Sprintf("%s (node %d)", sanction.Name, sanction.Node))
		}
		if len(names) > 0 {
			lines = append(lines, fmt.Sprintf("Disqualified from season %d: %s.", season, text.List(names, "")))
		}
	}
	return lines
}
