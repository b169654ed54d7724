package sealedleague_test

import (
	"fmt"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func eachSetback(t *testing.T, test func(t *testing.T, goBack Setback)) {
	t.Parallel()
	for name, goBack := range Setbacks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, goBack)
		})
	}
}

// rest gives the boards a day, in which they exchange scores and so compare journals.
func rest(l *Star) {
	l.Later()
	l.Later()
	l.AtRest()
}

// unequalPair has an Empire 1 that can give aid to Empire 2.
func unequalPair(t *testing.T) (l *Star, one, two *Site) {
	l = NewStar(t, 2)
	l.Node(1).Set("Empire 1", func(e *game.Empire) { e.Troops, e.Planets.Urban = 10_000, 200 })
	l.Node(2).Set("Empire 2", func(e *game.Empire) { e.Spies, e.Planets.Urban = 100, 20 })
	l.Settle()
	return l, l.Node(1), l.Node(2)
}

func aid(from *Site, troops int64) {
	from.Do("Empire 1", game.Aid{To: from.Ref("Empire 2"), Forces: game.Forces{Troops: troops}})
}

func takeOffer(buyer *Site, accept bool) {
	offer := buyer.Empire("Empire 2").Tenders[0]
	buyer.Do("Empire 2", game.AnswerOffer{From: offer.From, ID: offer.ID, Accept: accept})
}

func assets(l *Star) (all string) {
	for i, s := range l.Sites {
		e := s.Empire(fmt.Sprint("Empire ", i+1))
		all += fmt.Sprintln(e.Goods, e.Forces, e.Planets, e.Owed, len(e.Fleets), len(e.Tenders))
		for _, treaty := range e.Treaties {
			all += fmt.Sprintln(treaty.ID, treaty.Kind, treaty.Stage, treaty.Until)
		}
	}
	return all
}

func TestEveryDealingOutlivesASetbackOfEitherBoard(t *testing.T) {
	offer := func(l *Star, one *Site) {
		one.OfferFood("Empire 1", one.Ref("Empire 2"))
		l.Settle()
	}
	dealings := map[string]func(l *Star, one, two *Site){
		"aid":           func(_ *Star, one, _ *Site) { aid(one, 300) },
		"an invasion":   func(_ *Star, one, _ *Site) { one.Attack("Empire 1", "Empire 2", 9000) },
		"an open offer": func(l *Star, one, _ *Site) { offer(l, one) },
		"a sale":        func(l *Star, one, two *Site) { offer(l, one); takeOffer(two, true) },
		"a group armada": func(l *Star, one, _ *Site) {
			one.Do("Empire 1", game.Muster{Attack: game.Attack{Target: one.Ref("Empire 2"), Forces: game.Forces{Troops: 5000}}, Hours: 1})
			l.Clock.Advance(2 * time.Hour)
		},
		"a theft": func(_ *Star, _, two *Site) {
			credits := two.Empire("Empire 2").Credits
			two.Do("Empire 2", game.Spy{Target: two.Ref("Empire 1"), Mission: game.Theft, Agents: 100})
			two.Set("Empire 2", func(e *game.Empire) { e.Credits = credits }) // a setback gives back the fee, spent at home
		},
		"a treaty": func(l *Star, one, two *Site) {
			one.Do("Empire 1", game.Propose{To: one.Ref("Empire 2"), Kind: game.Alliance})
			l.Settle()
			two.Do("Empire 2", game.AnswerTreaty{From: two.Ref("Empire 1"), Accept: true})
		},
	}
	eachSetback(t, func(t *testing.T, goBack Setback) {
		for name, deal := range dealings {
			l, one, two := unequalPair(t)
			before, backups := assets(l), []string{one.Snapshot(), two.Snapshot()}
			deal(l, one, two)
			l.Settle()
			want := assets(l)
			Equal(t, name+" changed nothing", want == before, false)
			for i, s := range l.Sites {
				l.Clock.Advance(time.Minute)
				goBack(s, backups[i])
				s.Set(fmt.Sprint("Empire ", i+1), func(e *game.Empire) { e.Renown += 1000 }) // so that it has scores to send
				l.Settle()
				Equal(t, fmt.Sprint(name, " after a setback of node ", i+1), assets(l), want)
				Equal(t, name+": boards awaited", len(Got(s.Recovery()).Awaited), 0)
			}
		}
	})
}

func TestWhatIsNoLongerThereIsOwed(t *testing.T) {
	eachSetback(t, func(t *testing.T, goBack Setback) {
		l, one, two := unequalPair(t)
		backup := one.Snapshot()
		aid(one, 300)
		l.Settle()
		l.Clock.Advance(time.Minute)
		goBack(one, backup)
		one.Set("Empire 1", func(e *game.Empire) { e.Troops = 100 })
		l.Settle()
		e := one.Empire("Empire 1")
		Equal(t, "troops and debt", [2]int64{e.Troops, e.Owed.Forces.Troops}, [2]int64{0, 200})
		Equal(t, "told", one.Told("Empire 1", "Still stands"), 1)
		one.Set("Empire 1", func(e *game.Empire) { e.Troops = 1000 })
		rest(l)
		e = one.Empire("Empire 1")
		Equal(t, "troops and debt after dawn", [2]int64{e.Troops, e.Owed.Forces.Troops}, [2]int64{800, 0})
		Equal(t, "the receiver's troops", two.Empire("Empire 2").Troops, 1300)
	})
}

func TestAnOldResultSettlesNoNewFleet(t *testing.T) {
	eachSetback(t, func(t *testing.T, goBack Setback) {
		l, one, two := unequalPair(t)
		backup := one.Snapshot()
		one.Attack("Empire 1", "Empire 2", 100)
		two.Drop(one.TakeOutbox()...)
		l.Clock.Advance(time.Minute)
		goBack(one, backup)
		one.Attack("Empire 1", "Empire 2", 9000)
		rest(l)
		battles := one.Battles("Empire 1")
		Equal(t, "battles", len(battles), 2)
		Equal(t, "troops", one.Empire("Empire 1").Troops, 10_000-battles[0].AttackerLosses.Troops-battles[1].AttackerLosses.Troops)
	})
}

func TestTheAnswerThatTheAskerHadIsTheOneThatCounts(t *testing.T) {
	eachSetback(t, func(t *testing.T, goBack Setback) {
		l, one, two := unequalPair(t)
		one.OfferFood("Empire 1", one.Ref("Empire 2"))
		l.Settle()
		backup := two.Snapshot()
		takeOffer(two, false)
		l.Settle()
		want := assets(l)
		l.Clock.Advance(time.Minute)
		goBack(two, backup)
		takeOffer(two, true)
		l.Settle()
		Equal(t, "assets", assets(l), want)
	})
}

func TestAForgedReplayTakesNothing(t *testing.T) {
	t.Parallel()
	l, one, two := unequalPair(t)
	backup := one.Snapshot()
	aid(one, 300)
	l.Settle()
	journal := Got(data.Read(two.Engine().Store, func(db *data.Tx) ([]sealed.Dealing, error) { return db.Journal(1) }))
	one.CopyBack(backup)
	var sortie game.Sortie
	one.Must(sealed.Unmarshal(journal[0].Event.Memo, &sortie))
	sortie.Fleets[0].Fleet.Forces.Troops = 9999
	journal[0].Event.Memo = Got(sealed.Marshal(sortie))

	gift := sealed.Event{ID: sealed.ID{Epoch: 5, Seq: 1}, Question: true, Stamp: []byte("stamp"), Body: Got(wire.BodyOf(game.Message{
		From: two.Ref("Empire 2"), To: two.Ref("Empire 1"), Body: &game.Cargo{Fleet: 1, Forces: game.Forces{Troops: 5000}}}))}
	receipt := sealed.Event{ID: sealed.ID{Epoch: 6, Seq: 1}, Answers: gift.ID, Stamp: []byte("stamp"),
		Body: Got(wire.BodyOf(game.Message{Body: &game.Receipt{Fleet: 1}}))}
	replay := sealed.Replay{Dealings: append(journal, sealed.Dealing{Ours: true, Event: gift, Answer: receipt})}
	craft(two, one, sealed.Packet{Events: []sealed.Event{
		{ID: sealed.ID{Epoch: 7, Seq: 1}, Kind: sealed.KindReplay, Body: Got(sealed.Marshal(replay))}}})
	one.Maint()
	Equal(t, "troops", one.Empire("Empire 1").Troops, 10_000)
	Equal(t, "unproven dealings", Got(one.Recovery()).Unproven, 2)
}

func joinLater(l *Star) *Site {
	l.Clock.Advance(time.Minute)
	s := l.Install()
	s.Must(s.Join(l.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
	l.Settle()
	l.Clock.Advance(time.Minute)
	return s
}

func TestRestoredCoordinatorWaitsToHearTheMembers(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 3)
	one := l.Node(1)
	one.RestoreFrom(one.Snapshot())
	FailsWith(t, one.Reset(), "heard from Board 2 and Board 3")
	l.Settle(3)
	FailsWith(t, one.Reset(), "heard from Board 3, or after 2030-01-17 12:00")
	l.Clock.Advance(sealedleague.RecoveryWait)
	one.Must(one.Reset())
}

func TestCoordinatorRewritesNoRosterAndNoResult(t *testing.T) {
	eachSetback(t, func(t *testing.T, goBack Setback) {
		for _, boards := range []int{1, 2} { // with one, the backup knows nobody to ask
			l := NewStar(t, boards)
			one := l.Node(1)
			backup := one.Snapshot()
			newcomer := joinLater(l)
			newcomer.Settle("Champion")
			newcomer.Set("Champion", func(e *game.Empire) { e.Planets.Urban = 500 })
			l.Clock.Advance(3 * OneDay)
			l.Settle()
			one.Must(one.Reset())
			l.Settle()
			fame := fmt.Sprint(Got(newcomer.HallOfFame()))
			Mentions(t, "the hall of fame", fame, "Champion")

			l.Clock.Advance(time.Minute)
			goBack(one, backup)
			if err := one.Reset(); err != nil { // it goes through only if the board cannot know better
				FailsWith(t, err, "went back in time")
			}
			newcomer.Settle("Heir")
			rest(l)
			for _, s := range l.Sites {
				Equal(t, "hall of fame", fmt.Sprint(Got(s.HallOfFame())), fame)
				Equal(t, "season", Got(s.Settings()).Season, 2)
				Equal(t, "boards", len(Got(s.Boards())), boards+1)
			}
		}
	})
}

func TestClassicBoardNoticesALostLogAndListsItsDoubts(t *testing.T) {
	t.Parallel()
	s := VegaWithFleets(t, 7)
	backup := s.Snapshot()
	s.LoseLog(backup)
	Equal(t, "a setback with nothing forgotten", Got(s.Recovery()).Cause, "")
	s.Launch("Vega", 3, "Draco", 1)
	s.LoseLog(backup)
	r := Got(s.Recovery())
	Equal(t, "cause", r.Cause, data.BehindMark)
	Equal(t, "doubted fleets", fmt.Sprint(r.Doubts[1].Node, r.Doubts[1].Fleets), "3 [{Vega Armada against Draco 7 troops}]")
}

func TestANewOfferDoesNotTakeAForgottenOnesID(t *testing.T) {
	t.Parallel()
	l, one, two := unequalPair(t)
	backup := one.Snapshot()
	for range 2 {
		one.CopyBack(backup)
		one.OfferFood("Empire 1", one.Ref("Empire 2"))
		l.Settle()
		l.Clock.Advance(time.Second)
	}
	offers := two.Empire("Empire 2").Tenders
	Equal(t, "the same id", offers[0].ID == offers[1].ID, false)
	Equal(t, "offers in escrow", len(Got(one.Flights())), 2)
}
