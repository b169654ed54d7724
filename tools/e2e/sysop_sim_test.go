package e2e

import (
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestTheSimulatorsReports(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "")
	for flags, heading := range map[string]string{
		"":                        "Mean score by day",
		"--skill":                 "Following the advisor, on easy",
		"--league":                "3 keen",
		"--search 0.001":          "which the search did not play",
		"--search 0.001 --league": "The best plan wins at most 40%",
	} {
		sysopSays(t, b, 0, sysopWords("sim --seasons 1 --days 6 "+flags), heading)
	}
	found := rig.JSON[struct {
		Searched int
		Words    []string
		Record   struct{ Score int64 }
	}](b, "sim", "--seasons", "2", "--days", "6", "--search", "0.005", "--json")
	if len(found.Words) == 0 || found.Record.Score <= 0 {
		t.Errorf("%+v", found)
	}
	sysopSays(t, b, 2, sysopWords("sim --search 0"), "such as 20 or 0.5")
	sysopSays(t, b, 2, sysopWords("sim --skill --league"), "a report of its own")
}
