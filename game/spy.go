package game

import (
	"slices"
	"time"

	"galacticdynasty/gd/game/text"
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
	Bonus    int64     `json:"bonus,omitempty"` // percent, to its defence
	Militia  int64     `json:"militia,omitempty"`
	Guard    int64     `json:"guard,omitempty"` // its security, counted in spies
}

func (i Intel) clamped() Intel {
	i.Holdings, i.Bonus, i.Militia, i.Guard = i.Holdings.clamped(), believable(i.Bonus), Clamp(i.Militia), Clamp(i.Guard)
	return i
}

func (i Intel) side() side {
	return side{forces: i.Holdings.Forces, bonus: i.Bonus, militia: i.Militia}
}

// IntelOn returns the latest that is known of the target.
func (e *Empire) IntelOn(target Ref) (Intel, bool) {
	for i := range e.Intel {
		if e.Intel[i].Of.Is(target) {
			return e.Intel[i], true
		}
	}
	return Intel{}, false
}

func (e *Empire) learn(intel Intel) {
	e.Intel = slices.DeleteFunc(e.Intel, func(old Intel) bool { return old.Of.Is(intel.Of) })
	e.Intel = append(e.Intel[max(len(e.Intel)+1-maxIntel, 0):], intel)
}

// Spy sends spies to a rival. Under rules without Covert it is one spy, to look.
type Spy struct {
	Target  Ref
	Mission Mission
	Agents  int64 // 0 means 1
}

// Probe is spies arriving.
type Probe struct {
	Fleet   int64   `json:"fleet,omitempty"`
	Mission Mission `json:"mission,omitempty"`
	Agents  int64   `json:"agents,omitempty"`
	Bonus   int64   `json:"bonus,omitempty"` // percent, to their spycraft
	Greed   int64   `json:"greed,omitempty"` // percent, to the mission's effect
	Score   int64   `json:"score,omitempty"` // the sender's
}

// Findings is what spies bring back: nothing, when caught or barred.
type Findings struct {
	Fleet    int64    `json:"fleet,omitempty"`
	Bar      Bar      `json:"bar,omitempty"`
	Caught   bool     `json:"caught,omitempty"`
	Holdings Holdings `json:"holdings,omitzero"`
	Bonus    int64    `json:"bonus,omitempty"` // these three as in Intel
	Militia  int64    `json:"militia,omitempty"`
	Guard    int64    `json:"guard,omitempty"`

	Wrecked Forces `json:"wrecked,omitzero"`
	Credits int64  `json:"credits,omitempty"`
	Unrest  int64  `json:"unrest,omitempty"`
	Science int64  `json:"science,omitempty"`
	Renown  int64  `json:"renown,omitempty"`
}

func (a Spy) apply(s *step, e *Empire) error {
	if err := s.CanSpy(e, a.Target, a.Mission); err != nil {
		return err
	}
	agents := int64(1)
	if s.Rules.Covert != nil && a.Agents != 0 {
		agents = a.Agents
	}
	if agents < 1 || agents > e.Spies {
		return outOfRange(agents, "You have "+text.Count(e.Spies, "spy", "spies")+" at home.")
	}
	cost := s.Rules.MissionCost(agents)
	if e.Credits < cost {
		return refuse("The mission costs %s credits.", text.Commas(cost))
	}
	e.Credits -= cost
	if s.Rules.Covert != nil {
		return s.infiltrate(e, a, agents)
	}
	e.Used.Spy = true
	return s.send(Message{From: e.Ref(), To: a.Target, Probe: &Probe{}})
}

func (p *Probe) receive(s *step, m Message, to *Empire) error {
	if s.Rules.Covert != nil || !m.From.Local() {
		return s.answer(m, Message{Findings: s.operate(m.From, p, to)})
	}
	if s.dice.Chance(s.Rules.SpyCaughtPercent) {
		s.notify(to, Notice{Kind: Report, From: m.From, Text: "You caught a spy from " + m.From.Name})
		return s.answer(m, Message{Findings: &Findings{Caught: true}})
	}
	return s.answer(m, Message{Findings: &Findings{Holdings: to.Holdings}})
}

func (f *Findings) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoFleet
	}
	if s.Rules.Covert != nil || !m.From.Local() {
		at := to.fleet(f.Fleet, ToSpy, m.From)
		if at < 0 {
			return ErrNoFleet
		}
		s.debrief(to, to.land(at), f)
		return nil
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
