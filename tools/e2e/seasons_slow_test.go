//go:build slow

package e2e

import (
	"encoding/json"
	"testing"
	"time"

	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/tools/rig"
)

func TestResultsAndAnnouncementsBesideReleaseOne(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "computer_empires = 0\n", 1, 2)
	one, two := l.Node(1), l.Node(2)
	endSeason := func() {
		one.Found("Nova", "Vega Union")
		two.Found("Rook", "Iron Reach")
		two.Set("Iron Reach", "troops=100000")
		l.Settle()
		one.Clock.Advance(4 * 24 * time.Hour)
		one.Run("reset", "--yes")
		l.Settle()
	}
	endSeason()
	one.Upgrade()
	l.Settle()
	sysopSees(t, one.Run("seasons", "1"), "Its champion is Iron Reach", "Only the leaders")

	endSeason()
	sysopSees(t, one.Run("league", "announce", "Well played, all."), "only in the news: "+two.Name)
	l.Settle()
	sysopSees(t, two.Read("save/news.asc"), "Well played, all.", "Iron Reach of "+two.Name+" won")

	two.Upgrade()
	l.Settle()
	sysopEqual(t, "the results", leagueResults(t, two), leagueResults(t, one))
	sysopSees(t, two.Read("save/results.asc"), "Season 2", "Vega Union", "Rating")
}

// leagueResults is "gd seasons --json" without the awards and titles, which are each board's own.
func leagueResults(t *testing.T, b *rig.Board) string {
	t.Helper()
	var seasons bulletin.Seasons
	if err := json.Unmarshal([]byte(b.Run("seasons", "--json")), &seasons); err != nil {
		t.Fatal(err)
	}
	for i := range seasons {
		seasons[i].Awards, seasons[i].Titles = nil, nil
	}
	return string(seasons.JSON())
}
