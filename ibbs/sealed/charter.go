package sealed

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"slices"

	"galacticdynasty/gd/ibbs"
)

// charterContext is signed along with a charter, so that its signature can never pass for a
// packet's.
const charterContext = "sealed charter\x00"

// Charter is the league's roster, rules and season, signed by the coordinator. It is always
// sent whole, and any board may pass it on.
type Charter struct {
	League  uint32   `cbor:"1,keyasint"`
	Name    string   `cbor:"2,keyasint"`
	Season  uint32   `cbor:"3,keyasint"`
	Version int64    `cbor:"4,keyasint"`           // see NextSerial
	Members []Member `cbor:"5,keyasint"`           // by ascending node
	Terms   []byte   `cbor:"6,keyasint,omitempty"` // encoded by the game: rules, dates, hall of fame
	Hub     string   `cbor:"7,keyasint,omitempty"` // host:port of the live link
	Lineage []int64  `cbor:"8,keyasint,omitempty"` // the latest versions before it, ascending

	// Successions has the warrant of each coordinator after the first, oldest first. Acceded is the last one's first version.
	Successions []Warrant `cbor:"9,keyasint,omitempty"`
	Acceded     int64     `cbor:"10,keyasint,omitzero"`
	// Deputy may take over. Heir has been handed the league, with the open Invitations encrypted to it.
	Deputy      *Warrant `cbor:"11,keyasint,omitempty"`
	Heir        *Warrant `cbor:"12,keyasint,omitempty"`
	Invitations []byte   `cbor:"13,keyasint,omitempty"`
}

// Member is one board of the roster.
type Member struct {
	Node int       `cbor:"1,keyasint"`
	Name string    `cbor:"2,keyasint"`
	Key  PublicKey `cbor:"3,keyasint"`
	// Since is the version that admitted it. It stays the same when a board replaces its key,
	// and changes when another board takes the node number.
	Since int64 `cbor:"4,keyasint"`
	// Level is the one that it last stated to the coordinator. A coordinator on 1.0.0 lists none.
	Level Level `cbor:"5,keyasint,omitzero"`
}

// Member looks a node up in the roster.
func (c Charter) Member(node int) (Member, bool) {
	if i, ok := c.find(node); ok {
		return c.Members[i], true
	}
	return Member{}, false
}

func (c Charter) find(node int) (int, bool) {
	return slices.BinarySearchFunc(c.Members, node, func(m Member, node int) int { return m.Node - node })
}

// With returns the charter with m added, or in the place of its node.
func (c Charter) With(m Member) Charter {
	c = c.Without(m.Node)
	i, _ := c.find(m.Node)
	c.Members = slices.Insert(c.Members, i, m)
	return c
}

// Without returns the charter with a node removed.
func (c Charter) Without(node int) Charter {
	c.Members = slices.DeleteFunc(slices.Clone(c.Members), func(m Member) bool { return m.Node == node })
	return c
}

// Supersedes reports whether c is later than the charter of a season and
// version. The season counts first, so that a coordinator restored from a backup
// cannot take the league back to an old one.
func (c Charter) Supersedes(season uint32, version int64) bool {
	return c.Season > season || c.Season == season && c.Version > version
}

// Sign returns the charter's bytes followed by their signature.
func (c Charter) Sign(key PrivateKey) ([]byte, error) {
	body, err := Marshal(c)
	if err = errors.Join(err, c.check(key.Public())); err != nil {
		return nil, err
	}
	if size := len(body) + ed25519.SignatureSize; size > MaxBody {
		return nil, fmt.Errorf("a charter of %d bytes, the limit is %d", size, MaxBody)
	}
	return append(body, key.sign(append([]byte(charterContext), body...))...), nil
}

// OpenCharter verifies and decodes what Sign made.
func OpenCharter(signed []byte, coordinator PublicKey) (Charter, error) {
	end := len(signed) - ed25519.SignatureSize
	if end < 0 || !coordinator.verify(append([]byte(charterContext), signed[:end]...), signed[end:]) {
		return Charter{}, errors.New("the charter is not signed by the coordinator's key")
	}
	c, err := ReadCharter(signed)
	if err != nil {
		return Charter{}, err
	}
	return c, c.check(coordinator)
}

// ReadCharter decodes a signed charter that has been verified before.
func ReadCharter(signed []byte) (Charter, error) {
	var c Charter
	if err := Unmarshal(signed[:max(len(signed)-ed25519.SignatureSize, 0)], &c); err != nil {
		return Charter{}, fmt.Errorf("malformed charter: %w", err)
	}
	return c, nil
}

func (c Charter) check(coordinator PublicKey) error {
	below := 0
	for _, m := range c.Members {
		if m.Node <= below || m.Node > ibbs.MaxNode {
			return fmt.Errorf("node %d is out of place in the charter's roster", m.Node)
		}
		below = m.Node
	}
	if m := c.Head(); m.Node == 0 || m.Key != coordinator || c.Season < 1 || c.Version < 1 {
		return errors.New("the charter lacks its coordinator, season or version")
	}
	return nil
}
