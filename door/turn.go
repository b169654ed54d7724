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

func (v *visit) runTurns() {
	credits := v.empire.Credits
	run, err := v.session.RunTurns()
	v.reloadBy(v.loadAfterAction)
	if err := v.callerError(err); err != nil {
		v.setStatus(ansi.Warn(widget.Sentence(err)))
		return
	}
	word := "Ran " + text.Count(int64(run.Turns), "turn", "turns") + ": " + change(v.empire.Credits-credits, 12) + " credits."
	if !run.ByAdvisor && v.empire.TurnsLeft > 0 { // otherwise the advisor's line says why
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
