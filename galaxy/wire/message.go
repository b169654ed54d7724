// Package wire is the game's part of the sealed format: the bodies of its
// events, the entries of its stream and the terms of its charter. Their
// encodings are frozen; docs/sealed-format.md specifies them.
//
// The package is the program's own and may change.
package wire

import (
	"fmt"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// BodyOf encodes a message as the body of a game event.
func BodyOf(m game.Message) ([]byte, error) {
	m.From.Node, m.To.Node = 0, 0 // the packet's signed frame gives the nodes
	m.To.FirstID = 0
	event := newEvent()
	event.set(m)
	return sealed.Marshal(event.pointer())
}

// MessageOf decodes a game event's body, and gives the message its nodes as this
// board numbers them. A message of an unknown kind has a nil Body.
func MessageOf(raw []byte, from, to int) (game.Message, error) {
	event := newEvent()
	err := sealed.Unmarshal(raw, event.pointer())
	m := event.message()
	firstID := m.From.FirstID
	m.From, m.To = ref(from, m.From.ID, m.From.Name), ref(to, m.To.ID, m.To.Name)
	m.From.FirstID = firstID
	return m, err
}

func ref(node int, id int64, name string) game.Ref {
	return game.Ref{Node: node, ID: id, Name: text.CleanLine(name, game.MaxName)}
}

// Settles names the fleet that an answer brings home, or is empty for any other message.
func Settles(m game.Message) string {
	if !m.Role().Answer {
		return ""
	}
	return ticket(m.To, m.Role().Fleet)
}

// Ticket names the fleet that a question has taken from home, as Settles does for
// its answer. It is empty for a message that needs no answer.
func Ticket(m game.Message) string {
	if !m.Role().Question {
		return ""
	}
	return ticket(m.From, m.Role().Fleet)
}

func ticket(asker game.Ref, fleet int64) string { return fmt.Sprintf("%d/%d", asker.ID, fleet) }
