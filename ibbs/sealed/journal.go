package sealed

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
)

const (
	// MaxJournalled bounds the bytes of an event that is kept, so that a dealing always fits in a replay.
	MaxJournalled = 64 << 10
	stampSize     = 16
	markSize      = 8
	// maxMarks fit in an event's body. A dealing that a recall leaves out is only replayed needlessly.
	maxMarks = 60_000
)

// Size is the bytes that the event carries.
func (e Event) Size() int { return len(e.Body) + len(e.Memo) + len(e.Stamp) }

// Journalled reports whether both boards keep the event for the season.
func (e Event) Journalled() bool {
	return e.Kind == KindGame && len(e.Stamp) > 0 && e.Size() <= MaxJournalled
}

// StampSecret derives the secret with which a board stamps its events.
func (k PrivateKey) StampSecret() []byte { return mac(k, []byte("sealed stamp")) }

// Stamping is all that a stamp vouches for. Only its maker ever checks one.
type Stamping struct {
	_        struct{} `cbor:",toarray"`
	Season   uint32
	To       int
	Since    int64  // the version that admitted that board
	Question []byte // the body that the event answers
	Event    Event
}

// Stamp returns the proof by which a board knows an event for its own, when another hands it back.
func (s Stamping) Stamp(secret []byte) ([]byte, error) {
	s.Event.Stamp = nil
	s.Question = append([]byte{}, s.Question...) // nil would be encoded otherwise
	text, err := Marshal(s)
	return mac(secret, text)[:stampSize], err
}

func mac(secret, text []byte) []byte {
	h := hmac.New(sha256.New, secret)
	h.Write(text)
	return h.Sum(nil)
}

// Dealing is an entry of a journal: an event, with its answer if it is a question that has had one.
type Dealing struct {
	Ours   bool  `cbor:"1,keyasint,omitzero"` // the journal's keeper sent the event
	Event  Event `cbor:"2,keyasint"`
	Answer Event `cbor:"3,keyasint,omitzero"`
}

// Mark is the same on both boards when they agree on the dealing. A journal's tally is the XOR of its marks.
func (d Dealing) Mark() int64 {
	var ids []byte
	for _, n := range []int64{d.Event.ID.Epoch, d.Event.ID.Seq, d.Answer.ID.Epoch, d.Answer.ID.Seq} {
		ids = binary.BigEndian.AppendUint64(ids, uint64(n))
	}
	sum := sha256.Sum256(ids)
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// Sound reports whether another board's dealing is one that a journal could hold.
func (d Dealing) Sound() bool {
	if d.Event.check() != nil || !d.Event.Journalled() || d.Event.IsAnswer() {
		return false
	}
	if !d.Answer.IsAnswer() {
		return d.Answer.ID == ID{}
	}
	return d.Answer.check() == nil && d.Event.Question && d.Answer.Answers == d.Event.ID && d.Answer.Size() <= MaxJournalled
}

// Recall is the body of an event that asks for the dealings that its sender lacks.
type Recall struct {
	Marks []byte `cbor:"1,keyasint,omitempty"` // of those that it has
	Reply bool   `cbor:"2,keyasint,omitzero"`  // to a recall, so it calls for no other
}

// RecallOf lists a journal, or the newest of it.
func RecallOf(journal []Dealing) (r Recall) {
	for _, d := range journal[max(len(journal)-maxMarks, 0):] {
		r.Marks = binary.BigEndian.AppendUint64(r.Marks, uint64(d.Mark()))
	}
	return r
}

// Compare returns the journal's dealings that the recall lacks, and whether it lists any that the journal lacks.
func (r Recall) Compare(journal []Dealing) (lacks []Dealing, hasMore bool) {
	listed := map[int64]bool{}
	for marks := r.Marks; len(marks) >= markSize; marks = marks[markSize:] {
		listed[int64(binary.BigEndian.Uint64(marks))] = true
	}
	for _, d := range journal {
		if !listed[d.Mark()] {
			lacks = append(lacks, d)
		}
	}
	return lacks, len(listed) > len(journal)-len(lacks)
}

// Replay is the body of an event that meets a recall, or a part of one.
type Replay struct {
	Dealings []Dealing `cbor:"1,keyasint,omitempty"` // oldest first
	Tally    int64     `cbor:"2,keyasint,omitzero"`  // of the sender's whole journal
}

// ReplaysOf shares dealings among as many replays as they need, and at least one.
func ReplaysOf(dealings []Dealing, tally int64) []Replay {
	const mostDealings, mostBytes = 256, 2 * MaxJournalled
	replays, size := []Replay{{Tally: tally}}, 0
	for _, d := range dealings {
		if len(replays[len(replays)-1].Dealings) == mostDealings || size >= mostBytes {
			replays, size = append(replays, Replay{Tally: tally}), 0
		}
		last := &replays[len(replays)-1]
		last.Dealings, size = append(last.Dealings, d), size+d.Event.Size()+d.Answer.Size()
	}
	return replays
}
