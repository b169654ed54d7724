package e2e

import (
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

// These tests follow the cures of docs/troubleshooting.md that need an invitation.

// withNewcomer is a league of two, and a third board with filebox and empire that has yet to be invited.
func withNewcomer(t *testing.T) (*rig.League, *rig.Board) {
	l := rig.NewSealedLeague(t, 3, "computer_empires = 0")
	b := l.Node(3)
	l.Node(1).Run("league", "remove", "3")
	l.Settle()
	sysopMust(t, os.RemoveAll(b.Path("save")))
	b.Run("reset", "--yes")
	l.Node(2).Found("Ada", "Orion")
	return l, b
}

func inviteLine(l *rig.League, b *rig.Board, flags ...string) string {
	return strings.TrimSpace(l.Node(1).Run(append([]string{"league", "invite", b.Name}, flags...)...))
}

// playsInLeague founds an empire on the third board, and checks that every board sees all the empires named.
func playsInLeague(t *testing.T, l *rig.League, empires ...string) {
	t.Helper()
	l.Settle()
	l.Node(3).Found("Cy", "Newborn")
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	for _, b := range l.Boards {
		sysopSees(t, b.Run("scores", "--league"), append(empires, "Orion", "Newborn")...)
		if report := b.Run("check"); strings.Contains(report, "yet to come back") {
			t.Errorf("node %d still waits:\n%s", b.Node, report)
		}
	}
}

func TestABackupFromBeforeJoiningIsCuredByAReplacement(t *testing.T) {
	t.Parallel()
	l, b := withNewcomer(t)
	b.Run("backup", b.Path("early.db"))
	b.Run("league", "join", inviteLine(l, b, "--node", "3"))
	l.Settle()
	b.Found("Bo", "Lyra")
	l.Clock.Advance(24 * time.Hour)
	l.Settle()

	sysopSays(t, b, 0, sysopWords("restore --yes early.db"), "this backup plays alone", "invite --replace")
	b.Run("league", "join", inviteLine(l, b, "--replace"))
	playsInLeague(t, l)
	if scores := l.Node(2).Run("scores", "--league"); strings.Contains(scores, "Lyra") {
		t.Errorf("an empire that the restore undid is still listed:\n%s", scores)
	}
}

func TestARestoredCoordinatorInvitesAgain(t *testing.T) {
	t.Parallel()
	l, b := withNewcomer(t)
	hub := l.Node(1)
	hub.Run("backup", hub.Path("early.db"))
	forgotten := inviteLine(l, b, "--node", "3")
	hub.Run("restore", "--yes", hub.Path("early.db"))
	sysopSays(t, hub, 1, []string{"league", "invite", b.Name}, "went back in time")
	b.Run("league", "join", forgotten)
	l.Settle()
	sysopSays(t, b, 0, sysopWords("check"), "has had no answer")
	sysopSays(t, hub, 0, sysopWords("check"), "with no invitation of this board's")

	b.Run("league", "join", inviteLine(l, b, "--node", "3"))
	playsInLeague(t, l)
}

func TestAMemberThatLostItsDataFolderComesBack(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cure    string
		empires []string
	}{
		"with a backup but no key": {"restore --yes own.db", []string{"Lyra"}},
		"with nothing":             {"reset --yes", nil},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := rig.NewSealedLeague(t, 3, "computer_empires = 0")
			b := l.Node(3)
			l.Node(2).Found("Ada", "Orion")
			b.Found("Bo", "Lyra")
			l.Settle()
			b.Run("backup", "own.db")
			l.Clock.Advance(24 * time.Hour)
			l.Settle()
			sysopMust(t, os.RemoveAll(b.Path("save")))

			b.Run(sysopWords(c.cure)...)
			b.Found("Di", "Keyless") // callers play meanwhile
			b.Run("league", "join", inviteLine(l, b, "--replace"))
			playsInLeague(t, l, append(c.empires, "Keyless")...)
		})
	}
}

func TestACoordinatorThatLostItsDataFolderComesBack(t *testing.T) {
	t.Parallel()
	l := rig.NewSealedLeague(t, 3, "computer_empires = 0")
	hub := l.Node(1)
	l.Node(2).Found("Ada", "Orion")
	hub.Found("Bo", "Lyra")
	l.Settle()
	hub.Run("backup", "own.db")
	l.Clock.Advance(24 * time.Hour)
	l.Settle()
	sysopMust(t, os.RemoveAll(hub.Path("save")))

	hub.Run("restore", "--yes", "own.db")
	hub.Found("Di", "Keyless")
	line := strings.TrimSpace(hub.Run("league", "rekey"))
	for _, b := range l.Boards[1:] {
		b.Run("league", "join", line)
	}
	playsInLeague(t, l, "Lyra", "Keyless")
}
