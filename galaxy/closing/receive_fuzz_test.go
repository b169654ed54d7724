package closing_test

import (
	"math"
	"slices"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

func nightOf(n wire.Night) data.NightRecord { return data.NightRecord{Packed: Got(sealed.Pack(n))} }

// FuzzReportsResultsAndNights gives one body to a referee as a report, and to a member as a result. The league must play on.
func FuzzReportsResultsAndNights(f *testing.F) {
	const most = math.MaxInt64
	table := wire.TableOf(1, most, []game.Standing{{Ref: game.Ref{ID: most, Name: "Vega\x1b[2J"}, Score: most}})
	table.Heard, table.Lag = -most, most
	night := nightOf(wire.Night{Season: 1, Number: 1, Sides: []wire.Side{{Node: -1, Sheets: []data.Sheet{{Night: most}}}}})
	for _, seed := range []any{
		wire.Report{Table: table, Day: math.MaxInt32, Closed: most, Final: -1, Sheets: []byte("orders"),
			History: wire.History{Applied: most, Nights: []data.NightRecord{night}}},
		wire.Result{Tables: []wire.Table{table, table}, Day: math.MaxInt32, Missing: []int{2, -1}, Awaited: []int{999},
			History: wire.History{Applied: -most, Lacks: true, Nights: []data.NightRecord{night, {Packed: []byte("no night")}}}},
	} {
		f.Add(Got(sealed.Marshal(seed)))
	}
	f.Fuzz(func(t *testing.T, plain []byte) {
		body, err := sealed.Pack(cbor.RawMessage(plain))
		if err != nil || sealed.Unpack(body, new(wire.Report)) != nil && sealed.Unpack(body, new(wire.Result)) != nil {
			return // a league is too costly to set up for these
		}
		l := NewStar(t, 2)
		Got(l.Node(1).Engine().Write(func(tx *engine.Tx) error { return closing.ReceiveReport(tx, 2, body) }))
		Got(l.Node(2).Engine().Write(func(tx *engine.Tx) error { return closing.ReceiveResult(tx, 1, body) }))
		l.Clock.Advance(OneDay)
		l.Settle()
		l.Node(2).Do("Empire 2", game.Write{To: game.Ref{Node: 1, ID: l.Node(1).Empire("Empire 1").ID, Name: "Empire 1"}, Text: "Alive"})
		l.Settle()
		Equal(t, "letters", l.Node(1).Told("Empire 1", "Alive"), 1)
	})
}

func TestOnlyAsManyNightsAreReadAsABoardKeeps(t *testing.T) {
	t.Parallel()
	l := NewStar(t, 2)
	nights := append(slices.Repeat([]data.NightRecord{nightOf(wire.Night{})}, 400), nightOf(wire.Night{Season: 1, Number: 1}))
	for applied, nights := range [][]data.NightRecord{nights, nights[1:]} {
		body := Got(sealed.Pack(wire.Result{History: wire.History{Nights: nights}}))
		Got(l.Node(2).Engine().Write(func(tx *engine.Tx) error { return closing.ReceiveResult(tx, 1, body) }))
		kept := Got(engine.Query(l.Node(2).Engine(), func(tx *engine.Tx) ([]wire.Night, error) { return closing.Nights(tx, 0) }))
		Equal(t, "nights applied", len(kept), applied)
	}
}
