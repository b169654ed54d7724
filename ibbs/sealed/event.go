package sealed

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"time"
)

// ID names an event among those that one board sends to another.
type ID struct {
	_     struct{} `cbor:",toarray"`
	Epoch int64
	Seq   int64 // from 1 in each epoch
}

// Kind says what an event's body is.
type Kind int

const (
	KindGame    Kind = 0 // a message that the game encodes
	KindCharter Kind = 1 // a signed charter
	KindWant    Kind = 2 // no body: asks for the charter and the whole stream
	KindRecall  Kind = 3 // a Recall
	KindReplay  Kind = 4 // a Replay
	KindReport  Kind = 8 // what a board tells the referee as a day closes
	KindResult  Kind = 9 // what the referee tells every board
)

// The kinds by which a board fetches the results of past seasons. The game encodes their bodies.
const (
	KindWantResults Kind = 10
	KindResults     Kind = 11
)

// KindLastNights follows a season's verdict, with the nights that it rests on. The game encodes its body.
const KindLastNights Kind = 12

// KindNote is from one board's sysop to another's. The game encodes its body.
const KindNote Kind = 20

// Event is traffic that must arrive. It is sent until it is acknowledged or, if
// it is a question, until it is answered. So a fleet comes home even if either board is
// restored from a backup.
type Event struct {
	ID       ID     `cbor:"1,keyasint"`
	Kind     Kind   `cbor:"2,keyasint,omitzero"`
	Body     []byte `cbor:"3,keyasint,omitempty"` // empty in an answer: "I did not act on it"
	Question bool   `cbor:"4,keyasint,omitzero"`
	Answers  ID     `cbor:"5,keyasint,omitzero"` // the question that this closes
	// The receiver keeps these two for the sender, and does not read them. See Dealing.
	Stamp []byte `cbor:"6,keyasint,omitempty"`
	Memo  []byte `cbor:"7,keyasint,omitempty"`
}

// IsAnswer reports whether the event closes a question.
func (e Event) IsAnswer() bool { return e.Answers != ID{} }

func (e Event) check() error {
	switch {
	case e.ID.Epoch < 1 || e.ID.Seq < 1:
		return errors.New("an event has no id")
	case len(e.Body) > MaxBody:
		return fmt.Errorf("an event of %d bytes, the limit is %d", len(e.Body), MaxBody)
	}
	return nil
}

// Ack lists the events of one epoch that have been applied. It repeats earlier
// ones, so that it makes up for a lost Ack.
type Ack struct {
	Epoch int64 `cbor:"1,keyasint"`
	Seen  Set   `cbor:"2,keyasint"`
}

func (a Ack) check() error { return a.Seen.check() }

const (
	// EpochLife is how long an epoch lasts at most.
	EpochLife = time.Hour
	// FirstWait and LongestWait bound the time before events are sent again.
	FirstWait   = 30 * time.Minute
	LongestWait = 12 * time.Hour
)

// Numbering hands out the ids of the events for one board. The zero value
// starts a new epoch.
type Numbering struct {
	Last  ID
	Began int64 // Unix seconds
}

// Next returns an id that has never been used.
func (n *Numbering) Next(now time.Time) ID {
	if age := now.Sub(time.Unix(n.Began, 0)); n.Last.Epoch == 0 || age.Abs() >= EpochLife {
		*n = Numbering{Last: ID{Epoch: RandomID()}, Began: now.Unix()}
	}
	n.Last.Seq++
	return n.Last
}

// RandomID returns a positive number that is, in practice, unique.
func RandomID() int64 {
	var b [8]byte
	rand.Read(b[:])
	return int64(binary.BigEndian.Uint64(b[:])>>1) | 1
}

// Wait is how long after an event was last sent it is sent again, given the
// board's round trip and the resends since it last acknowledged anything.
func Wait(roundTrip time.Duration, resends int) time.Duration {
	first := min(max(FirstWait, 2*roundTrip), LongestWait)
	return min(first<<min(resends, 8), LongestWait)
}

// NextSerial returns a number above last that keeps up with the clock, in
// milliseconds, so that it also exceeds those issued after a backup was taken.
func NextSerial(last int64, now time.Time) int64 {
	return max(last+1, now.UnixMilli())
}
