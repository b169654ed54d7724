package game

import (
	"slices"
	"time"
)

// maxIntel keeps an empire's record small; the oldest report goes first.
const maxIntel = 24

// Source is how something was learnt about a rival.
type Source string

// The sources. The values are stored.
const (
	FromSpy    Source = "spy"    // all its holdings
	FromBattle Source = "battle" // only the forces left after it
	FromLosses Source = "losses" // only a guess at the forces met
)

// Intel is what an empire last learnt of a rival.
type Intel struct {
	Of       Ref       `json:"of"`
	When     time.Time `json:"when"`
	Source   Source    `json:"source"`
	Holdings Holdings  `json:"holdings"`
}

// IntelOn returns the latest that is known of the target.
func (e *Empire) IntelOn(target Ref) (Intel, bool) {
	for _, intel := range e.Intel {
		if intel.Of.Is(target) {
			return intel, true
		}
	}
	return Intel{}, false
}

func (e *Empire) learn(intel Intel) {
	e.Intel = slices.DeleteFunc(e.Intel, func(old Intel) bool { return old.Of.Is(intel.Of) })
	e.Intel = append(e.Intel[max(len(e.Intel)+1-maxIntel, 0):], intel)
}

// Spy sends a spy to look at a rival.
type Spy struct{ Target Ref }

// Probe is a spy arriving.
type Probe struct{}

// Findings is what a spy brings back: nothing, when caught.
type Findings struct {
	Caught   bool     `json:"caught,omitempty"`
	Holdings Holdings `json:"holdings,omitzero"`
}

func (a Spy) apply(s *step, e *Empire) error {
	if err := s.rival(e, a.Target); err != nil {
		return err
	}
	switch {
	case !a.Target.Local():
		return refuse("Spies cannot reach another galaxy.")
	case e.Used.Spy:
		return refuse("You have already sent a spy this turn.")
	case e.Spies < 1:
		return refuse("You have no spy. Buy one first.")
	case e.Credits < s.Rules.SpyFee:
		return refuse("A mission costs %s credits.", Commas(s.Rules.SpyFee))
	}
	e.Used.Spy = true
	e.Credits -= s.Rules.SpyFee
	return s.send(Message{From: e.Ref(), To: a.Target, Probe: &Probe{}})
}

func (*Probe) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoAddressee
	}
	if s.dice.Chance(s.Rules.SpyCaughtPercent) {
		s.notify(to, Notice{Kind: Report, From: m.From, Text: "You caught a spy from " + m.From.Name})
		return s.answer(m, Message{Findings: &Findings{Caught: true}})
	}
	return s.answer(m, Message{Findings: &Findings{Holdings: to.Holdings}})
}

func (f *Findings) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoAddressee
	}
	if f.Caught {
		gain(&to.Spies, -1)
		s.notify(to, Notice{Kind: Report, Tone: Bad, From: m.From, Text: m.From.Name + " caught your spy"})
		return nil
	}
	intel := Intel{Of: m.From, When: s.now, Source: FromSpy, Holdings: f.Holdings}
	to.learn(intel)
	s.notify(to, Notice{Kind: Report, Tone: Good, From: m.From, Text: "Your spy reports on " + m.From.Name, Intel: &intel})
	return nil
}
