package game

import (
	"slices"
	"time"

	"galacticdynasty/gd/game/text"
)

// maxRounds bounds the rounds of a report from another board.
const maxRounds = 8

// Result is a fleet coming home.
type Result struct {
	Fleet     int64         `json:"fleet"` // 0 where the packet format carries no id
	Outcome   BattleOutcome `json:"outcome"`
	Survivors Forces        `json:"survivors"`
	Defence   *Defence      `json:"defence,omitempty"`
	Plunder   Goods         `json:"plunder,omitzero"`
	Planets   Planets       `json:"planets,omitzero"`

	Armada int64   `json:"armada,omitempty"`
	Rounds []Round `json:"rounds,omitempty"`
	Spoils int64   `json:"spoils,omitempty"`
	Renown int64   `json:"renown,omitempty"`
	Bar    Bar     `json:"bar,omitempty"`

	Plan    Plan    `json:"plan,omitempty"`
	Posture Posture `json:"posture,omitempty"`
	Feint   bool    `json:"feint,omitempty"`

	// Repeat marks a copy of a result already applied. It can only answer a
	// fleet launched before it was written.
	Repeat bool `json:"-"`
	// Unrecorded lets it pay with no fleet on record: one that the original
	// program launched before an import.
	Unrecorded bool `json:"-"`
	// Twin lets it do so even as a Repeat.
	Twin bool `json:"-"`
	// LaunchedBy, if set, rules out the fleets launched later.
	LaunchedBy time.Time `json:"-"`
}

var resultKey = register[*Result]("result")

func (*Result) key() bodyKey        { return resultKey }
func (r *Result) role() Role        { return answers(r.Fleet) }
func (*Result) bounce(Message) Body { return nil }

// match returns the index of the smallest fleet that the result could answer,
// or -1. With early, only fleets launched before it was written count.
func (r *Result) match(m Message, fleets []Fleet, early bool) int {
	best := -1
	for i, f := range fleets {
		switch {
		case r.Fleet != 0 && r.Fleet != f.ID, f.Errand != ToBattle, f.Armada != 0:
		case !f.Target.Is(m.From) || !f.Forces.Covers(r.Survivors.clamped()):
		case early && f.Launched.After(m.Sent):
		case !r.LaunchedBy.IsZero() && f.Launched.After(r.LaunchedBy):
		case r.Unrecorded && r.Outcome == NotFought && f.Forces != r.Survivors: // one that was turned away is whole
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
	// Boards' clocks differ, so launch times count only when the result could also
	// be a repeat, or belong to a recalled fleet.
	late := r.match(m, to.Recalled, false)
	at := r.match(m, to.Fleets, r.Repeat || late >= 0)
	if at >= 0 {
		fleet := to.land(at)
		s.fleetReturns(to, r.battle(to.Ref(), fleet), r)
		s.desertOnReturn(to, fleet, r.Survivors.Troops)
		return nil
	}
	switch {
	case r.Repeat && !r.Twin:
	case late >= 0:
		to.Recalled = slices.Delete(to.Recalled, late, late+1)
		s.notify(to, Notice{Kind: Report, From: m.From, Text: "Late word from " + m.From.Name,
			Detail: "Your armada " + r.Outcome.past() + ". It had already been recalled, so nothing changes."})
		return nil
	case r.Unrecorded:
		s.fleetReturns(to, r.battle(to.Ref(), Fleet{Target: m.From, Forces: r.Survivors.clamped()}), r)
		return nil
	}
	return ErrNoFleet
}

func (o BattleOutcome) past() string {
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
	if r.Plan.known() != NoPlan && r.Posture.known() != NoPosture {
		b.Plan, b.Posture, b.Feint = r.Plan, r.Posture, r.Feint
	}
	if d := r.Defence; d != nil {
		b.Defence = &Defence{
			Forces: d.Forces.clamped(), Losses: d.Losses.clamped(), Bonus: Believable(d.Bonus), Militia: Clamp(d.Militia),
		}
	}
	for _, round := range r.Rounds[:min(len(r.Rounds), maxRounds)] {
		// Both are halved together, since clamping each could change who won the round.
		for max(round.Attack, round.Defence) > MaxAmount {
			round.Attack, round.Defence = round.Attack/2, round.Defence/2
		}
		b.Rounds = append(b.Rounds, Round{
			Name: text.CleanLine(round.Name, MaxName), Attack: Clamp(round.Attack), Defence: Clamp(round.Defence),
			AttackerLosses: round.AttackerLosses.clamped(), DefenderLosses: round.DefenderLosses.clamped(),
		})
	}
	switch r.Outcome {
	case Victory:
		b.Plunder, b.Planets = r.Plunder.clamped(), Planets{}.Plus(r.Planets)
		b.Spoils, b.Renown = Clamp(r.Spoils), Clamp(r.Renown)
	case Defeat:
	default:
		b.Outcome = NotFought
	}
	return b
}

func (s *step) fleetReturns(e *Empire, b *Battle, r *Result) {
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
			s.countWin(e, &e.Victories, b.Defender, harmOf(b.Kind))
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
		kind := map[BattleOutcome]NewsKind{Victory: NewsFleetWon, Defeat: NewsFleetLost}[b.Outcome]
		news := Newsf(kind, "The armada of %s %s against %s.", e.Ref(), b.Outcome.past(), b.Defender)
		news.Key = s.battleKey(e.Ref(), b.Defender, r.Fleet, r.Armada)
		if b.Outcome == Victory {
			news.Size = Planets{}.Plus(r.Planets).Total()
		}
		s.announce(news)
	}
}

// intel is what the attacker can tell of the defender afterwards.
func (b *Battle) intel(now time.Time) Intel {
	intel := Intel{Of: b.Defender, When: now, Source: FromBattle, Posture: b.Posture}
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
