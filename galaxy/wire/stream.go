package wire

import (
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// standing is an empire's entry in the stream, under its id.
type standing struct {
	Name      string `cbor:"1,keyasint"`
	Score     int64  `cbor:"2,keyasint"`
	Protected bool   `cbor:"3,keyasint,omitzero"`
	Computer  bool   `cbor:"4,keyasint,omitzero"`
	First     int64  `cbor:"9,keyasint,omitzero"`
}

// StreamOf makes the whole stream of one board's standings.
func StreamOf(standings []game.Standing) (sealed.Stream, error) {
	var stream sealed.Stream
	for _, s := range standings[:min(len(standings), sealed.MaxItems)] {
		state, err := sealed.Marshal(standing{s.Name, s.Score, s.Protected, s.Computer, s.FirstEmpire})
		if err != nil {
			return stream, err
		}
		stream.Live.Add(s.ID)
		stream.Entries = append(stream.Entries, sealed.Entry{Key: s.ID, State: state})
	}
	return stream, nil
}

// StandingOf reads an entry of a node's stream.
func StandingOf(node int, entry sealed.Entry) (s game.Standing, ok bool) {
	var w standing
	err := sealed.Unmarshal(entry.State, &w)
	s = game.Standing{Ref: ref(node, entry.Key, w.Name), Score: game.Clamp(w.Score), Protected: w.Protected, Computer: w.Computer,
		FirstEmpire: w.First}
	return s, err == nil && s.Name != ""
}

// DisclosureOf reads a stream's note. It is nil from a board on 1.0.0, and if it cannot be read.
func DisclosureOf(stream sealed.Stream) *data.Disclosure {
	var d *data.Disclosure
	if len(stream.Note) == 0 || sealed.Unmarshal(stream.Note, &d) != nil {
		return nil
	}
	return d
}
