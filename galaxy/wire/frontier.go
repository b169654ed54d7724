package wire

import (
	"crypto/sha256"
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// The limits of one side's sheet for one night. Its rulers and its ended empires are each bounded by frontier.MaxRulers.
const (
	MaxSheetBytes = 1 << 20
	// MaxSheetMoves bounds one ruler's moves, and their recalls. It is more than a sector has systems.
	MaxSheetMoves = 128
)

type sheet struct {
	Night  int64         `cbor:"1,keyasint"`
	Rulers []rulerOrders `cbor:"2,keyasint,omitempty"`
	Ended  []int64       `cbor:"3,keyasint,omitempty"`
	Era    int64         `cbor:"4,keyasint,omitzero"`
}

type rulerOrders struct {
	ID      int64        `cbor:"1,keyasint"`
	Name    string       `cbor:"2,keyasint"`
	Score   int64        `cbor:"3,keyasint,omitzero"`
	Bonus   int64        `cbor:"4,keyasint,omitzero"`
	Moves   []deployment `cbor:"5,keyasint,omitempty"`
	Recalls []int32      `cbor:"6,keyasint,omitempty"`
	Gift    int64        `cbor:"7,keyasint,omitzero"`
	Build   *workPlan    `cbor:"8,keyasint,omitempty"`
}

// Systems are 32 bits wide, so that a 32-bit board reads the same sheets as any other.
type deployment struct {
	_                          struct{} `cbor:",toarray"`
	System                     int32
	Troops, Generals, Fighters int64
}

type workPlan struct {
	_            struct{} `cbor:",toarray"`
	System, Kind int32
}

// EncodeSheet encodes a side's orders for a night. It refuses what DecodeSheet would.
func EncodeSheet(s frontier.Sheet) ([]byte, error) {
	w := sheet{Night: s.Night, Ended: s.Ended, Era: s.Era}
	for _, o := range s.Rulers {
		w.Rulers = append(w.Rulers, encodeOrders(o))
	}
	if err := w.check(); err != nil {
		return nil, err
	}
	raw, err := sealed.Marshal(w)
	if err != nil {
		return nil, err
	}
	return raw, checkSheetSize(raw)
}

func encodeOrders(o frontier.Orders) rulerOrders {
	w := rulerOrders{ID: o.ID, Name: o.Name, Score: o.Score, Bonus: o.Bonus, Gift: o.Gift}
	for _, m := range o.Moves {
		f := m.Forces
		w.Moves = append(w.Moves, deployment{System: int32(m.System), Troops: f.Troops, Generals: f.Generals, Fighters: f.Fighters})
	}
	for _, system := range o.Recalls {
		w.Recalls = append(w.Recalls, int32(system))
	}
	if o.Build != nil {
		w.Build = &workPlan{System: int32(o.Build.System), Kind: int32(o.Build.Kind)}
	}
	return w
}

// DecodeSheet reads a side's orders, with their names cleaned. Whether they are allowed is for frontier.Resolve to say.
func DecodeSheet(raw []byte) (frontier.Sheet, error) {
	if err := checkSheetSize(raw); err != nil {
		return frontier.Sheet{}, err
	}
	var w sheet
	if err := sealed.Unmarshal(raw, &w); err != nil {
		return frontier.Sheet{}, fmt.Errorf("a sheet of Frontier orders cannot be read: %w", err)
	}
	if err := w.check(); err != nil {
		return frontier.Sheet{}, err
	}
	s := frontier.Sheet{Night: w.Night, Ended: w.Ended, Era: w.Era}
	for _, o := range w.Rulers {
		s.Rulers = append(s.Rulers, o.decode())
	}
	return s, nil
}

func (w rulerOrders) decode() frontier.Orders {
	o := frontier.Orders{ID: w.ID, Name: text.CleanLine(w.Name, game.MaxName), Score: w.Score, Bonus: w.Bonus, Gift: w.Gift}
	for _, m := range w.Moves {
		forces := game.Forces{Troops: m.Troops, Generals: m.Generals, Fighters: m.Fighters}
		o.Moves = append(o.Moves, game.Deployment{System: int(m.System), Forces: forces})
	}
	for _, system := range w.Recalls {
		o.Recalls = append(o.Recalls, int(system))
	}
	if w.Build != nil {
		o.Build = &game.WorkPlan{System: int(w.Build.System), Kind: game.WorkKind(w.Build.Kind)}
	}
	return o
}

func checkSheetSize(raw []byte) error {
	if len(raw) > MaxSheetBytes {
		return fmt.Errorf("a sheet of Frontier orders is over the limit of %d MB", MaxSheetBytes>>20)
	}
	return nil
}

func (w sheet) check() error {
	if max(len(w.Rulers), len(w.Ended)) > frontier.MaxRulers {
		return fmt.Errorf("a sheet of Frontier orders is over the limit of %d rulers", frontier.MaxRulers)
	}
	for _, o := range w.Rulers {
		if max(len(o.Moves), len(o.Recalls)) > MaxSheetMoves {
			return fmt.Errorf("a ruler's Frontier orders are over the limit of %d moves or recalls", MaxSheetMoves)
		}
	}
	return nil
}

// Digest is a night's outcome: boards that have the same digest have the same map.
// It covers the state as deterministic CBOR under its JSON names, so a field that is added must be left out when it is zero.
func Digest(s *frontier.State) []byte {
	plain, _ := sealed.Marshal(s) // numbers, text and lists always encode
	sum := sha256.Sum256(plain)
	return sum[:16]
}
