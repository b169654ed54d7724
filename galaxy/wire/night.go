package wire

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// Report is what a board tells the referee as each day closes. The newest says it all.
type Report struct {
	Table   Table    `cbor:"1,keyasint"`
	Day     game.Day `cbor:"2,keyasint"`           // the date that the close began
	Closed  int64    `cbor:"3,keyasint,omitzero"`  // when, if the report was sent for that reason
	Final   game.Day `cbor:"4,keyasint,omitzero"`  // the day after the season, if Table was frozen as that began
	Sheets  []byte   `cbor:"5,keyasint,omitempty"` // packed, and encrypted to the referee
	History History  `cbor:"6,keyasint"`
	Since   int64    `cbor:"7,keyasint,omitzero"` // by how many nights History.Applied has risen since Table was frozen
}

// Result is what the referee tells every board. The newest says it all.
type Result struct {
	Tables  []Table  `cbor:"1,keyasint,omitempty"`
	Day     game.Day `cbor:"2,keyasint,omitzero"`  // of the reports that it answers
	Missing []int    `cbor:"3,keyasint,omitempty"` // the boards whose report of that day had not come
	Awaited []int    `cbor:"4,keyasint,omitempty"` // those that the verdict waits for
	History History  `cbor:"6,keyasint"`
	// Marks are those of the referee's nights from FirstMarked on, by which a board finds any of its own that do not count.
	Marks       []int64 `cbor:"7,keyasint,omitempty"`
	FirstMarked int64   `cbor:"8,keyasint,omitzero"`
}

// History is the nights that one board passes to another, and how far it has come itself.
type History struct {
	Applied int64              `cbor:"1,keyasint,omitzero"`
	Lacks   bool               `cbor:"2,keyasint,omitzero"` // it asks for the nights after Applied
	Nights  []data.NightRecord `cbor:"3,keyasint,omitempty"`
	// Oldest says that the sender keeps no night before the first of these.
	Oldest bool `cbor:"4,keyasint,omitzero"`
}

// Table is one board's standings.
type Table struct {
	Node    int          `cbor:"1,keyasint"`
	Serial  int64        `cbor:"2,keyasint"` // orders it among that board's streams
	Empires []tableEntry `cbor:"3,keyasint,omitempty"`
	// The referee adds when it last heard the board, and how many seconds its reports take.
	Heard int64 `cbor:"4,keyasint,omitzero"`
	Lag   int64 `cbor:"5,keyasint,omitzero"`
	// Disclosure is missing if the board runs version 1.0.0.
	Disclosure *data.Disclosure `cbor:"6,keyasint,omitempty"`
	// Refounded pairs the id of each empire that is not its player's first with the id of the first.
	Refounded [][2]int64 `cbor:"9,keyasint,omitempty"`
}

type tableEntry struct {
	_         struct{} `cbor:",toarray"`
	ID        int64
	Name      string
	Score     int64
	Protected bool
	Computer  bool
}

// TableOf lists a board's standings, best first.
func TableOf(node int, serial int64, standings []game.Standing) Table {
	t := Table{Node: node, Serial: serial}
	for _, s := range standings {
		t.Empires = append(t.Empires, tableEntry{ID: s.ID, Name: s.Name, Score: s.Score, Protected: s.Protected,
			Computer: s.Computer})
		if s.FirstEmpire != 0 && len(t.Refounded) < sealed.MaxItems {
			t.Refounded = append(t.Refounded, [2]int64{s.ID, s.FirstEmpire})
		}
	}
	slices.SortFunc(t.Empires, func(a, b tableEntry) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID)) })
	return t.Best(sealed.MaxItems)
}

// Best cuts the table down to its leaders. Its disclosure's lists shrink with it, so that any result can be made to fit.
func (t Table) Best(count int) Table {
	if t.Disclosure != nil {
		d := *t.Disclosure
		d.Edits, d.Marked = d.Edits[max(len(d.Edits)-count, 0):], d.Marked[max(len(d.Marked)-2*count, 0):]
		d.Ran, t.Disclosure = d.Ran[:min(len(d.Ran), count)], &d
	}
	t.Empires = t.Empires[:min(len(t.Empires), count)]
	return t
}

// Standings reads the table, with its text cleaned.
func (t Table) Standings() (standings []game.Standing) {
	first := map[int64]int64{}
	for _, pair := range t.Refounded {
		first[pair[0]] = pair[1]
	}
	for _, e := range t.Empires {
		s := game.Standing{Ref: ref(t.Node, e.ID, e.Name), Score: game.Clamp(e.Score), Protected: e.Protected, Computer: e.Computer}
		if s.FirstEmpire = first[e.ID]; s.Name != "" && s.ID > 0 {
			standings = append(standings, s)
		}
	}
	return standings
}

// Night is a night as the referee resolved it, with all that another board needs to repeat the sum.
type Night struct {
	Season int64 `cbor:"1,keyasint"`
	Number int64 `cbor:"2,keyasint"`
	// Previous is the night that was resolved before it, or 0. An absent referee passes over some.
	Previous int64  `cbor:"3,keyasint,omitzero"`
	Last     bool   `cbor:"4,keyasint,omitzero"` // it closes the season
	Referee  int    `cbor:"5,keyasint,omitzero"`
	Sides    []Side `cbor:"6,keyasint"` // by ascending node
	Outcome  []byte `cbor:"7,keyasint,omitempty"`
	Parent   int64  `cbor:"8,keyasint,omitzero"` // the mark of the Previous night
}

// Side is a board that takes part in nights, which one on 1.0.0 does not. A lone board's node is 0.
type Side struct {
	Node int    `cbor:"1,keyasint"`
	Name string `cbor:"2,keyasint"`
	// Sheets are all of its own that no earlier night took, oldest first. A silent board has none.
	Sheets []data.Sheet `cbor:"3,keyasint,omitempty"`
	// Best is the highest score in another board's table, as the referee has it.
	Best *int64 `cbor:"4,keyasint,omitempty"`
}

// Seed is made of every sheet's share, so that no one board chooses it.
func (n Night) Seed() uint64 {
	sum := binary.BigEndian.AppendUint64(nil, uint64(n.Number))
	for _, side := range n.Sides {
		for _, sheet := range side.Sheets {
			sum = binary.BigEndian.AppendUint64(sum, uint64(sheet.Share))
		}
	}
	digest := sha256.Sum256(sum)
	return binary.BigEndian.Uint64(digest[:])
}
