package game

import (
	"errors"
	"time"
)

// Message is one dealing between two empires, the same whether they share a
// board or not. Exactly one of its bodies is set. It knows no packet format:
// codecs carry what they can of it.
type Message struct {
	From Ref       `json:"from"`
	To   Ref       `json:"to"`
	Sent time.Time `json:"-"`

	Invasion *Invasion `json:"invasion,omitempty"`
	Result   *Result   `json:"result,omitempty"`
	Letter   *Letter   `json:"letter,omitempty"`
	Probe    *Probe    `json:"probe,omitempty"`
	Findings *Findings `json:"findings,omitempty"`
	Dossier  *Dossier  `json:"dossier,omitempty"`
	Envoy    *Envoy    `json:"envoy,omitempty"`
	Cargo    *Cargo    `json:"cargo,omitempty"`
	Receipt  *Receipt  `json:"receipt,omitempty"`
	News     *News     `json:"headline,omitempty"`
}

// AllBoards, as the node of Message.To, addresses every other board of the league.
const AllBoards = -1

// Bounce returns the answer to a message that will never be applied, which
// gives its sender back all that it carried. Only a message that expects an
// answer has one.
func (m Message) Bounce() (Message, bool) {
	reply := Message{From: m.To, To: m.From, Sent: m.Sent}
	switch {
	case m.Invasion != nil:
		reply = m.unfought(BarUndelivered)
	case m.Probe != nil:
		reply.Findings = &Findings{Fleet: m.Probe.Fleet, Bar: BarUndelivered}
	case m.Cargo != nil:
		reply.Receipt = &Receipt{Fleet: m.Cargo.Fleet, Bar: BarUndelivered}
	case m.Envoy != nil && m.Envoy.Word == Proposes:
		reply.Envoy = &Envoy{Treaty: m.Envoy.Treaty, Word: Declines}
	default:
		return Message{}, false
	}
	return reply, true
}

// body is what a message does on arrival. The addressee is nil when this board
// has no such empire. A body from another board is not to be trusted: it
// clamps its amounts and cleans its text.
type body interface {
	receive(s *step, m Message, to *Empire) error
}

func (m Message) body() body {
	switch {
	case m.Invasion != nil:
		return m.Invasion
	case m.Result != nil:
		return m.Result
	case m.Letter != nil:
		return m.Letter
	case m.Probe != nil:
		return m.Probe
	case m.Findings != nil:
		return m.Findings
	case m.Dossier != nil:
		return m.Dossier
	case m.Envoy != nil:
		return m.Envoy
	case m.Cargo != nil:
		return m.Cargo
	case m.Receipt != nil:
		return m.Receipt
	case m.News != nil:
		return m.News
	}
	return nil
}

// Why a message could not be received. Nothing has changed then.
var (
	ErrUnknownMessage = errors.New("this version does not know that kind of message")
	ErrNoAddressee    = errors.New("no empire here has that name")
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
	b := m.body()
	if b == nil {
		return ErrUnknownMessage
	}
	var to *Empire
	if m.To.ID != 0 || m.To.Name != "" {
		to = s.Empires.Find(m.To)
	}
	return b.receive(s, m, to)
}

// send delivers a message at once on this board, and otherwise leaves it for
// the league.
func (s *step) send(m Message) error {
	m.Sent = s.now
	if m.To.Local() {
		return s.deliver(m)
	}
	s.fx.Outbound = append(s.fx.Outbound, m)
	return nil
}

// answer sends a reply to m's sender.
func (s *step) answer(m, reply Message) error {
	reply.From, reply.To = m.To, m.From
	return s.send(reply)
}

// post sends a message whose addressee may be gone without harm to the sender.
func (s *step) post(m Message) { _ = s.send(m) }
