package sealedleague_test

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

func TestSealedCarriesEveryKindOfDealing(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two, three := l.Node(2), l.Node(3)
	three.Settle("Bystander")
	two.Set("Empire 2", func(e *game.Empire) { e.Troops, e.Renown = 5*e.Troops, 1e6 }) // aid goes only to the much weaker
	l.Settle()
	them, us := two.Ref("Empire 3"), three.Ref("Empire 2")

	letter := "Zoë 星 " + strings.Repeat("x", 1500)
	two.Do("Empire 2", game.Write{To: them, Text: letter})
	Equal(t, "packets in the outbox as the action returns", len(two.FilesIn("out")), 1)
	two.Do("Empire 2", game.Broadcast{Node: 3, Text: "Hear ye"})
	two.Do("Empire 2", game.Spy{Target: them})
	two.Do("Empire 2", game.Aid{To: them, Goods: game.Goods{Food: 10}})
	price := two.OfferFood("Empire 2", them)
	two.Do("Empire 2", game.Attack{Target: two.Ref("Bystander"), Kind: game.Raid, Forces: game.Forces{Troops: 900}})
	two.Do("Empire 2", game.Propose{To: them})
	l.Settle()
	Equal(t, "letters", three.Told("Empire 3", letter), 1)
	Equal(t, "letters to the board", three.Told("Empire 3", "Hear ye")+three.Told("Bystander", "Hear ye"), 2)
	Equal(t, "aid", three.Told("Empire 3", "Aid arrives"), 1)
	Equal(t, "only the offer is still out", len(two.Empire("Empire 2").Fleets), 1)
	ours, theirs := two.Battles("Empire 2")[0], three.Battles("Bystander")[0]
	if len(ours.Rounds) == 0 || fmt.Sprint(ours.Rounds, ours.Plunder) != fmt.Sprint(theirs.Rounds, theirs.Plunder) {
		t.Errorf("the reports differ: %+v and %+v", ours, theirs)
	}

	l.Later() // the offer is asked after, and must not be laid before the buyer again
	tenders := three.Empire("Empire 3").Tenders
	Equal(t, "offers", len(tenders), 1)
	credits := two.Empire("Empire 2").Credits
	three.Do("Empire 3", game.AnswerOffer{From: us, ID: tenders[0].ID, Accept: true})
	three.Do("Empire 3", game.AnswerTreaty{From: us, Accept: true})
	l.Settle()
	duty := price * Got(two.Settings()).Rules.Diplomacy.DutyPercent / 100
	Equal(t, "the price", two.Empire("Empire 2").Credits-credits, price-duty)
	_, err := two.Visit("Empire 2").Do(game.Attack{Target: them, Forces: game.Forces{Troops: 1}})
	FailsWith(t, err, "treaty")

	two.Do("Empire 2", game.BreakTreaty{With: them})
	l.Settle()
	Mentions(t, "a third board's news", fmt.Sprint(Got(l.Node(1).News(5))), "Empire 2 breaks its word to Empire 3")
	l.AtRest()
}

func TestSealedAmountsAre64Bit(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(1).Set("Empire 1", func(e *game.Empire) { e.Troops = 6e9 })
	l.Node(1).Attack("Empire 1", "Empire 2", 5e9)
	l.Settle()
	Equal(t, "troops that arrived", l.Node(2).Battles("Empire 2")[0].Sent.Troops, 5e9)
	l.AtRest()
}

func TestSealedResendsUntilHeardAndThenGoesQuiet(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Do("Empire 2", game.Write{To: two.Ref("Empire 1"), Text: "Hello"})
	first := two.TakeOutbox()[0]
	Equal(t, "packets before the wait is over", l.Settle(), 0)

	l.Clock.Advance(sealed.FirstWait)
	two.Maint()
	second := two.TakeOutbox()
	if len(second) != 1 || string(second[0]) == string(first) {
		t.Fatalf("the resend is %d packets, or the same bytes", len(second))
	}
	one.Drop(second[0])
	one.MaintWant(galaxy.Summary{Applied: 1})
	Equal(t, "acknowledgements, now lost", len(one.TakeOutbox()), 1)

	one.Drop(first)
	one.MaintWant(galaxy.Summary{Duplicates: 1})
	Equal(t, "the acknowledgement again, and no answer to it", l.Settle(), 1)
	Equal(t, "letters", one.Told("Empire 1", "Hello"), 1)
	l.AtRest()

	perDay := make([]int, 5)
	for day := range perDay {
		l.Clock.Advance(OneDay)
		perDay[day] = l.Settle()
	}
	Equal(t, "packets on idle days", fmt.Sprint(perDay), "[4 4 4 4 4]")
}

func TestSealedFleetComesHomeOnlyByWordOrRemoval(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two := l.Node(2)
	two.Attack("Empire 2", "Empire 3", 400)
	for range 3 {
		l.Clock.Advance(7 * OneDay)
		l.Settle(3)
	}
	Equal(t, "fleets away after three weeks", len(Got(two.Flights())), 1)

	l.Node(3).Attack("Empire 3", "Empire 2", 300)
	fromRemoved := l.Node(3).TakeOutbox()
	l.Node(1).Must(l.Node(1).Order(galaxy.Order{Remove: 3}))
	l.Settle()
	Equal(t, "troops at home", two.Empire("Empire 2").Troops, StartingTroops)
	Equal(t, "the removed board's troops", l.Node(3).Empire("Empire 3").Troops, StartingTroops)
	FailsWith(t, Got(l.Node(3).Membership()).Trouble, "has removed this board")

	two.Drop(fromRemoved...)
	two.MaintWant(galaxy.Summary{SetAside: len(fromRemoved)})
	Mentions(t, "the reason", two.LastAside(), "not in the league")
	Equal(t, "battles", len(two.Battles("Empire 2")), 0)
	Equal(t, "the removed empire's score", two.ScoreOf("Empire 3"), -1)
}

func TestSealedOfferComesBackWhenItsBuyerIsDeleted(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(1).OfferFood("Empire 1", l.Node(1).Ref("Empire 2"))
	l.Settle()
	l.Node(2).Must(l.Node(2).Delete("Empire 2"))
	l.Later()
	Equal(t, "food", l.Node(1).Empire("Empire 1").Food, 5000)
	l.AtRest()
}

func TestSealedStreamKeepsTheLatest(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	two.Settle("Short-lived")
	two.Maint()
	older := two.TakeOutbox()
	two.Must(two.Delete("Short-lived"))
	two.Set("Empire 2", func(e *game.Empire) { e.Troops = 99_999 })
	l.Settle()
	one.Drop(older...)
	one.Maint()
	Equal(t, "acknowledgements of a stream", len(one.TakeOutbox()), 0)
	l.AtRest()
}

func TestSealedScoresOfAHundredEmpiresAreOneSmallPacket(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	dice := game.NewDice(1, 1)
	one.Must(one.Engine().Update(func(t *engine.Tx) error {
		for range 99 {
			name := make([]byte, game.MaxName)
			for i := range name {
				name[i] = 'a' + byte(dice.Roll(0, 25))
			}
			t.Empires.Add(&game.Empire{Name: string(name), Holdings: game.Holdings{Forces: game.Forces{Troops: dice.Roll(0, 1e9)}}})
		}
		return nil
	}))
	one.Maint()
	if packets := one.TakeOutbox(); len(packets) != 1 || len(packets[0]) > 100*359/10 {
		t.Fatalf("%d packets, the first of %d bytes", len(packets), len(packets[0]))
	}
}

func TestSealedSeasonEndsEverywhereWithOneHallOfFame(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	two, three := l.Node(2), l.Node(3)
	FailsWith(t, two.Reset(), "only its coordinator")
	three.Set("Empire 3", func(e *game.Empire) { e.Troops = 1e6 })
	l.Settle()
	two.Attack("Empire 2", "Empire 3", 100)
	inFlight := two.TakeOutbox()

	l.Node(1).Rewrite("season_days = 90", "season_days = 20")
	l.Clock.Advance(90 * OneDay)
	l.Settle(3)
	two.Settle("Heir")
	l.Settle(3)
	l.Later() // board 3 is back, and still in the old season
	for _, s := range l.Sites {
		settings, fame := Got(s.Settings()), Got(s.HallOfFame())
		Equal(t, "season and its length", fmt.Sprint(settings.Season, settings.Rules.Season.Days), "2 20")
		Equal(t, "first day", settings.Board.FirstDay, Got(l.Node(1).Settings()).Board.FirstDay)
		Equal(t, "hall of fame", fmt.Sprint(len(fame), fame[0].Empire, fame[0].BBS), "3Empire 3Board 3")
	}
	Equal(t, "the table", three.FullTable(), two.FullTable())

	three.Drop(inFlight...)
	three.MaintWant(galaxy.Summary{Duplicates: 1})
	Mentions(t, "the log", three.Logged.String(), "packet of an ended season dropped")
	l.AtRest()
}

func TestSealedTurnsAreTheCoordinators(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	l.Node(2).Rewrite("[game]\n", "[game]\nturns_per_day = 99\n")
	Equal(t, "after a member's edit", Got(l.Node(2).Settings()).Rules.TurnsPerDay, 15)
	l.Node(1).Rewrite("[game]\n", "[game]\nturns_per_day = 20\n")
	l.Settle()
	Equal(t, "after the coordinator's", Got(l.Node(2).Settings()).Rules.TurnsPerDay, 20)
	FailsWith(t, l.Node(1).Order(galaxy.Order{Add: &galaxy.RosterEntry{Node: 9, Name: "Nine"}}), "gd league invite")
}

func TestSealedComputersAnswerAcrossBoards(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	one.Rewrite("computer_empires = 0", "computer_empires = 1")
	one.Must(one.Reset())
	one.Settle("Empire 1")
	l.Later()
	var computer game.Ref
	for _, row := range Got(one.LeagueScores()) {
		if row.Computer && row.Node == 2 {
			computer = row.Ref
		}
	}
	Equal(t, "the computer's board", computer.Node, 2)
	one.OfferFood("Empire 1", computer)
	one.Do("Empire 1", game.Attack{Target: computer, Forces: game.Forces{Troops: 500}})
	l.Settle()
	l.Clock.Advance(5*OneDay + time.Hour)
	l.Settle()
	Equal(t, "battles", len(one.Battles("Empire 1")), 1)
	for _, s := range l.Sites { // the tables differ by the last night, until the next reports
		Equal(t, "open events", s.OpenEvents(), 0)
		for _, f := range Got(s.Flights()) {
			Equal(t, "whose fleet is away, at home", f.Target.Local() && f.Empire != "Empire 1", true) // a computer's own affair
		}
	}
	Equal(t, "the referee's table on the member", l.Node(2).ScoreOf("Empire 1"), one.ScoreOf("Empire 1"))
}

func TestSealedNoticeToARemovedBoardDoesNotWaitForEver(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	one.Rewrite("default_outbox = 'out'", "")
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	_, err := one.Maintain(nil)
	FailsWith(t, err, "no route to node 2")
	l.Clock.Advance(engine.StrayLife + time.Minute)
	one.MaintWant(galaxy.Summary{})
}

func TestGroupArmadaWithNowhereToGoComesHome(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	two := l.Node(2)
	two.Do("Empire 2", game.Muster{Attack: game.Attack{Target: game.Ref{Node: 9, ID: 1, Name: "Nobody"},
		Forces: game.Forces{Troops: 300}}, Hours: 1})
	l.Clock.Advance(2 * time.Hour)
	l.Settle()
	Equal(t, "troops at home", two.Empire("Empire 2").Troops, StartingTroops)
}

func TestSealedLetterToAnEndedEmpireComesBack(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "At dawn"})
	two.Must(two.Delete("Empire 2"))
	two.Must(two.Visit("a stranger").Found("Empire 2"))
	l.Settle()
	Equal(t, "the namesake's letters", two.Empire("Empire 2").Unread, 0)
	Equal(t, "the report", one.Notices("Empire 1")[0].Detail, "Returned unread. Empire 2 is no more. You wrote: At dawn")
	l.AtRest()
}

func TestSealedLetterToARemovedBoardComesBack(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one := l.Node(1)
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "Delivered"})
	l.Settle()
	one.Do("Empire 1", game.Write{To: one.Ref("Empire 2"), Text: "At dawn"})
	one.Must(one.Order(galaxy.Order{Remove: 2}))
	Equal(t, "reports", one.Told("Empire 1", "came back"), 1)
	Mentions(t, "the report", one.Notices("Empire 1")[0].Detail, "could not be reached. You wrote: At dawn")
}

func TestSealedMuteFollowsThePlayer(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	one, two := l.Node(1), l.Node(2)
	one.Do("Empire 1", game.Mute{Sender: one.Ref("Empire 2")})
	two.Do("Empire 2", game.Abdicate{})
	v := two.Visit("Empire 2")
	two.Must(v.Found("Another Name"))
	Got(v.Do(game.Write{To: two.Ref("Empire 1"), Text: "Hail"}))
	two.Settle("Stranger")
	two.Do("Stranger", game.Write{To: two.Ref("Empire 1"), Text: "Hail"})
	l.Settle()
	Equal(t, "letters read", one.Told("Empire 1", "Hail"), 1)
}
