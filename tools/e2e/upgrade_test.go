package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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

// goBack follows "Going back" in docs/sysop.md.
func goBack(t *testing.T, b *rig.Board) {
	t.Helper()
	b.RunRelease()
	converted := b.Read("save/gd.db")
	sysopSays(t, b, 1, []string{"check"}, "written by a newer gd")
	if b.Read("save/gd.db") != converted {
		t.Error("release 1.0.0 changed the game that it refused")
	}
	files, _ := filepath.Glob(b.Path("save/gd.db*"))
	for _, file := range files {
		if err := os.Rename(file, b.Path(filepath.Base(file))); err != nil {
			t.Fatal(err)
		}
	}
	backups, _ := filepath.Glob(b.Path("save/backups/*-upgrade.db"))
	if len(backups) != 1 {
		t.Fatalf("the upgrade left the backups %q", backups)
	}
	b.Run("restore", backups[0], "--yes")
	sysopSays(t, b, 0, []string{"check"}, "Ready for callers.")
}

func TestACoordinatorGoesBackAsTheManualSays(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "computer_empires = 0", 1)
	one, two := l.Node(1), l.Node(2)
	one.Found("Nova", "Vega")
	two.Found("Rook", "Iron Reach")
	l.Settle()
	one.Upgrade()
	one.Run("maint")
	l.Settle()
	goBack(t, one)
	l.Settle()
	sysopEqual(t, "the empire's owner", one.Empire("Vega").Owner, "Nova")

	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	sysopSees(t, two.Run("league", "status"), "has no result yet")
	one.Run("reset", "--yes")
	l.Settle()
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	if status := two.Run("league", "status"); !strings.Contains(status, "Season 2") || strings.Contains(status, "Night") {
		t.Errorf("the member has not gone on to a season without nights:\n%s", status)
	}
}

func TestACoordinatorThatHasJustUpgradedIsToldToWaitForMail(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "computer_empires = 0", 1)
	one := l.Node(1)
	one.Upgrade()
	one.Run("maint")
	for _, order := range []string{"pause", "deputy 2", "handover 2"} {
		sysopSays(t, one, 1, strings.Fields("league "+order), "An upgrade counts once this board has had a packet")
	}
	l.Settle()
	one.Run("league", "deputy", "2")
}

func TestAMemberIsToldThatTheFrontierWaitsForItsCoordinatorToUpgrade(t *testing.T) {
	t.Parallel()
	l := rig.NewMixedLeague(t, 2, "computer_empires = 0", 1)
	sysopSays(t, l.Node(2), 1, []string{"frontier"}, "whose coordinator runs a later version than 1.0.0")
}
