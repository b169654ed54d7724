// Package sealed is the signed data segment of a self-repairing league: its
// packets, records, keys, invitations and charter. It has nothing specific to one game: the
// bodies of events and of the stream are opaque. docs/sealed-format.md specifies it.
//
// The package is the program's own and may change.
package sealed

import (
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"fmt"

	"galacticdynasty/gd/ibbs"
)

// Version is the envelope's version string.
const Version = "S0001"

// Limits of a packet that is read. Each is checked before memory is allocated.
const (
	MaxData    = 1 << 20 // bytes in the data segment; also in a packet's streams, inflated
	MaxRecords = 1024
	MaxItems   = 16384 // in one CBOR array or map
	MaxDepth   = 16    // of CBOR nesting
	MaxBody    = 512 << 10
)

const (
	// Coordinator is the node whose key signs the charter.
	Coordinator = 1
	// Everyone is the destination of a packet that holds only the stream, for a
	// carrier that can pass one packet to every board.
	Everyone = 0

	envelopeSize = 17
	frameSize    = 1 + 4 + 8 + 8 + 8
)

// Errors of a packet that is refused.
var (
	ErrMalformed = errors.New("malformed sealed packet")
	ErrSignature = errors.New("the signature does not match: forged, altered, or made with a replaced key")
)

// Format is the envelope of sealed packets.
func Format() ibbs.Format { return ibbs.Format{Version: Version, MaxData: MaxData} }

// Frame is what a packet says about itself.
type Frame struct {
	League  uint32 `json:"league"`
	Dest    int    `json:"dest"`
	From    int    `json:"from"`
	Season  uint32 `json:"season"`
	Charter int64  `json:"charter"` // the version of the sender's charter
	Serial  int64  `json:"serial"`  // rises with each packet of the sender: see NextSerial
	Created int64  `json:"created"` // Unix seconds
}

// Packet is a frame and its records.
type Packet struct {
	Frame
	Join    *Join
	Verdict *Verdict
	Echo    int64 // the highest serial that the sender has received from the destination
	Status  Status
	Acks    []Ack
	Events  []Event
	Streams []Stream
	Other   []Record // records of unknown types; Seal writes these unchanged
}

// Seal encodes and signs the packet, envelope included.
func (p Packet) Seal(key PrivateKey) ([]byte, error) {
	if p.From < 1 || p.From > ibbs.MaxNode || p.Dest < 0 || p.Dest > ibbs.MaxNode {
		return nil, fmt.Errorf("a packet from node %d to node %d: nodes run from 1 to %d", p.From, p.Dest, ibbs.MaxNode)
	}
	data := binary.BigEndian.AppendUint32([]byte{byte(p.From)}, p.Season)
	for _, n := range []int64{p.Charter, p.Serial, p.Created} {
		data = binary.BigEndian.AppendUint64(data, uint64(n))
	}
	data, err := p.appendRecords(data)
	if err != nil {
		return nil, err
	}
	data = append(data, make([]byte, ed25519.SignatureSize)...)
	packet, err := Format().Wrap(ibbs.Header{League: p.League, Dest: uint32(p.Dest)}, data)
	if err != nil {
		return nil, err
	}
	signed := len(packet) - ed25519.SignatureSize
	copy(packet[signed:], key.sign(packet[:signed]))
	return packet, nil
}

// Peek reads a packet's frame, so that the sender's key can be looked up.
// Do not trust the frame until Verify succeeds.
func Peek(packet []byte) (Frame, error) {
	header, data, err := Format().Unwrap(packet)
	if err != nil {
		return Frame{}, err
	}
	if len(data) < frameSize+ed25519.SignatureSize {
		return Frame{}, fmt.Errorf("%w: %d bytes cannot hold a frame and a signature", ErrMalformed, len(data))
	}
	number := func(at int) int64 { return int64(binary.BigEndian.Uint64(data[at:])) }
	f := Frame{
		League: header.League, Dest: int(header.Dest), From: int(data[0]),
		Season: binary.BigEndian.Uint32(data[1:]), Charter: number(5), Serial: number(13), Created: number(21),
	}
	if f.From == 0 || header.Dest > ibbs.MaxNode || min(f.Charter, f.Serial, f.Created) < 0 {
		return Frame{}, fmt.Errorf("%w: a number of its frame is out of range", ErrMalformed)
	}
	return f, nil
}

// Verify checks that key signed every byte of the packet.
func Verify(packet []byte, key PublicKey) error {
	signed := len(packet) - ed25519.SignatureSize
	if signed < 0 || !key.verify(packet[:signed], packet[signed:]) {
		return ErrSignature
	}
	return nil
}

// Inspect decodes a packet without verifying it: one that has been verified, or
// that is only to be explained to a person.
func Inspect(packet []byte) (Packet, error) {
	frame, err := Peek(packet)
	if err != nil {
		return Packet{}, err
	}
	p := Packet{Frame: frame}
	if err := p.readRecords(recordBytes(packet)); err != nil {
		return Packet{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return p, nil
}

// recordBytes takes a packet that Peek has accepted.
func recordBytes(packet []byte) []byte {
	return packet[envelopeSize+frameSize : len(packet)-ed25519.SignatureSize]
}
