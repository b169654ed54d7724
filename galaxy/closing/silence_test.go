package closing_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/sysop/report"
)

func warnings(s *Site) string { return strings.Join(Got(report.ReadStatus(s.Galaxy)).Warnings(), "\n") }

// silent lists the nodes whose silence a board warns of.
func silent(s *Site) string {
	var nodes []int
	for _, h := range Got(s.Health()) {
		if strings.Contains(warnings(s), fmt.Sprintf("node %d has ", h.Node)) {
			nodes = append(nodes, h.Node)
		}
	}
	return fmt.Sprint(nodes)
}

func (l *league) nights(count int) {
	l.T.Helper()
	for range count {
		l.night()
	}
}

func (l *league) untroubled() {
	l.T.Helper()
	for i, s := range l.Sites {
		if l.off[i+1] {
			continue
		}
		name := s.Config().BBS.Name
		Equal(l.T, name+"'s warnings", warnings(s), "")
		Equal(l.T, name+"'s packets set aside", len(Got(s.SetAside())), 0)
	}
}

func TestAnIdleBoardIsNotCalledSilent(t *testing.T) {
	for name, edit := range map[string]string{"dynasty": "season_days = 90", "classic rules": "rules = 'classic'"} {
		t.Run(name, func(t *testing.T) {
			l := relayLeague(t, "season_days = 90", edit)
			for range 18 {
				l.night()
				l.untroubled()
			}
		})
	}
}

func TestEveryBoardWarnsOfOneThatIsSilentForAWeek(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.off[3] = true
	l.nights(6)
	l.untroubled()
	l.nights(2)
	for _, s := range l.Sites[:2] {
		Equal(t, s.Config().BBS.Name+" warns of", silent(s), "[3]")
		Mentions(t, "the warning", warnings(s), "node 3 has been silent for")
	}
	l.off[3] = false
	l.nights(2)
	l.untroubled()
}

func TestTheRefereesSilenceIsNotHeldAgainstOtherMembers(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.off[1] = true
	l.nights(18)
	for _, s := range l.Sites[1:] {
		Equal(t, s.Config().BBS.Name+" warns of", silent(s), "[1]")
	}
	l.off[1], l.mail, l.lag[3] = false, nil, 5*time.Hour
	l.Clock.Advance(time.Hour)
	l.Node(1).Maint() // before its mailer has called
	for range 36 {
		l.run(time.Hour, time.Hour)
		for _, s := range l.Sites[1:] {
			if nodes := silent(s); nodes != "[]" && nodes != "[1]" {
				t.Errorf("as the referee returns, at %s, %s warns of %s", l.Clock.Now(), s.Config().BBS.Name, nodes)
			}
		}
	}
	l.untroubled()
}

func TestAMemberThatIsNeverHeardIsWarnedOf(t *testing.T) {
	l := relayLeague(t)
	l.nights(3)
	s := l.Install()
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: "Board 4"})))
	l.Node(1).Drop(s.TakeOutbox()...)
	l.off[4] = true
	l.run(3*time.Minute, time.Minute)
	l.nights(6)
	Equal(t, "a member warns of", silent(l.Node(2)), "[]")
	l.nights(2)
	for _, s := range l.Sites[:3] {
		Equal(t, s.Config().BBS.Name+" warns of", silent(s), "[4]")
	}
	Mentions(t, "the warning", warnings(l.Node(2)), "node 4 has never been heard from")
}

func TestTheRefereesAbsenceHidesNoSilentBoard(t *testing.T) {
	l := relayLeague(t)
	l.night()
	l.off[3] = true
	l.nights(8)
	l.off[1] = true
	l.nights(4)
	l.off[1] = false
	l.nights(1)
	Equal(t, "a member warns of", silent(l.Node(2)), "[3]")
}
