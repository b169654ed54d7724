package e2e

import (
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestADifficultyWaitsForTheNextSeason(t *testing.T) {
	t.Parallel()
	b := rig.NewBoard(t, "[game]\ndifficulty = ' Easy '\n")
	b.Run("maint")
	sysopSees(t, b.Try("check").String(), "dynasty rules, easy computers")
	b.Edit("gd.toml", "' Easy '", "'HARD'")
	sysopSees(t, b.Try("check").String(), `difficulty = "hard", but this season has "easy"; the change waits`)
	b.Run("reset", "--yes")
	sysopSees(t, b.Try("check").String(), "dynasty rules, hard computers")
	sysopSees(t, b.Read("save/news.asc"), "The rules have changed: hard computer empires.")
}

func TestTheCoordinatorsDifficultyCounts(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 3, "computer_empires = 1", 3)
	one, two, old := l.Node(1), l.Node(2), l.Node(3)
	one.Edit("gd.toml", "[game]", "[game]\ndifficulty = 'easy'")
	two.Edit("gd.toml", "[game]", "[game]\ndifficulty = 'hard'")
	one.Run("reset", "--yes")
	l.Settle()
	sysopSees(t, two.Try("check").String(), `difficulty = "hard", which yields to the coordinator's "easy"`)
	sysopSees(t, two.Run("league", "status", "--json"), `"difficulty": "easy"`)
	sysopSees(t, old.Run("league", "status", "--json"), `"season": 2`, `"set_aside": 0`)
	old.Upgrade()
	l.Settle()
	sysopSees(t, old.Run("league", "status"), "easy computers")
}
