package data

import (
	"maps"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/house"
)

// Decoded passes the empires and houses that one transaction saved to the later ones of a run, which would otherwise
// spend much of their time decoding them again. One is used only if its row is unchanged. The zero value is ready.
type Decoded struct {
	empires handedOn[game.Empire]
	houses  handedOn[house.House]
}

// Reuse has the transaction take from d and add to it. Nothing may change an empire or a house after its
// last save, so d must be thrown away when a transaction fails.
func (t *Tx) Reuse(d *Decoded) {
	d.empires.begin()
	d.houses.begin()
	t.decoded = *d
}

// handedOn holds documents by the ids of their rows. Until begin it keeps nothing.
type handedOn[T any] struct {
	earlier map[int64]decodedRecord[T]
	saved   map[int64]decodedRecord[T] // by this transaction, which may still be working on them
}

type decodedRecord[T any] struct {
	record string
	value  *T
}

func (h *handedOn[T]) begin() {
	if h.saved == nil {
		h.earlier, h.saved = map[int64]decodedRecord[T]{}, map[int64]decodedRecord[T]{}
	}
	maps.Copy(h.earlier, h.saved)
	clear(h.saved)
}

func (h handedOn[T]) put(id int64, record string, value *T) {
	if h.saved != nil {
		h.saved[id] = decodedRecord[T]{record, value}
	}
}

// release lets this transaction take a value too, once whoever saved it has finished with it.
func (h handedOn[T]) release(id int64) {
	if kept, found := h.saved[id]; found {
		h.earlier[id] = kept
		delete(h.saved, id)
	}
}

// take returns the value of a record, once, or else nil.
func (h handedOn[T]) take(id int64, record string) *T {
	kept := h.earlier[id]
	delete(h.earlier, id)
	if kept.record != record {
		return nil
	}
	return kept.value
}
