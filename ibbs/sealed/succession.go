package sealed

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
)

const (
	// warrantContext is signed along with a warrant, so that its signature can pass for nothing else.
	warrantContext = "sealed warrant\x00"
	// MaxSuccessions is how often a league can change its coordinator.
	MaxSuccessions = 255
)

// Warrant is a coordinator's word that another board may follow it.
type Warrant struct {
	League  uint32    `cbor:"1,keyasint"`
	Version int64     `cbor:"2,keyasint"` // of the charter that first carried it
	From    int       `cbor:"3,keyasint"`
	By      PublicKey `cbor:"4,keyasint"`
	To      int       `cbor:"5,keyasint"`
	Key     PublicKey `cbor:"6,keyasint"`
	// Place is how many successions came before, so that it is good for one turn in office only.
	Place     int    `cbor:"7,keyasint,omitzero"`
	Handover  bool   `cbor:"8,keyasint,omitzero"`
	Signature []byte `cbor:"9,keyasint,omitempty"`
}

// Warrant signs one for a member, as the charter's coordinator.
func (c Charter) Warrant(to Member, handover bool, key PrivateKey) (*Warrant, error) {
	w := Warrant{League: c.League, Version: c.Version, From: c.CoordinatorNode(), By: key.Public(), To: to.Node, Key: to.Key,
		Place: len(c.Successions), Handover: handover}
	text, err := w.text()
	w.Signature = key.sign(text)
	return &w, err
}

func (w Warrant) text() ([]byte, error) {
	w.Signature = nil
	body, err := Marshal(w)
	return append([]byte(warrantContext), body...), err
}

func (w Warrant) isGood(league uint32, place int) bool {
	text, err := w.text()
	return err == nil && w.League == league && w.Place == place && w.By.verify(text, w.Signature)
}

// CoordinatorNode is node 1 until another board has succeeded it.
func (c Charter) CoordinatorNode() int {
	if len(c.Successions) == 0 {
		return Coordinator
	}
	return c.Successions[len(c.Successions)-1].To
}

// Successor is CoordinatorNode, or 0 for node 1, as invitations and stored seats have it.
func (c Charter) Successor() int {
	if node := c.CoordinatorNode(); node != Coordinator {
		return node
	}
	return 0
}

// Head returns the coordinator's entry in the roster.
func (c Charter) Head() Member {
	m, _ := c.Member(c.CoordinatorNode())
	return m
}

// HasCoordinated reports whether a node is the coordinator, or was one.
func (c Charter) HasCoordinated(node int) bool {
	return node == c.CoordinatorNode() || slices.ContainsFunc(c.Successions, func(w Warrant) bool { return w.From == node })
}

func compareWarrants(a, b Warrant) int {
	return cmp.Or(cmp.Compare(a.Version, b.Version), bytes.Compare(a.Signature, b.Signature))
}

// Rank is above 0 if c's coordinator has the better title, and 0 if the two have the same. A successor
// outranks those before it. Of two successors to one coordinator, the one named later does.
// Every board therefore comes to the same answer, in whatever order it hears them.
func (c Charter) Rank(other Charter) int {
	return slices.CompareFunc(c.Successions, other.Successions, compareWarrants)
}

// Continues reports whether c's coordinator came after other's, and is not its rival.
func (c Charter) Continues(other Charter) bool {
	shared := len(other.Successions)
	return len(c.Successions) > shared && slices.CompareFunc(c.Successions[:shared], other.Successions, compareWarrants) == 0
}

// OpenAfter is OpenCharter for a board that holds c and trusts a key. It also opens a charter of another
// coordinator, if warrants lead to that one from the trusted key or from where the two histories part.
func (c Charter) OpenAfter(signed []byte, trusted PublicKey) (Charter, error) {
	other, err := ReadCharter(signed)
	if err != nil {
		return Charter{}, err
	}
	ours, theirs := c.Successions, other.Successions
	if len(theirs) > MaxSuccessions {
		return Charter{}, errors.New("the charter lists too many coordinators")
	}
	shared := 0
	for shared < min(len(ours), len(theirs)) && compareWarrants(ours[shared], theirs[shared]) == 0 {
		shared++
	}
	signer := trusted
	if shared < len(ours) {
		signer = ours[shared].By
	}
	for place := shared; place < len(theirs); place++ {
		w := theirs[place]
		if vouched := w.By == signer || w.By == trusted; vouched && w.isGood(other.League, place) {
			signer = w.Key
		} else {
			signer = trusted // the sysop may have typed in a later key
		}
	}
	if other.Head().Key == trusted {
		signer = trusted
	}
	return OpenCharter(signed, signer)
}
