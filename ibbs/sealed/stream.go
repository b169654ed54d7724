package sealed

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"

	"galacticdynasty/gd/ibbs"
	"github.com/fxamacker/cbor/v2"
)

// Stream is state of which only the latest matters. It is never acknowledged:
// the packet with the higher serial wins, entry by entry.
type Stream struct {
	// About is 0 for the sender's own state. The coordinator sets it to pass a
	// third board's state to a newcomer.
	About   int     `cbor:"1,keyasint,omitzero"`
	Live    Set     `cbor:"2,keyasint,omitempty"` // every key that exists; the rest are gone
	Entries []Entry `cbor:"3,keyasint,omitempty"` // all of them, or only some
	// Note is state of the board itself, under no key.
	Note cbor.RawMessage `cbor:"4,keyasint,omitempty"`
}

// Entry is the state under one key.
type Entry struct {
	_     struct{} `cbor:",toarray"`
	Key   int64
	State cbor.RawMessage
}

func (s Stream) check() error {
	if s.About < 0 || s.About > ibbs.MaxNode {
		return fmt.Errorf("a stream about node %d", s.About)
	}
	if max(len(s.Live), len(s.Entries)) > MaxItems {
		return fmt.Errorf("a stream of more than %d items", MaxItems)
	}
	return s.Live.check()
}

// Record compresses the stream. To send one stream to many boards, call it once and put the
// result in each Packet.Other.
func (s Stream) Record() (Record, error) {
	body, err := Marshal(s)
	if err = errors.Join(err, s.check()); err != nil {
		return Record{}, err
	}
	if len(body) > MaxData {
		return Record{}, fmt.Errorf("a stream of %d bytes, the limit is %d", len(body), MaxData)
	}
	return Record{typeStream, deflate(body)}, nil
}

func deflate(body []byte) []byte {
	// A compressor costs a megabyte to set up, and saves nothing on a stream this small.
	if n := len(body); n < 256 {
		return append([]byte{1, byte(n), 0, ^byte(n), 0xFF}, body...)
	}
	var out bytes.Buffer
	w, _ := flate.NewWriter(&out, flate.DefaultCompression) // fails only on a bad level
	_, _ = w.Write(body)                                    // a Buffer does not fail
	w.Close()
	return out.Bytes()
}

// inflate decompresses a stream and subtracts its size from budget. It fails if the budget
// runs out.
func inflate(compressed []byte, budget *int) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(compressed)), int64(*budget)+1))
	if *budget -= len(body); *budget < 0 {
		return nil, fmt.Errorf("streams inflate to more than %d bytes", MaxData)
	}
	return body, err
}
