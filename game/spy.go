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
	Guard    int64     `json:"guard,omitempty"`   // its security, counted in spies
	Posture  Posture   `json:"posture,omitempty"` // a spy may have been shown a decoy
}

func (i Intel) clamped() Intel {
	i.Holdings, i.Bonus, i.Militia, i.Guard = i.Holdings.clamped(), Believable(i.Bonus), Clamp(i.Militia), Clamp(i.Guard)
	i.Posture = i.Posture.known()
	return i
}

func (i Intel) side() side {
	return side{forces: i.Holdings.Forces, bonus: i.Bonus, militia: i.Militia, posture: i.Posture}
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
		return s.sendSpies(e, a, agents)
	}
	e.Used.Spy = true
	return s.send(Message{From: e.Ref(), To: a.Target, Body: &Probe{}})
}
