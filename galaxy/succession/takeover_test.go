package succession

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestOnlyTheDeputyOfASilentCoordinatorTakesOver(t *testing.T) {
	l := newLeague(t, 3)
	one, two := l.Node(1), l.Node(2)
	FailsWith(t, one.TakeOver(true), "coordinator already")
	FailsWith(t, two.TakeOver(false), "has been heard in the last 3 days")
	FailsWith(t, l.Node(3).TakeOver(true), "only the deputy, Board 2 (node 2)")
	FailsWith(t, one.NameDeputy(1), "not another board")
	one.Must(one.NameDeputy(3))
	l.settle()
	FailsWith(t, two.TakeOver(true), "only the deputy, Board 3")
	one.Must(one.Order(galaxy.Order{Remove: 3}))
	l.settle()
	FailsWith(t, two.TakeOver(true), "has named none")
	FailsWith(t, l.Node(3).TakeOver(true), "not a member")
}

func TestUnansweredOrdersGoToTheDeputy(t *testing.T) {
	l := newLeague(t, 3)
	l.days(1)
	l.off[1] = true
	l.days(3)
	l.Node(2).Must(l.Node(2).TakeOver(false))
	l.settle()
	l.agree(2)
	Equal(t, "nights", history(l.Node(3)), "1 by 1: 1.1 2.1 3.1; 4 by 2: 2.2 2.3 2.4 3.2 3.3 3.4")
}

func TestANightThatOnlySomeHeardStands(t *testing.T) {
	l := newLeague(t, 4)
	l.island[2], l.island[4] = 1, 1
	l.days(1)
	clear(l.island)
	l.off[1] = true
	l.days(1)
	l.deputyTakesOver()
	l.settle()
	l.agree(2)
	Equal(t, "nights", history(l.Node(4)), "1 by 1: 1.1 3.1; 2 by 2: 2.1 2.2 3.2 4.1 4.2")
}

func TestNightsThatTheDeputyNeverHeardAreUndone(t *testing.T) {
	l := newLeague(t, 4)
	l.days(1)
	l.island[1], l.island[4] = 1, 1
	l.days(3)
	l.deputyTakesOver()
	l.days(2)
	Mentions(t, "the nights of the board that was cut off", history(l.Node(4)), "6 by 1")
	clear(l.island)
	l.days(2)
	l.agree(2)
	l.agreeOnTheMap()
	for node := 1; node <= 4; node++ {
		for night := 1; night <= 8; night++ {
			sheet := fmt.Sprintf(" %d.%d", node, night)
			Equal(t, "nights that took"+sheet, strings.Count(history(l.Node(1)), sheet), 1)
		}
	}
}

func TestTheDeputyGivesAPendingVerdict(t *testing.T) {
	l := newLeague(t, 3, "season_days = 90", "season_days = 5")
	l.Node(3).Set("Empire 3", func(e *game.Empire) { e.Troops = 1_000_000 })
	l.days(4)
	l.off[1] = true
	l.days(4)
	l.Node(2).Must(l.Node(2).TakeOver(false))
	l.days(1)
	l.off[1] = false
	l.days(2)
	l.agree(2)
	for _, s := range l.Sites {
		Equal(t, "season", Got(s.Membership()).Season, 2)
		Equal(t, "results", results(s), results(l.Node(2)))
		Mentions(t, "results", results(s), "[{1 Empire 3")
	}
}

func TestAVerdictThatAMemberHeardStands(t *testing.T) {
	l := newLeague(t, 3, "season_days = 90", "season_days = 5")
	l.days(4)
	l.Clock.Advance(6 * time.Hour)
	l.round(2, 3)
	l.island[2] = 1
	l.settle()
	l.Node(3).Settle("Newborn")
	l.off[1], l.island[2] = true, 0
	l.deputyTakesOver()
	l.days(2)
	l.agree(2)
	Mentions(t, "the new season's table", l.Node(2).FullTable(), "Newborn")
	Equal(t, "results", results(l.Node(2)), results(l.Node(1)))
}

func TestOrdersThatTheDeputyMissedStand(t *testing.T) {
	l := newLeague(t, 3)
	l.island[2] = 1
	four := l.install()
	four.Must(four.Join(l.Invite(galaxy.Invite{Name: "Board 4"})))
	Got(l.Node(1).Extend(7))
	l.settle()
	l.off[1], l.island[2] = true, 0
	l.days(3)
	l.deputyTakesOver()
	l.days(2)
	l.agree(2)
	Equal(t, "days", Got(l.Node(2).Settings()).Rules.Season.Days, 97)
	Equal(t, "admitted", Got(four.Membership()).Admitted, true)
}

func TestACoordinatorThatReturnsBecomesAMember(t *testing.T) {
	meanwhile := map[string]func(one *Site){
		"idle":           func(*Site) {},
		"a new deputy":   func(one *Site) { one.Must(one.NameDeputy(3)) },
		"a handover":     func(one *Site) { one.Must(one.HandOver(3)) },
		"an extension":   func(one *Site) { Got(one.Extend(5)) },
		"a new season":   func(one *Site) { one.Must(one.Engine().Update((*engine.Tx).NextSeason)) },
		"deputy removed": func(one *Site) { one.Must(one.Order(galaxy.Order{Remove: 2})) },
	}
	for name, order := range meanwhile {
		t.Run(name, func(t *testing.T) {
			l := newLeague(t, 3)
			l.island[1] = 1
			l.deputyTakesOver()
			l.days(1)
			order(l.Node(1))
			l.days(1)
			clear(l.island)
			l.days(2)
			l.agree(2)
			Equal(t, "season", Got(l.Node(1).Membership()).Season, 1)
			Equal(t, "days", Got(l.Node(1).Settings()).Rules.Season.Days, 90)
		})
	}
}

func TestEitherBoardCanGoBackToBeforeTheTakeover(t *testing.T) {
	for name, setBack := range Setbacks {
		for node := 1; node <= 2; node++ {
			t.Run(fmt.Sprint(name, " on node ", node), func(t *testing.T) {
				l := newLeague(t, 3)
				backup := l.Node(node).Snapshot()
				l.deputyTakesOver()
				l.days(2)
				setBack(l.Node(node), backup)
				l.days(2)
				l.agree(2)
				Mentions(t, "nights", history(l.Node(3)), "4 by 2")
			})
		}
	}
}

func TestARemovedCoordinatorIsToldOnItsReturn(t *testing.T) {
	l := newLeague(t, 3)
	l.off[1] = true
	l.deputyTakesOver()
	l.Node(2).Must(l.Node(2).Order(galaxy.Order{Remove: 1}))
	l.days(1)
	l.off[1] = false
	l.days(2)
	m := Got(l.Node(1).Membership())
	Equal(t, "it coordinates", m.Coordinates(), false)
	FailsWith(t, m.Trouble, "has removed this board")
}

func TestTheDeputyOutlivesANewKeyOfTheCoordinator(t *testing.T) {
	l := newLeague(t, 3)
	l.rekey(1)
	l.deputyTakesOver()
	l.days(1)
	l.rekey(2)
	l.days(2)
	l.agree(2)
}

func TestAFormerDeputyIsOverruledByACoordinatorInTouch(t *testing.T) {
	dismissals := map[string]func(one *Site) error{
		"replaced": func(one *Site) error { return one.NameDeputy(3) },
		"removed":  func(one *Site) error { return one.Order(galaxy.Order{Remove: 2}) },
	}
	for name, dismiss := range dismissals {
		t.Run(name, func(t *testing.T) {
			l := newLeague(t, 3)
			l.off[2] = true
			l.Node(1).Must(dismiss(l.Node(1)))
			l.days(4)
			l.off[2] = false
			l.Node(2).Must(l.Node(2).TakeOver(false))
			l.round(2, 3) // so that a member hears it first
			l.round(2, 3)
			l.days(2)
			m := Got(l.Node(2).Membership())
			Equal(t, "its coordinator", m.CoordinatorNode(), 1)
			Equal(t, "it is a member", m.Admitted, name == "replaced")
			l.off[2] = !m.Admitted
			l.agree(1)
		})
	}
}

func TestAFormerDeputyMayFollowACoordinatorThatIsGone(t *testing.T) {
	l := newLeague(t, 3)
	l.island[2] = 1
	l.Node(1).Must(l.Node(1).NameDeputy(0))
	l.settle()
	l.off[1], l.island[2] = true, 0
	l.days(4)
	l.Node(2).Must(l.Node(2).TakeOver(false))
	l.days(1)
	l.off[1] = false
	l.days(2)
	l.agree(2)
}

func TestAnInvitationOfADeposedCoordinatorIsRefused(t *testing.T) {
	l := newLeague(t, 2)
	inv := l.Invite(galaxy.Invite{Name: "Board 3"})
	l.deputyTakesOver()
	l.settle()
	three := l.install()
	three.Must(three.Join(inv))
	l.settle()
	FailsWith(t, Got(three.Membership()).Trouble, "Board 2 (node 2) coordinates the league; ask its sysop")
}

func TestWithNoDeputyTheMembersFoundANewLeague(t *testing.T) {
	l := newLeague(t, 3, "season_days = 90", "season_days = 5")
	two, three := l.Node(2), l.Node(3)
	l.Node(1).Must(l.Node(1).NameDeputy(0))
	l.settle()
	l.off[1] = true
	l.days(6)
	FailsWith(t, two.TakeOver(false), "gd league leave")
	two.Must(two.Leave())
	three.Must(three.Leave())
	l.settle()
	Equal(t, "the old season still holds play up", Got(three.Settings()).Calendar.Over(Got(three.Settings()).Today), false)
	Got(two.CreateLeague(galaxy.Founding{}))
	three.Must(three.Join(Got(sealed.ParseInvitation(Got(two.Invite(galaxy.Invite{Name: "Board 3"})).Line))))
	for range 2 {
		two.Drop(three.TakeOutbox()...)
		two.Maint()
		three.Drop(two.TakeOutbox()...)
		three.Maint()
	}
	Equal(t, "admitted", Got(three.Membership()).Admitted, true)
}
