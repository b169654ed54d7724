package game

import "galacticdynasty/gd/game/text"

// SharedIntel is a spy report passed on to an ally. Intel.Of has the node number
// that the sender uses, which the receiver translates to its own.
type SharedIntel struct {
	Intel Intel `json:"intel"`
	Yours bool  `json:"yours,omitempty"` // the subject is on the addressee's board
}

var sharedIntelKey = register[*SharedIntel]("dossier")

func (*SharedIntel) key() bodyKey        { return sharedIntelKey }
func (*SharedIntel) role() Role          { return Role{} }
func (*SharedIntel) bounce(Message) Body { return nil }

func (s *step) shareIntel(e *Empire, intel Intel) {
	for _, t := range e.Treaties {
		if t.Kind == Alliance && t.Stage == InForce {
			s.post(Message{From: e.Ref(), To: t.With, Body: &SharedIntel{Intel: intel, Yours: intel.Of.Node == t.With.Node}})
		}
	}
}

func (d *SharedIntel) receive(s *step, m Message, to *Empire) error {
	if to == nil || !to.Bound(m.From) {
		return nil
	}
	intel := d.Intel.clamped()
	intel.Source, intel.When = FromSpy, s.now
	if !m.Sent.IsZero() && m.Sent.Before(s.now) {
		intel.When = m.Sent
	}
	intel.Of = Ref{Node: intel.Of.Node, ID: intel.Of.ID, Name: text.CleanLine(intel.Of.Name, MaxName)}
	switch {
	case d.Yours:
		intel.Of.Node = 0
	case intel.Of.Local():
		intel.Of.Node = m.From.Node
	}
	if old, known := to.IntelOn(intel.Of); !known || !old.When.After(intel.When) {
		to.learn(intel)
		s.notify(to, Notice{Kind: Event, From: m.From, Text: "Your ally reports on " + intel.Of.Name, Intel: &intel})
	}
	return nil
}
