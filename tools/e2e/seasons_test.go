package e2e

import (
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestSeasonsAndAnnounce(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\ncomputer_empires = 0\n")
	b.Found("Nova", "Vega Union")
	sysopEqual(t, "no seasons", b.Run("seasons", "--json"), "[]\n")
	sysopSays(t, b, 1, sysopWords("seasons 1"), "has not ended")
	sysopSays(t, b, 2, sysopWords("seasons last"), "not the number of a season")
	b.Clock.Advance(4 * 24 * time.Hour)
	b.Run("reset", "--yes")

	sysopSees(t, b.Run("seasons"), "Champion", "Vega Union")
	sysopSees(t, b.Run("seasons", "1", "--json"), `"season": 1`, `"rules": "dynasty"`, `"empire": "Vega Union"`, `"players": 1`,
		`"title": "Sovereign of the Stars"`)
	sysopSees(t, b.Run("seasons", "--format", "csv"), "season,rank,empire,bbs,node,score\n1,1,Vega Union,")
	sysopSays(t, b, 1, sysopWords("seasons 9"), "no results of a season 9")
	for _, page := range []string{b.Read("save/results.asc"), b.Read("save/scores.html"), b.Run("seasons", "--format", "html")} {
		sysopSees(t, page, "Season 1", "Vega Union")
	}

	call := b.Call(rig.Caller{Alias: "Nova"})
	call.WaitFor("Welcome")
	call.Press(" ", "The crown is yours!")
	call.Press("\r", "YOUR SEASON")
	call.Press("q", "Empire's name")
	call.Press("Second\r", "How to rule")
	b.Run("announce", "Down at nine.")
	call.WaitFor("The sysop announces: Down at nine.")
	call.HangUp()
	sysopSees(t, b.Read("save/news.asc"), "Down at nine.")
}
