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

// rival checks that an empire may move against the target now. An empire on
// another board is checked there, on arrival.
func (s *step) rival(e *Empire, target Ref) error {
	switch {
	case e.TurnsLeft < 1:
		return errNoTurns
	case s.Rules.Protected(e):
		return refuse("You are under protection for %s.", Count(s.Rules.ProtectionLeft(e), "more turn", "more turns"))
	case !target.Local():
		return nil
	}
	switch other := s.Empires.Find(target); {
	case other == nil:
		return errGone(target)
	case other == e:
		return refuse("That is your own empire.")
	case s.Rules.Protected(other):
		return refuse("%s is under protection.", other.Name)
	}
	return nil
}

func errGone(target Ref) error { return refuse("%s is no more.", target.Name) }
