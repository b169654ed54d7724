// Package gal reads and writes Galactic Dynasty's classic packets, formats
// 00009 and 00010, byte for byte as the original game does.
//
// The package is offered to other door authors, and its API is kept stable.
package gal

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"

	"galacticdynasty/gd/ibbs"
)

// Ext is the extension of packet files.
const Ext = "GAL"

// The two versions.
const (
	V9  = "00009" // the game id ends the data
	V10 = "00010" // the game id is in the header
)

// Size is the length of every packet, in both versions.
const Size = 359

// The longest texts to write in a new packet, in bytes. Each field has room for one more,
// which the original sometimes uses.
const (
	MaxName    = 16
	MaxMessage = 255
)

// Type says what a packet is for.
type Type int32

const (
	Score    Type = 1 // Player has Score
	Invasion Type = 2 // Player attacks Victim with Troops, Generals and Fighters
	Result   Type = 3 // Player is still the attacker; survivors, plunder, and the outcome in Score
	Message  Type = 4 // from Player to Victim
	Roster   Type = 5 // Player is a node in decimal, Victim is Add or Remove, Message is the board's name
	Reset    Type = 6 // in V9, GameID is the new id
	NewID    Type = 7 // V10 only: Player is the new game id in decimal
)

func (t Type) String() string {
	if t < Score || t > NewID {
		return fmt.Sprintf("type %d", int32(t))
	}
	return [...]string{"score", "invasion", "result", "message", "roster", "reset", "new game id"}[t-1]
}

// The outcomes in a Result's Score.
const (
	Defeat    = 0
	Victory   = 1
	NotFought = 2
)

// The orders in a Roster's Victim.
const (
	Add    = "ADD"
	Remove = "REMOVE"
)

// Packet is a whole packet, header included. Its texts are the exact bytes on
// the wire, so that a name can be sent back as it came: convert with [ToUTF8]
// and [FromUTF8].
type Packet struct {
	Version string
	League  uint32
	Dest    uint32
	GameID  uint32

	Type           Type
	From           uint32
	Player, Victim string
	Score          uint32

	Troops, Generals, Fighters uint32
	// The original leaves garbage in the plunder fields unless the battle was won. Even after
	// a victory, it leaves garbage in a field whose true amount is 0.
	PlunderCredits, PlunderFood, PlunderPeople uint32

	Message                        string
	Created                        uint32 // Unix seconds
	TurnsPerDay, TurnsInProtection uint32
}

// Amount fits n to a field: it is capped, never wrapped.
func Amount(n int64) uint32 {
	return uint32(min(max(n, 0), math.MaxUint32))
}

// Format returns the envelope of a version, and whether the version is known.
func Format(version string) (ibbs.Format, bool) {
	// A packet of any other size is corrupt. This limit only bounds how much of it is read.
	const maxData = 4096
	return ibbs.Format{Version: version, HasGameID: version == V10, MaxData: maxData}, version == V9 || version == V10
}

// field is a number or a text of the data segment.
type field struct {
	number *uint32
	text   *string
	size   int
}

// layout lists the fields that follow the type, in order.
func (p *Packet) layout() [14]field {
	return [...]field{
		{&p.From, nil, 4},
		{nil, &p.Player, MaxName + 1}, {nil, &p.Victim, MaxName + 1},
		{&p.Score, nil, 4},
		{&p.Troops, nil, 4}, {&p.Generals, nil, 4}, {&p.Fighters, nil, 4},
		{&p.PlunderCredits, nil, 4}, {&p.PlunderFood, nil, 4}, {&p.PlunderPeople, nil, 4},
		{nil, &p.Message, MaxMessage + 1},
		{&p.Created, nil, 4},
		{&p.TurnsPerDay, nil, 4}, {&p.TurnsInProtection, nil, 4},
	}
}

// hasMessage is false where the original leaves the field uninitialised.
func (p Packet) hasMessage() bool { return p.Type != Invasion && p.Type != Result }

// Decode reads a packet of either version. It drops the garbage after each NUL
// and in the message of an Invasion or a Result. An unknown Type is not an error.
func Decode(packet []byte) (Packet, error) {
	format, ok := Format(string(packet[:min(len(packet), len(V9))]))
	if !ok {
		return Packet{}, fmt.Errorf("%w: %q, not %s or %s", ibbs.ErrVersion, format.Version, V9, V10)
	}
	header, data, err := format.Unwrap(packet)
	if err != nil {
		return Packet{}, err
	}
	if len(packet) != Size {
		return Packet{}, fmt.Errorf("%d bytes of data, but a %s packet has %d", len(data), format.Version, Size-format.HeaderSize())
	}
	p := Packet{Version: format.Version, League: header.League, Dest: header.Dest, GameID: header.GameID}
	p.Type, data = Type(binary.BigEndian.Uint32(data)), data[4:]
	for _, f := range p.layout() {
		if f.number != nil {
			*f.number = binary.BigEndian.Uint32(data)
		} else {
			text, _, _ := bytes.Cut(data[:f.size], []byte{0})
			*f.text = string(text)
		}
		data = data[f.size:]
	}
	if !format.HasGameID {
		p.GameID = binary.BigEndian.Uint32(data)
	}
	if !p.hasMessage() {
		p.Message = ""
	}
	return p, nil
}

// Encode returns the packet's bytes. It refuses an unknown version, and a text
// that holds a NUL or overflows its field.
func (p Packet) Encode() ([]byte, error) {
	format, ok := Format(p.Version)
	if !ok {
		return nil, fmt.Errorf("%w: %q, not %s or %s", ibbs.ErrVersion, p.Version, V9, V10)
	}
	data := binary.BigEndian.AppendUint32(make([]byte, 0, Size), uint32(p.Type))
	for _, f := range p.layout() {
		if f.number != nil {
			data = binary.BigEndian.AppendUint32(data, *f.number)
			continue
		}
		text := *f.text
		if len(text) > f.size || strings.IndexByte(text, 0) >= 0 {
			return nil, fmt.Errorf("text %q does not fit a field of %d bytes without NULs", text, f.size)
		}
		data = append(append(data, text...), make([]byte, f.size-len(text))...)
	}
	if !format.HasGameID {
		data = binary.BigEndian.AppendUint32(data, p.GameID)
	}
	return format.Wrap(ibbs.Header{League: p.League, Dest: p.Dest, GameID: p.GameID}, data)
}
