package game

import (
	"errors"
	"time"
)

// Message is one dealing between two empires, the same whether they share a
// board or not. It knows no packet format: each codec carries what it can.
type Message struct {
	From, To Ref
	Sent     time.Time
	Body     Body // nil for a kind that this version does not know
}

// AllBoards, as the node of Message.To, addresses every other board of the league.
const AllBoards = -1

// Bounce returns the reply to a message that will never be applied, which gives
// its sender back all that it carried. It reports false if that kind has none.
func (m Message) Bounce() (Message, bool) {
	if m.Body == nil {
		return Message{}, false
	}
	body := m.Body.bounce(m)
	if body == nil {
		return Message{}, false
	}
	return m.reply(body), true
}

func (m Message) reply(body Body) Message {
	return Message{From: m.To, To: m.From, Sent: m.Sent, Body: body}
}

// Role says whether the message is a question, an answer or neither.
func (m Message) Role() Role {
	if m.Body == nil {
		return Role{}
	}
	return m.Body.role()
}

// Why a message could not be received. Nothing has changed then.
var (
	ErrUnknownMessage = errors.New("this version does not know that kind of message")
	ErrNoFleet        = errors.New("no fleet is out that this result could answer")
)

// Receive applies a message from another board.
func (s *State) Receive(m Message, dice *Dice, now time.Time) (Effects, error) {
	st := s.begin(dice, now)
	if err := st.deliver(m); err != nil {
		return Effects{}, err
	}
	return st.fx, nil
}

func (s *step) deliver(m Message) error {
	if m.Body == nil {
		return ErrUnknownMessage
	}
	var to *Empire
	if m.To.ID != 0 || m.To.Name != "" {
		to = s.Empires.Find(m.To)
	}
	err := m.Body.receive(s, m, to)
	if err == nil && m.Role().Answer {
		s.collect(to)
	}
	return err
}

// send delivers a message at once on this board, and otherwise leaves it for
// the league.
func (s *step) send(m Message) error {
	m.Sent = s.now
	if m.From.ID != 0 {
		if sender := s.Empires.Find(m.From); sender != nil {
			m.From.FirstID = sender.Origin.FirstID
		}
	}
	if m.To.Local() {
		return s.deliver(m)
	}
	s.fx.Outbound = append(s.fx.Outbound, m)
	return nil
}

// answer sends a reply to m's sender.
func (s *step) answer(m Message, reply Body) error { return s.send(m.reply(reply)) }

// post sends a message whose addressee may be gone without harm to the sender.
func (s *step) post(m Message) { _ = s.send(m) }
