package game

import (
	"slices"
	"time"
)

// maxRecalled bounds the memory of fleets that came home with no result.
const maxRecalled = 100

// Fleet is forces away from home. Its id is unique within its empire.
type Fleet struct {
	ID       int64     `json:"id"`
	Target   Ref       `json:"target"`
	Forces   Forces    `json:"forces"`
	Launched time.Time `json:"launched"`
}

func (e *Empire) launch(target Ref, forces Forces, now time.Time) Fleet {
	e.Forces = e.Forces.Minus(forces)
	e.LastFleet++
	fleet := Fleet{ID: e.LastFleet, Target: target, Forces: forces, Launched: now.Truncate(time.Second).UTC()}
	e.Fleets = append(e.Fleets, fleet)
	return fleet
}

// Result is a fleet coming home.
type Result struct {
	Fleet     int64    `json:"fleet"` // 0 where the packet format carries no id
	Outcome   Outcome  `json:"outcome"`
	Survivors Forces   `json:"survivors"`
	Defence   *Defence `json:"defence,omitempty"`
	Plunder   Goods    `json:"plunder,omitzero"`
	Planets   Planets  `json:"planets,omitzero"`

	// Repeat marks a copy of a result already applied. It can only answer a
	// fleet launched before it was written.
	Repeat bool `json:"-"`
	// Unrecorded lets it pay with no fleet on record: one that the original
	// program launched before an import.
	Unrecorded bool `json:"-"`
}

// match returns the index of the smallest fleet that the result could answer,
// or -1. With early, only fleets launched before it was written count.
func (r *Result) match(m Message, fleets []Fleet, early bool) int {
	best := -1
	for i, f := range fleets {
		switch {
		case r.Fleet != 0 && r.Fleet != f.ID:
		case !f.Target.Is(m.From) || !f.Forces.Covers(r.Survivors.clamped()):
		case early && f.Launched.After(m.Sent):
		case best < 0 || f.Forces.size() < fleets[best].Forces.size():
			best = i
		}
	}
	return best
}

func (r *Result) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoFleet
	}
	// Boards' clocks differ, so launch times decide only between two readings.
	late := r.match(m, to.Recalled, false)
	if at := r.match(m, to.Fleets, r.Repeat || late >= 0); at >= 0 {
		fleet := to.Fleets[at]
		to.Fleets = slices.Delete(to.Fleets, at, at+1)
		s.homecoming(to, r.battle(to, fleet))
		return nil
	}
	switch {
	case r.Repeat:
	case late >= 0:
		to.Recalled = slices.Delete(to.Recalled, late, late+1)
		s.notify(to, Notice{Kind: Report, From: m.From, Text: "Late word from " + m.From.Name,
			Detail: "Your armada " + r.Outcome.past() + ". It had already been recalled, so nothing changes."})
		return nil
	case r.Unrecorded:
		s.homecoming(to, r.battle(to, Fleet{Target: m.From, Forces: r.Survivors.clamped()}))
		return nil
	}
	return ErrNoFleet
}

func (o Outcome) past() string {
	switch o {
	case Victory:
		return "won"
	case Defeat:
		return "lost"
	}
	return "did not fight"
}

func (r *Result) battle(e *Empire, fleet Fleet) *Battle {
	b := &Battle{Attacker: e.Ref(), Defender: fleet.Target, Outcome: r.Outcome, Sent: fleet.Forces,
		AttackerLosses: fleet.Forces.Minus(r.Survivors.clamped())}
	if r.Defence != nil {
		b.Defence = &Defence{Forces: r.Defence.Forces.clamped(), Losses: r.Defence.Losses.clamped()}
	}
	if r.Outcome == Victory {
		b.Plunder, b.Planets = r.Plunder.clamped(), Planets{}.Plus(r.Planets)
	}
	return b
}

func (s *step) homecoming(e *Empire, b *Battle) {
	e.Forces = e.Forces.Plus(b.Sent.Minus(b.AttackerLosses))
	e.Goods = e.Goods.Plus(b.Plunder)
	e.Planets = e.Planets.Plus(b.Planets)
	notice := Notice{Kind: Report, From: b.Defender, Battle: b}
	switch b.Outcome {
	case Victory:
		notice.Tone, notice.Text = Good, "Victory over "+b.Defender.Name
	case Defeat:
		notice.Tone, notice.Text = Bad, "Defeat by "+b.Defender.Name
	default:
		notice.Text = "Armada home from " + b.Defender.Name
		notice.Detail = "There was no battle: the target is protected or gone, or its board plays by other settings."
		s.notify(e, notice)
		return
	}
	s.notify(e, notice)
	e.learn(b.intel(s.now))
	if !b.Defender.Local() {
		s.announce("The armada of %s %s against %s.", e.Name, b.Outcome.past(), b.Defender.Name)
	}
}

// intel is what the attacker can tell of the defender afterwards.
func (b *Battle) intel(now time.Time) Intel {
	intel := Intel{Of: b.Defender, When: now, Source: FromBattle}
	if b.Defence != nil {
		intel.Holdings.Forces = b.Defence.Forces.Minus(b.Defence.Losses)
		return intel
	}
	// Each defender kills about one attacker of its own pair.
	lost := b.AttackerLosses
	intel.Source = FromLosses
	intel.Holdings.Forces = Forces{Troops: lost.Troops, Generals: lost.Generals, Stations: lost.Fighters}
	return intel
}

// Recall brings home, whole, each of the empire's fleets that is given up.
// Why is a sentence for the player.
func (s *State) Recall(e *Empire, givenUp func(Fleet) bool, why string) Effects {
	st := s.begin(nil, time.Time{})
	e.Fleets = slices.DeleteFunc(e.Fleets, func(f Fleet) bool {
		if !givenUp(f) {
			return false
		}
		e.Forces = e.Forces.Plus(f.Forces)
		e.Recalled = append(e.Recalled[max(len(e.Recalled)+1-maxRecalled, 0):], f)
		st.notify(e, Notice{Kind: Report, From: f.Target, Text: "Armada recalled from " + f.Target.Name,
			Detail: why + " Home again: " + s.Rules.Describe(f.Forces) + "."})
		return true
	})
	return st.fx
}
