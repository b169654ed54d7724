// Package wire is the game's part of the sealed format: the bodies of its
// events, the entries of its stream and the terms of its charter. Their
// encodings are frozen; docs/sealed-format.md specifies them.
//
// The package is the program's own and may change.
package wire

import (
	"fmt"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// body is what a game event carries. The message goes under its JSON
// names, so a new field or kind needs nothing here.
type body struct {
	Message game.Message `cbor:"1,keyasint"`
	Sent    int64        `cbor:"2,keyasint"`
}

// BodyOf encodes a message.
func BodyOf(m game.Message) ([]byte, error) {
	m.From.Node, m.To.Node = 0, 0 // the frame says, under the signature
	return sealed.Marshal(body{m, m.Sent.Unix()})
}

// MessageOf gives the message its nodes as this board sees them.
func MessageOf(raw []byte, from, to int) (game.Message, error) {
	var w body
	err := sealed.Unmarshal(raw, &w)
	m := w.Message
	m.From, m.To, m.Sent = ref(from, m.From.ID, m.From.Name), ref(to, m.To.ID, m.To.Name), time.Unix(w.Sent, 0)
	return m, err
}

func ref(node int, id int64, name string) game.Ref {
	return game.Ref{Node: node, ID: id, Name: text.CleanLine(name, game.MaxName)}
}

// Settles names what an answer brings home, or is empty for any other message.
func Settles(m game.Message) string {
	var fleet int64
	switch {
	case m.Result != nil:
		fleet = m.Result.Fleet
	case m.Findings != nil:
		fleet = m.Findings.Fleet
	case m.Receipt != nil:
		fleet = m.Receipt.Fleet
	default:
		return ""
	}
	return fmt.Sprintf("%d/%d", m.To.ID, fleet)
}

// Ticket names what a question has taken from home, or is empty for a message
// that needs no answer.
func Ticket(m game.Message) string {
	answer, _ := m.Bounce()
	return Settles(answer)
}
