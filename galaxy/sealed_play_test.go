package galaxy

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestSealedCarriesEveryKindOfDealing(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	two, three := l.node(2), l.node(3)
	three.settle("Bystander")
	two.set("Empire 2", func(e *game.Empire) { e.Troops, e.Renown = 5*e.Troops, 1e6 }) // aid goes only to the much weaker
	l.settle()
	them, us := two.ref("Empire 3"), three.ref("Empire 2")

	letter := "Zoë 星 " + strings.Repeat("x", 1500)
	two.do("Empire 2", game.Write{To: them, Text: letter})
	equal(t, "packets in the outbox as the action returns", len(two.filesIn("out")), 1)
	two.do("Empire 2", game.Broadcast{Node: 3, Text: "Hear ye"})
	two.do("Empire 2", game.Spy{Target: them})
	two.do("Empire 2", game.Aid{To: them, Goods: game.Goods{Food: 10}})
	price := two.offerFood("Empire 2", them)
	two.do("Empire 2", game.Attack{Target: two.ref("Bystander"), Kind: game.Raid, Forces: game.Forces{Troops: 900}})
	two.do("Empire 2", game.Propose{To: them})
	l.settle()
	equal(t, "letters", three.told("Empire 3", letter), 1)
	equal(t, "letters to the board", three.told("Empire 3", "Hear ye")+three.told("Bystander", "Hear ye"), 2)
	equal(t, "aid", three.told("Empire 3", "Aid arrives"), 1)
	equal(t, "only the offer is still out", len(two.empire("Empire 2").Fleets), 1)
	ours, theirs := two.battles("Empire 2")[0], three.battles("Bystander")[0]
	if len(ours.Rounds) == 0 || fmt.Sprint(ours.Rounds, ours.Plunder) != fmt.Sprint(theirs.Rounds, theirs.Plunder) {
		t.Errorf("the reports differ: %+v and %+v", ours, theirs)
	}

	l.later() // the offer is asked after, and must not be laid before the buyer again
	tenders := three.empire("Empire 3").Tenders
	equal(t, "offers", len(tenders), 1)
	credits := two.empire("Empire 2").Credits
	three.do("Empire 3", game.AnswerOffer{From: us, ID: tenders[0].ID, Accept: true})
	three.do("Empire 3", game.AnswerTreaty{From: us, Accept: true})
	l.settle()
	duty := price * got(two.Settings()).Rules.Diplomacy.DutyPercent / 100
	equal(t, "the price", two.empire("Empire 2").Credits-credits, price-duty)
	_, err := two.visit("Empire 2").Do(game.Attack{Target: them, Forces: game.Forces{Troops: 1}})
	failsWith(t, err, "treaty")

	two.do("Empire 2", game.BreakTreaty{With: them})
	l.settle()
	mentions(t, "a third board's news", fmt.Sprint(got(l.node(1).News(5))), "Empire 2 breaks its word to Empire 3")
	l.atRest()
}

func TestSealedAmountsAre64Bit(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	l.node(1).set("Empire 1", func(e *game.Empire) { e.Troops = 6e9 })
	l.node(1).attack("Empire 1", "Empire 2", 5e9)
	l.settle()
	equal(t, "troops that arrived", l.node(2).battles("Empire 2")[0].Sent.Troops, 5e9)
	l.atRest()
}

func TestSealedResendsUntilHeardAndThenGoesQuiet(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	two.do("Empire 2", game.Write{To: two.ref("Empire 1"), Text: "Hello"})
	first := two.takeOutbox()[0]
	equal(t, "packets before the wait is over", l.settle(), 0)

	l.clock.advance(sealed.FirstWait)
	two.maint()
	second := two.takeOutbox()
	if len(second) != 1 || string(second[0]) == string(first) {
		t.Fatalf("the resend is %d packets, or the same bytes", len(second))
	}
	one.drop(second[0])
	one.maintWant(Summary{Applied: 1})
	equal(t, "acknowledgements, now lost", len(one.takeOutbox()), 1)

	one.drop(first)
	one.maintWant(Summary{Duplicates: 1})
	equal(t, "the acknowledgement again, and no answer to it", l.settle(), 1)
	equal(t, "letters", one.told("Empire 1", "Hello"), 1)
	l.atRest()

	perDay := make([]int, 21)
	for day := range perDay {
		l.clock.advance(oneDay)
		perDay[day] = l.settle()
	}
	equal(t, "packets on idle days", fmt.Sprint(perDay), "[2 2 2 2 2 2 0 0 0 0 0 0 2 0 0 0 0 0 0 2 0]")
}

func TestSealedFleetComesHomeOnlyByWordOrRemoval(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	two := l.node(2)
	two.attack("Empire 2", "Empire 3", 400)
	for range 3 {
		l.clock.advance(7 * oneDay)
		l.settle(3)
	}
	equal(t, "fleets away after three weeks", len(got(two.Flights())), 1)

	l.node(3).attack("Empire 3", "Empire 2", 300)
	fromRemoved := l.node(3).takeOutbox()
	l.node(1).must(l.node(1).Order(Order{Remove: 3}))
	l.settle()
	equal(t, "troops at home", two.empire("Empire 2").Troops, startingTroops)
	equal(t, "the removed board's troops", l.node(3).empire("Empire 3").Troops, startingTroops)
	failsWith(t, got(l.node(3).Membership()).Trouble, "has removed this board")

	two.drop(fromRemoved...)
	two.maintWant(Summary{SetAside: len(fromRemoved)})
	mentions(t, "the reason", two.lastAside(), "not in the league")
	equal(t, "battles", len(two.battles("Empire 2")), 0)
	equal(t, "the removed empire's score", two.scoreOf("Empire 3"), -1)
}

func TestSealedOfferComesBackWhenItsBuyerIsDeleted(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	l.node(1).offerFood("Empire 1", l.node(1).ref("Empire 2"))
	l.settle()
	l.node(2).must(l.node(2).Delete("Empire 2"))
	l.later()
	equal(t, "food", l.node(1).empire("Empire 1").Food, 5000)
	l.atRest()
}

func TestSealedStreamKeepsTheLatest(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one, two := l.node(1), l.node(2)
	two.settle("Short-lived")
	two.maint()
	older := two.takeOutbox()
	two.must(two.Delete("Short-lived"))
	two.set("Empire 2", func(e *game.Empire) { e.Troops = 99_999 })
	l.settle()
	one.drop(older...)
	one.maint()
	equal(t, "acknowledgements of a stream", len(one.takeOutbox()), 0)
	l.atRest()
}

func TestSealedScoresOfAHundredEmpiresAreOneSmallPacket(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one := l.node(1)
	dice := game.NewDice(1, 1)
	one.must(one.update(func(t *tx) error {
		for range 99 {
			name := make([]byte, game.MaxName)
			for i := range name {
				name[i] = 'a' + byte(dice.Roll(0, 25))
			}
			t.empires.Add(&game.Empire{Name: string(name), Holdings: game.Holdings{Forces: game.Forces{Troops: dice.Roll(0, 1e9)}}})
		}
		return nil
	}))
	one.maint()
	if packets := one.takeOutbox(); len(packets) != 1 || len(packets[0]) > 100*359/10 {
		t.Fatalf("%d packets, the first of %d bytes", len(packets), len(packets[0]))
	}
}

func TestSealedSeasonEndsEverywhereWithOneHallOfFame(t *testing.T) {
	t.Parallel()
	l := newStar(t, 3)
	two, three := l.node(2), l.node(3)
	failsWith(t, two.Reset(), "only its coordinator")
	three.set("Empire 3", func(e *game.Empire) { e.Troops = 1e6 })
	l.settle()
	two.attack("Empire 2", "Empire 3", 100)
	inFlight := two.takeOutbox()

	l.node(1).rewrite("season_days = 90", "season_days = 20")
	l.clock.advance(90 * oneDay)
	l.settle(3)
	two.settle("Heir")
	l.settle(3)
	l.later() // board 3 is back, and still in the old season
	for _, s := range l.sites {
		settings, fame := got(s.Settings()), got(s.HallOfFame())
		equal(t, "season and its length", fmt.Sprint(settings.Season, settings.Rules.Season.Days), "2 20")
		equal(t, "first day", settings.Board.FirstDay, got(l.node(1).Settings()).Board.FirstDay)
		equal(t, "hall of fame", fmt.Sprint(len(fame), fame[0].Empire, fame[0].BBS), "3Empire 3Board 3")
	}
	equal(t, "the table", three.fullTable(), two.fullTable())

	three.drop(inFlight...)
	three.maintWant(Summary{SetAside: 1})
	mentions(t, "the reason", three.lastAside(), "from season 1, and the league is in season 2")
	l.atRest()
}

func TestSealedTurnsAreTheCoordinators(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	l.node(2).rewrite("[game]\n", "[game]\nturns_per_day = 99\n")
	equal(t, "after a member's edit", got(l.node(2).Settings()).Rules.TurnsPerDay, 15)
	l.node(1).rewrite("[game]\n", "[game]\nturns_per_day = 20\n")
	l.settle()
	equal(t, "after the coordinator's", got(l.node(2).Settings()).Rules.TurnsPerDay, 20)
	failsWith(t, l.node(1).Order(Order{Add: &Member{9, "Nine"}}), "gd league invite")
}

func TestSealedComputersAnswerAcrossBoards(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one := l.node(1)
	l.node(2).rewrite("computer_empires = 0", "computer_empires = 2")
	l.later()
	var computer game.Ref
	for _, row := range got(one.LeagueScores()) {
		if row.Computer {
			computer = row.Ref
		}
	}
	equal(t, "the computer's board", computer.Node, 2)
	one.offerFood("Empire 1", computer)
	one.do("Empire 1", game.Attack{Target: computer, Forces: game.Forces{Troops: 500}})
	l.settle()
	l.clock.advance(5*oneDay + time.Hour)
	l.settle()
	equal(t, "battles", len(one.battles("Empire 1")), 1)
	l.atRest()
}

func TestSealedNoticeToARemovedBoardDoesNotWaitForEver(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	one := l.node(1)
	one.rewrite("default_outbox = 'out'", "")
	one.must(one.Order(Order{Remove: 2}))
	_, err := one.Maintain(nil)
	failsWith(t, err, "no route to node 2")
	l.clock.advance(strayLife + time.Minute)
	one.maintWant(Summary{})
}

func TestGroupArmadaWithNowhereToGoComesHome(t *testing.T) {
	t.Parallel()
	l := newStar(t, 2)
	two := l.node(2)
	two.do("Empire 2", game.Muster{Attack: game.Attack{Target: game.Ref{Node: 9, ID: 1, Name: "Nobody"}, Forces: game.Forces{Troops: 300}}, Hours: 1})
	l.clock.advance(2 * time.Hour)
	l.settle()
	equal(t, "troops at home", two.empire("Empire 2").Troops, startingTroops)
}
