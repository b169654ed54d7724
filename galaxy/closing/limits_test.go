package closing_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func TestABadReportIsSkipped(t *testing.T) {
	l := relayLeague(t)
	night := Got(sealed.Pack(wire.Night{Season: 1, Number: 1, Referee: 2, Outcome: []byte("mine")}))
	ownNight := wire.History{Nights: []data.NightRecord{{Packed: night, Signature: l.Node(2).PrivateKey().SignNight(night)}}}
	for logged, body := range map[string][]byte{
		"a report was skipped":  []byte("nonsense"),
		"orders cannot be read": Got(sealed.Pack(wire.Report{Sheets: []byte("nonsense")})),
		"no referee signed it":  Got(sealed.Pack(wire.Report{History: ownNight})),
	} {
		s := l.Node(1)
		s.Must(s.Engine().Update(func(t *engine.Tx) error { return closing.ReceiveReport(t, 2, body) }))
		Mentions(t, "the log", s.Logged.String(), logged)
	}
	l.night()
	l.allApplied("1: 1.1 2.1 3.1")
}

// bulky gives the largest orders that a board may, which do not compress.
type bulky struct{ relay }

func (bulky) Freeze(t *engine.Tx, night int64) ([]byte, error) {
	orders := make([]byte, closing.MaxOrders)
	if night > 1 {
		return nil, nil
	}
	_, err := rand.NewChaCha8([32]byte{byte(t.Format.Seat().Node)}).Read(orders)
	return orders, err
}

func (bulky) Resolve(_ *engine.Tx, night wire.Night) (outcome []byte, _ error) {
	for _, side := range night.Sides {
		if len(side.Sheets) > 0 && side.Sheets[0].Night == 1 {
			outcome = append(outcome, '#')
		}
	}
	return outcome, nil
}

func TestOrdersThatDoNotFitCountForTheNextNight(t *testing.T) {
	t.Parallel()
	l := newLeague(t, 6, lasting(9))
	for _, s := range l.Sites {
		s.Engine().Closer = &closing.Closer{Game: bulky{}}
	}
	l.night()
	l.night()
	l.allApplied("1:####; 2:##")
}

func TestABoardCannotPutANightOffForEver(t *testing.T) {
	l := relayLeague(t)
	l.off[2] = true
	l.toMidnight()
	s := l.Node(1)
	boast := Got(sealed.Pack(wire.Report{Day: game.DayOf(l.Clock.Now()), History: wire.History{Applied: 99}}))
	for range 4 {
		s.Must(s.Engine().Update(func(t *engine.Tx) error { return closing.ReceiveReport(t, 2, boast) }))
		l.run(5*time.Hour, 5*time.Hour)
	}
	Equal(t, "the referee's nights", applied(s), "1: 1.1 3.1")
}
