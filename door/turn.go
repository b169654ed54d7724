package door

import (
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

func (v *visit) endTurn() {
	events, err := v.do(game.EndTurn{})
	if err != nil {
		v.setStatus(ansi.Warn(widget.Sentence(err)))
		return
	}
	v.setStatus(summariseNotices(events))
}

// acclaim greets the ruler, if the crown has passed from the one named. It leads the line, so that it is never cut off.
func (v *visit) acclaim(before string) string {
	if v.view.Empire == nil || before == "" || v.empire.Ruler.Name == before {
		return ""
	}
	return ansi.Warn(before+" is dead. Long live "+v.empire.Ruler.Name+"!") + " "
}

func (v *visit) runTurns() {
	credits, ruler := v.empire.Credits, v.empire.Ruler.Name
	run, err := v.session.RunTurns()
	v.reloadBy(v.loadAfterAction)
	if err := v.callerError(err); err != nil {
		v.setStatus(ansi.Warn(widget.Sentence(err)))
		return
	}
	word := "Ran " + text.Count(int64(run.Turns), "turn", "turns") + ": " + change(v.empire.Credits-credits, 12) + " credits."
	if cry := v.acclaim(ruler); cry != "" {
		word = cry + word
	} else if !run.ByAdvisor && v.empire.TurnsLeft > 0 { // otherwise the advisor's line says why
		word += " " + ansi.Strong(run.Why+".")
	}
	// Plain mode has no box of notices to see the events in.
	v.setStatus(word + ansi.Spoken(" "+summariseNotices(run.Notices)))
}

// summariseNotices is the headlines of some notices on one line.
func summariseNotices(notices []galaxy.StoredNotice) string {
	var parts []string
	more := ""
	for _, d := range notices {
		parts = append(parts, noticeSummary(d.Notice)+".")
		if d.Detail != "" {
			more = "  " + widget.Hint("D", "has more.")
		}
	}
	return strings.Join(parts, " ") + more
}
