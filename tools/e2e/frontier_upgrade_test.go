package e2e

import (
	"strings"
	"testing"

	"galacticdynasty/gd/tools/rig"
)

func TestAnUpgradedBoardGetsTheFrontierOnlyWithItsNextSeason(t *testing.T) {
	b := rig.NewBoard(t, "[bbs]\nname = 'Lone'\n")
	b.RunRelease()
	b.Run("maint")
	b.Upgrade()
	b.Run("maint")
	if shown := b.Try("frontier", "--json").Stdout; strings.Contains(shown, "Throne") {
		t.Errorf("the season in progress has a map: %s", shown)
	}
	b.Run("reset", "--yes")
	if shown := b.Run("frontier", "--json"); !strings.Contains(shown, "Throne") {
		t.Errorf("the next season has no map: %s", shown)
	}
}
