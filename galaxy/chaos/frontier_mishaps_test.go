package chaos_test

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestABoardGivesOrdersAgainOnceItsClockIsCorrected(t *testing.T) {
	// After 50 days so many nights are open that the order of 30 troops is never frozen, and so it stands.
	for days, want := range map[time.Duration]struct {
		sent int64
		told int
	}{4: {50, 1}, 50: {80, 0}} {
		t.Run(fmt.Sprint(int(days), " days fast"), func(t *testing.T) {
			w := newWar(t, 2)
			s := w.Node(2)
			w.fight(1)
			send := func(troops int64) {
				visit := s.Visit(empire(2))
				s.Must(visit.Order(frontier.Send{System: inReach(visit)[0].ID, Forces: game.Forces{Troops: troops}}))
			}
			setClock := func(ahead time.Duration) {
				s.SetClockWrong(OneDay * ahead)
				Got(s.AcceptClock())
				w.settle()
			}
			sent := func() int64 { return mapOf(s).Side(2).Ruler(s.Empire(empire(2)).ID).Account.Taken.Troops }
			before := sent()
			setClock(0)
			setClock(days)
			send(30)
			setClock(days + 1)
			setClock(0)
			w.close()
			send(50)
			w.close()
			Equal(t, "troops sent since", sent()-before, want.sent)
			Equal(t, "orders that await a night", len(s.Empire(empire(2)).Front.Closed), 0)
			Equal(t, "dispatches", s.Told(empire(2), "were taken back"), want.told)
			w.addsUp()
		})
	}
}

func TestAClockThatIsBehindForAWhileCostsNoOrders(t *testing.T) {
	for node := 1; node <= 2; node++ {
		t.Run(fmt.Sprint("node ", node), func(t *testing.T) {
			w := newWar(t, 2)
			s := w.Node(node)
			w.fight(4)
			sent := func() int64 { return s.Empire(empire(node)).Front.Account.Taken.Troops }
			before, visit := sent(), s.Visit(empire(node))
			s.Must(visit.Order(frontier.Send{System: inReach(visit)[0].ID, Forces: game.Forces{Troops: 50}}))
			w.Clock.Advance(OneDay)
			for _, wrong := range []time.Duration{0, -3 * OneDay, 0} {
				s.SetClockWrong(wrong)
				s.Maint()
			}
			w.close()
			Equal(t, "troops sent since", sent()-before, 50)
			Equal(t, "dispatches", s.Told(empire(node), "were taken back"), 0)
			w.addsUp()
		})
	}
}

func TestARemovalThatATakeoverUndoesCostsNoTroops(t *testing.T) {
	w := newWar(t, 3)
	one, two, three := w.Node(1), w.Node(2), w.Node(3)
	one.Must(one.NameDeputy(2))
	w.fight(2)
	_, fallen := frontierTroops(mapOf(one), 3, three.Empire(empire(3)).ID)
	w.island[2] = 1
	two.Must(two.TakeOver(true))
	w.Clock.Advance(OneDay / 24)
	one.Must(one.Order(galaxy.Order{Remove: 3}))
	w.settle()
	Equal(t, "troops at home on its removal", three.Empire(empire(3)).Troops, StartingTroops-fallen)
	clear(w.island)
	w.close()
	w.close()
	w.fight(2)
	w.addsUp()
}

func TestAFormerRefereeCannotWriteANight(t *testing.T) {
	for _, number := range []int64{3, 1000} {
		t.Run(fmt.Sprint("night ", number), func(t *testing.T) {
			w := newWar(t, 3)
			former, referee := w.Node(1), w.Node(3)
			w.fight(1)
			former.Must(former.HandOver(3))
			w.settle()
			w.fight(1)
			w.Clock.Advance(OneDay)
			referee.Maint()
			last := Got(engine.Query(referee.Engine(), func(t *engine.Tx) ([]data.NightRecord, error) { return t.DB.NightsAfter(1, 1<<20) }))
			night := Got(sealed.Pack(wire.Night{Season: 1, Number: number, Previous: 2, Parent: markOf(last[0]), Referee: 1,
				Sides: []wire.Side{{Node: 1, Name: "Board 1"}}}))
			report := Got(sealed.Pack(wire.Report{History: wire.History{
				Nights: []data.NightRecord{{Packed: night, Signature: former.PrivateKey().SignNight(night)}}}}))
			referee.Must(referee.Engine().Update(func(t *engine.Tx) error { return closing.ReceiveReport(t, 1, report) }))
			Equal(t, "the referee's last night", mapOf(referee).Night, 2)
			w.settle()
			w.fight(1)
			w.addsUp()
		})
	}
}

// markOf follows docs/sealed-format.md.
func markOf(r data.NightRecord) int64 {
	sum := sha256.Sum256(r.Packed)
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}

func TestABoardWithAnEmptyTableSendsNoForces(t *testing.T) {
	w := newWar(t, 2)
	s := w.Node(2)
	s.Must(s.Delete(empire(2)))
	w.settle()
	rim := inReach(w.Node(1).Visit(empire(1)))[0].ID
	orders := Got(wire.EncodeSheet(frontier.Sheet{Night: 1, Rulers: []frontier.Orders{{ID: 7, Name: "Unlisted", Score: 1e9,
		Moves: []game.Deployment{{System: rim, Forces: game.Forces{Troops: 1e7}}}}}}))
	s.Must(s.Engine().Update(func(t *engine.Tx) error { return t.DB.AddSheet(2, data.Sheet{Night: 1, Orders: orders}) }))
	w.close()
	standing, _ := frontierTroops(oneMap(w.Sites...), 2, 7)
	Equal(t, "troops on the map", standing, 0)
}

// A board that was on 1.0.0 has closed no day, and asks for the nights all the same.
func TestABoardThatHasClosedNoDayFetchesTheMapAtOnce(t *testing.T) {
	w := newWar(t, 2)
	w.fight(3, 1)
	s := w.Node(2)
	s.Must(s.Engine().Update(func(t *engine.Tx) error {
		t.Game.League.Closing = data.Closing{}
		return errors.Join(t.DB.ClearNights(), t.DB.ClearFrontier())
	}))
	referee := w.Node(1)
	referee.Must(referee.Engine().Update(func(t *engine.Tx) error {
		return errors.Join(t.DB.SaveAttendance(2, data.Attendance{}), closing.Wanted(t, 2))
	}))
	w.settle()
	Equal(t, "nights", oneMap(w.Sites...).Night, 3)
}
