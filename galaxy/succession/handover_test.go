package succession

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestAHandoverKeepsTheSeasonAndItsSettings(t *testing.T) {
	l := newLeague(t, 3, "season_days = 90", "difficulty = 'hard'\nseason_days = 5")
	one, three := l.Node(1), l.Node(3)
	three.Rewrite("'hard'", "'easy'")
	three.Rewrite("'UTC'", "'Asia/Tokyo'")
	three.Rewrite("season_days = 5", "season_days = 40\nturns_per_day = 3")
	three.Rewrite("computer_empires = 0", "computer_empires = 4")
	was := Got(one.Settings())
	l.days(1)
	one.Attack("Empire 1", "Empire 3", 100)
	one.Must(one.HandOver(3))
	FailsWith(t, one.NameDeputy(3), "has been handed to Board 3")
	l.settle()
	three.Rewrite("[game]", "[game]") // as the next process finds it
	l.days(1)
	l.agree(3)
	l.AtRest()
	Equal(t, "nights", history(one), "1 by 1: 1.1 2.1 3.1; 2 by 3: 1.2 2.2 3.2")
	FailsWith(t, one.NameDeputy(2), "only the coordinator, node 3")
	Equal(t, "the deputy", Got(one.Succession()).Deputy.Node, 2)
	for season := range uint32(2) {
		for _, s := range l.Sites {
			now := Got(s.Settings())
			Equal(t, "season", Got(s.Membership()).Season, season+1)
			Equal(t, "difficulty", now.Rules.Difficulty.String(), "hard")
			Equal(t, "settings", fmt.Sprint(now.Shared.Zone.Name, now.Shared.Computers, now.Rules.TurnsPerDay, now.Rules.Season.Days),
				fmt.Sprint("UTC", was.Shared.Computers, was.Rules.TurnsPerDay, 5))
		}
		l.days(3)
	}
	Mentions(t, "results", results(one), "Empire 2")
	Equal(t, "results", results(one), results(three))
	three.Rewrite("season_days = 40", "season_days = 41")
	l.days(2)
	Equal(t, "an edit counts from the next season", Got(one.Settings()).Rules.Season.Days, 41)
}

func TestTheLeagueCanBeHandedOnAndBackPastAnAbsentBoard(t *testing.T) {
	l := newLeague(t, 4)
	l.off[4] = true
	for _, step := range [][2]int{{1, 2}, {2, 3}, {3, 1}} {
		l.Node(step[0]).Must(l.Node(step[0]).HandOver(step[1]))
		l.days(1)
		l.agree(step[1])
	}
	l.off[4] = false
	l.days(2)
	l.agree(1)
	l.agreeOnTheMap()
	FailsWith(t, l.Node(2).TakeOver(true), "has named none")
}

func TestAnInvitationOutlivesAHandover(t *testing.T) {
	l := newLeague(t, 2)
	early := l.Invite(galaxy.Invite{Name: "Board 3"})
	l.Node(1).Must(l.Node(1).HandOver(2))
	l.settle()
	late := Got(sealed.ParseInvitation(Got(l.Node(2).Invite(galaxy.Invite{Name: "Board 4"})).Line))
	for _, inv := range []sealed.Invitation{early, late} {
		s := l.install()
		s.Must(s.Join(inv))
	}
	l.days(2)
	l.agree(2)
	Equal(t, "boards", len(Got(l.Node(3).Health())), 3)
}

func TestAnHeirThatNeverAnswersCanBeReplaced(t *testing.T) {
	l := newLeague(t, 3)
	one := l.Node(1)
	l.off[3] = true
	one.Must(one.HandOver(3))
	l.days(4)
	Equal(t, "nights resolved meanwhile", history(one), "")
	FailsWith(t, one.HandOver(3), "has been silent for 4 days")
	one.Must(one.HandOver(2))
	l.days(1)
	l.off[3] = false
	l.days(2)
	l.agree(2)
}

func TestAHandoverThatCrossesATakeoverSettlesOneWay(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			l := newLeague(t, 4)
			l.dice = rand.New(rand.NewPCG(seed, 1))
			l.days(1)
			l.island[2], l.island[4] = 1, int(seed%2)
			l.Node(1).Must(l.Node(1).HandOver(3))
			l.deputyTakesOver()
			l.days(2)
			winner := max(Got(l.Node(3).Membership()).CoordinatorNode(), 2)
			clear(l.island)
			l.days(2)
			l.dice = nil
			l.deliverLate()
			l.days(2)
			if winner == 2 { // the heir may yet have heard the handover first
				winner = Got(l.Node(3).Membership()).CoordinatorNode()
			}
			l.agree(winner)
			l.agreeOnTheMap()
			Mentions(t, "the last night", history(l.Node(1)), fmt.Sprintf("7 by %d:", winner))
		})
	}
}

func TestAHandoverThatIsLostYieldsToATakeover(t *testing.T) {
	l := newLeague(t, 3)
	l.island[1] = 1
	l.Node(1).Must(l.Node(1).HandOver(3))
	l.days(3)
	l.deputyTakesOver()
	l.settle()
	clear(l.island)
	l.days(2)
	l.agree(2)
}
