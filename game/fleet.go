package game

import (
	"slices"
	"time"

	"galacticdynasty/gd/game/text"
)

// maxRecalled bounds the memory of fleets that came home with no result.
const maxRecalled = 100

// maxRounds bounds the rounds of a report from another board.
const maxRounds = 8

// Errand is what a fleet is away for. The values are stored.
type Errand int

// The errands.
const (
	ToBattle Errand = iota
	ToSpy
	ToAid
	ToSell // goods in escrow
)

// Fleet is anything of an empire's that is away from home and waits for an
// answer. Its id is unique within its empire.
type Fleet struct {
	ID       int64     `json:"id"`
	Target   Ref       `json:"target"`
	Forces   Forces    `json:"forces"`
	Launched time.Time `json:"launched"`

	Errand  Errand     `json:"errand,omitempty"`
	Kind    AttackKind `json:"kind,omitempty"`
	Armada  int64      `json:"armada,omitempty"` // the group it is part of
	Mission Mission    `json:"mission,omitempty"`
	Cargo   Goods      `json:"cargo,omitzero"`
	Price   int64      `json:"price,omitempty"` // asked for the cargo
}

// Purpose names the fleet's errand in a word or two, to go before its target.
func (f Fleet) Purpose() string {
	switch {
	case f.Errand == ToSpy:
		return "Spies in"
	case f.Errand == ToAid:
		return "Aid for"
	case f.Errand == ToSell:
		return "Offer to"
	case f.Armada != 0:
		return "Group armada against"
	}
	return "Armada against"
}

// launch takes the fleet's load from home and returns its id.
func (e *Empire) launch(f Fleet, now time.Time) int64 {
	e.Forces, e.Goods = e.Forces.Minus(f.Forces), e.Goods.Minus(f.Cargo)
	e.LastFleet++
	f.ID, f.Launched = e.LastFleet, now.Truncate(time.Second).UTC()
	e.Fleets = append(e.Fleets, f)
	return f.ID
}

// fleet returns the position of the fleet that an answer from the target names, or -1.
func (e *Empire) fleet(id int64, errand Errand, target Ref) int {
	return slices.IndexFunc(e.Fleets, func(f Fleet) bool { return f.ID == id && f.Errand == errand && f.Target.Is(target) })
}

// land takes a fleet off the record.
func (e *Empire) land(at int) Fleet {
	f := e.Fleets[at]
	e.Fleets = slices.Delete(e.Fleets, at, at+1)
	return f
}

func (e *Empire) unload(f Fleet) { e.Forces, e.Goods = e.Forces.Plus(f.Forces), e.Goods.Plus(f.Cargo) }

// Result is a fleet coming home.
type Result struct {
	Fleet     int64    `json:"fleet"` // 0 where the packet format carries no id
	Outcome   Outcome  `json:"outcome"`
	Survivors Forces   `json:"survivors"`
	Defence   *Defence `json:"defence,omitempty"`
	Plunder   Goods    `json:"plunder,omitzero"`
	Planets   Planets  `json:"planets,omitzero"`

	Armada int64   `json:"armada,omitempty"`
	Rounds []Round `json:"rounds,omitempty"`
	Spoils int64   `json:"spoils,omitempty"`
	Renown int64   `json:"renown,omitempty"`
	Bar    Bar     `json:"bar,omitempty"`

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
		case r.Fleet != 0 && r.Fleet != f.ID, f.Errand != ToBattle, f.Armada != 0:
		case !f.Target.Is(m.From) || !f.Forces.Covers(r.Survivors.clamped()):
		case early && f.Launched.After(m.Sent):
		case best < 0 || f.Forces.size() < fleets[best].Forces.size():
			best = i
		}
	}
	return best
}

func (r *Result) receive(s *step, m Message, to *Empire) error {
	if r.Armada != 0 {
		return r.shareOut(s, m)
	}
	if to == nil {
		return ErrNoFleet
	}
	// Boards' clocks differ, so launch times decide only between two readings.
	late := r.match(m, to.Recalled, false)
	if at := r.match(m, to.Fleets, r.Repeat || late >= 0); at >= 0 {
		s.homecoming(to, r.battle(to.Ref(), to.land(at)))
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
		s.homecoming(to, r.battle(to.Ref(), Fleet{Target: m.From, Forces: r.Survivors.clamped()}))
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

func (r *Result) battle(attacker Ref, fleet Fleet) *Battle {
	b := &Battle{Attacker: attacker, Defender: fleet.Target, Outcome: r.Outcome, Sent: fleet.Forces,
		AttackerLosses: fleet.Forces.Minus(r.Survivors.clamped()), Kind: fleet.Kind, Bar: r.Bar}
	if d := r.Defence; d != nil {
		b.Defence = &Defence{Forces: d.Forces.clamped(), Losses: d.Losses.clamped(), Bonus: believable(d.Bonus), Militia: Clamp(d.Militia)}
	}
	for _, round := range r.Rounds[:min(len(r.Rounds), maxRounds)] {
		// Scaling both, and not clamping each, keeps the winner of the round.
		for max(round.Attack, round.Defence) > MaxAmount {
			round.Attack, round.Defence = round.Attack/2, round.Defence/2
		}
		b.Rounds = append(b.Rounds, Round{Name: text.CleanLine(round.Name, MaxName), Attack: Clamp(round.Attack), Defence: Clamp(round.Defence),
			AttackerLosses: round.AttackerLosses.clamped(), DefenderLosses: round.DefenderLosses.clamped()})
	}
	switch r.Outcome {
	case Victory:
		b.Plunder, b.Planets, b.Spoils, b.Renown = r.Plunder.clamped(), Planets{}.Plus(r.Planets), Clamp(r.Spoils), Clamp(r.Renown)
	case Defeat:
	default:
		b.Outcome = NotFought
	}
	return b
}

func (s *step) homecoming(e *Empire, b *Battle) {
	e.Forces = e.Forces.Plus(b.Sent.Minus(b.AttackerLosses))
	e.Goods = e.Goods.Plus(b.Plunder)
	e.Planets = e.Planets.Plus(b.Planets)
	gain(&e.Renown, b.Renown)
	notice := Notice{Kind: Report, From: b.Defender, Battle: b}
	switch b.Outcome {
	case Victory:
		notice.Tone, notice.Text = Good, "Victory over "+b.Defender.Name
		e.Ruler.record("Defeated " + b.Defender.Name)
		if s.Rules.War != nil {
			s.countWin(&e.Victories, b.Defender, harmOf(b.Kind))
		}
	case Defeat:
		notice.Tone, notice.Text = Bad, "Defeat by "+b.Defender.Name
	default:
		notice.Text = "Armada home from " + b.Defender.Name
		notice.Detail = "There was no battle: the target is protected or gone, or its board plays by other settings."
		if b.Bar != NoBar {
			notice.Detail = "There was no battle. " + b.Bar.Explain(b.Defender.Name)
		}
		s.notify(e, notice)
		return
	}
	s.notify(e, notice)
	intel := b.intel(s.now)
	if old, known := e.IntelOn(b.Defender); known {
		intel.Guard = old.Guard
	}
	e.learn(intel)
	if !b.Defender.Local() {
		s.announce("The armada of %s %s against %s.", e.Name, b.Outcome.past(), b.Defender.Name)
	}
}

// intel is what the attacker can tell of the defender afterwards.
func (b *Battle) intel(now time.Time) Intel {
	intel := Intel{Of: b.Defender, When: now, Source: FromBattle}
	if b.Defence != nil {
		intel.Holdings.Forces = b.Defence.Forces.Minus(b.Defence.Losses)
		intel.Bonus, intel.Militia = b.Defence.Bonus, b.Defence.Militia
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
		e.unload(f)
		st.strikeOff(e, f.Armada)
		if f.Errand != ToBattle {
			st.notify(e, Notice{Kind: Report, From: f.Target, Text: "Recalled from " + f.Target.Name,
				Detail: why + " Home again: " + s.Rules.describeCargo(f.Cargo, f.Forces) + "."})
			return true
		}
		e.Recalled = append(e.Recalled[max(len(e.Recalled)+1-maxRecalled, 0):], f)
		st.notify(e, Notice{Kind: Report, From: f.Target, Text: "Armada recalled from " + f.Target.Name,
			Detail: why + " Home again: " + s.Rules.Describe(f.Forces) + "."})
		return true
	})
	return st.fx
}
