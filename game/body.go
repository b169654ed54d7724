package game

import (
	"maps"
	"reflect"
)

// Body is what a Message carries. Each kind is a struct in a file of its own,
// message_KEY.go, and a pointer to it is the Body. The struct's JSON tags are its
// field names in sealed packets.
type Body interface {
	// key returns what register gave for this kind.
	key() bodyKey
	role() Role
	// bounce returns what goes back to the sender when m, which carries this body,
	// cannot be delivered, or nil for nothing. A question's bounce is its answer.
	bounce(m Message) Body
	// receive applies the message on arrival. The addressee is nil when this board
	// has no such empire. Another board is not trusted, so receive must clamp every
	// amount and clean all text.
	receive(s *step, m Message, to *Empire) error
}

// Role is a message's part in an exchange. The zero Role expects no answer and gives none.
type Role struct {
	Question bool  // it took Fleet from home, and must be answered
	Answer   bool  // it brings Fleet home
	Fleet    int64 // the id within the asking empire; 0 for a group armada
}

func asks(fleet int64) Role    { return Role{Question: true, Fleet: fleet} }
func answers(fleet int64) Role { return Role{Answer: true, Fleet: fleet} }

// bodyKey is the name of a kind of message in sealed packets.
type bodyKey struct{ name string }

var bodyTypes = map[string]reflect.Type{}

// register makes a kind of message known to the codecs, under a key that must never change.
func register[B Body](name string) bodyKey {
	if bodyTypes[name] != nil {
		panic("two kinds of message have the key " + name)
	}
	bodyTypes[name] = reflect.TypeFor[B]()
	return bodyKey{name}
}

// BodyTypes returns the pointer type of every kind of Body, by its key.
func BodyTypes() map[string]reflect.Type { return maps.Clone(bodyTypes) }

// KeyOf returns the name of a body's kind in sealed packets.
func KeyOf(b Body) string { return b.key().name }
