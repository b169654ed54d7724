package sealed

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"

	"galacticdynasty/gd/ibbs"
)

const (
	linePrefix = "gd1-"
	// MaxLine is the longest invitation that is read, in bytes.
	MaxLine      = 2048
	checksumSize = 4
)

// ErrInvitation is a line that cannot be read.
var ErrInvitation = errors.New("that is not a whole invitation: copy all of the line that starts with " + linePrefix)

// Secret is known only to the coordinator and the invited board. It is never in
// a packet, so a hub cannot use an invitation that passes through it.
type Secret [16]byte

// NewSecret makes a secret.
func NewSecret() (s Secret) {
	rand.Read(s[:])
	return s
}

// Invitation lets one board ask to join. An invitation without a Node invites nobody: it
// tells members the coordinator's new key.
type Invitation struct {
	League      uint32    `cbor:"1,keyasint"`
	Coordinator PublicKey `cbor:"2,keyasint"`
	Node        int       `cbor:"3,keyasint,omitzero"`
	Secret      Secret    `cbor:"4,keyasint,omitzero"`
	Expires     int64     `cbor:"5,keyasint"`           // Unix seconds
	Hub         string    `cbor:"6,keyasint,omitempty"` // host:port of the live link
	Replaces    bool      `cbor:"7,keyasint,omitzero"`  // it is for a member's new key
	Successor   int       `cbor:"8,keyasint,omitzero"`  // the coordinator's node, unless that is 1
}

// lineEncoding has no punctuation or letter case for mail, shells or BBS
// editors to change.
func lineEncoding() *base32.Encoding { return base32.StdEncoding.WithPadding(base32.NoPadding) }

// Line is the invitation as one word to hand over.
func (inv Invitation) Line() (string, error) {
	body, err := Marshal(inv)
	sum := sha256.Sum256(body)
	return linePrefix + strings.ToLower(lineEncoding().EncodeToString(append(body, sum[:checksumSize]...))), err
}

// ParseInvitation reads a line, in any letter case and however it was wrapped.
func ParseInvitation(line string) (Invitation, error) {
	if len(line) > MaxLine {
		return Invitation{}, ErrInvitation
	}
	text, ok := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(line), "")), linePrefix)
	raw, err := lineEncoding().DecodeString(strings.ToUpper(text))
	if !ok || err != nil || len(raw) < checksumSize {
		return Invitation{}, ErrInvitation
	}
	body, checksum := raw[:len(raw)-checksumSize], raw[len(raw)-checksumSize:]
	var inv Invitation
	if sum := sha256.Sum256(body); !bytes.HasPrefix(sum[:], checksum) || Unmarshal(body, &inv) != nil ||
		inv.Node < 0 || inv.Node == max(inv.Successor, Coordinator) || inv.Successor < 0 || max(inv.Node, inv.Successor) > ibbs.MaxNode {
		return Invitation{}, ErrInvitation
	}
	return inv, nil
}

// Join asks for the node in the frame's From. It is the first record of its
// packet, which the key in it signs.
type Join struct {
	Key   PublicKey `cbor:"1,keyasint"`
	Proof [32]byte  `cbor:"2,keyasint"`
}

// Join makes the request of the board that has key.
func (s Secret) Join(key PublicKey) Join {
	mac := hmac.New(sha256.New, s[:])
	mac.Write([]byte("sealed join\x00"))
	mac.Write(key[:])
	return Join{Key: key, Proof: [32]byte(mac.Sum(nil))}
}

// Proves reports whether the request was made by a holder of the secret.
func (j Join) Proves(s Secret) bool {
	want := s.Join(j.Key)
	return hmac.Equal(j.Proof[:], want.Proof[:])
}

// IsJoin reports whether a packet starts with a request to join.
func IsJoin(packet []byte) bool {
	_, err := Peek(packet)
	return err == nil && bytes.HasPrefix(recordBytes(packet), []byte{typeJoin})
}

// OpenJoin verifies a request to join against the key in it, and reads no other
// record. Use Proves to check that the sender is invited.
func OpenJoin(packet []byte) (Join, error) {
	if !IsJoin(packet) {
		return Join{}, fmt.Errorf("%w: not a request to join", ErrMalformed)
	}
	var j Join
	r, _, err := cutRecord(recordBytes(packet))
	if err == nil {
		err = Unmarshal(r.Body, &j)
	}
	if err != nil {
		return Join{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	return j, Verify(packet, j.Key)
}

// Verdict is the coordinator's answer to the Join with this key.
type Verdict struct {
	Key     PublicKey `cbor:"1,keyasint"`
	Refusal string    `cbor:"2,keyasint,omitempty"` // why not; empty when admitted
}
