package game

import (
	"slices"
	"time"
)

// Limits on group armadas. The rulers include the leader.
const (
	MaxArmadaRulers     = 16
	MaxMusteringArmadas = 8
)

// Armada is an attack that several empires of one board make together.
type Armada struct {
	ID      int64          `json:"id"`
	Target  Ref            `json:"target"`
	Kind    AttackKind     `json:"kind,omitempty"`
	Plan    Plan           `json:"plan,omitempty"` // the leader's, as it mustered
	Departs time.Time      `json:"departs"`
	Sailed  bool           `json:"sailed,omitempty"`
	Members []ArmadaMember `json:"members"` // the first leads
}

// ArmadaMember is one empire's part in an armada.
type ArmadaMember struct {
	Empire Ref      `json:"empire"`
	Brings Invasion `json:"brings"`
}

// Forces sums what the members bring.
func (a Armada) Forces() (all Forces) {
	for _, m := range a.Members {
		all = all.Plus(m.Brings.Forces)
	}
	return all
}

// Has reports whether the empire is a member.
func (a Armada) Has(e *Empire) bool { return slices.ContainsFunc(a.Members, isMember(e)) }

func isMember(e *Empire) func(ArmadaMember) bool {
	return func(m ArmadaMember) bool { return m.Empire.ID == e.ID }
}

// Armadas lists the group armadas that the empire can see: all but those aimed at it.
func (s *State) Armadas(e *Empire) (seen []Armada) {
	for _, a := range s.Board.Armadas {
		if !a.Target.Is(e.Ref()) {
			seen = append(seen, a)
		}
	}
	return seen
}

func (s *State) armada(id int64) *Armada {
	for i := range s.Board.Armadas {
		if s.Board.Armadas[i].ID == id {
			return &s.Board.Armadas[i]
		}
	}
	return nil
}

// Muster starts a group armada that leaves on the hour, at least Hours from
// now. Like joining one, it takes one of the day's attacks.
type Muster struct {
	Attack
	Hours int64
}

// Departure is when an armada mustered now would leave.
func (a Muster) Departure(now time.Time) time.Time {
	at := now.Add(time.Duration(a.Hours)*time.Hour + time.Hour - time.Nanosecond)
	return at.Add(-time.Duration(at.Minute()) * time.Minute).Truncate(time.Minute)
}

func (a Muster) apply(s *step, e *Empire) error {
	var waiting int
	for _, armada := range s.Board.Armadas {
		if !armada.Sailed {
			waiting++
		}
	}
	departs := a.Departure(s.now)
	war := s.Rules.War
	switch {
	case war == nil:
		return errNotInRules
	case a.Hours < 1 || a.Hours > war.MaxMusterHours:
		return refuse("An armada waits from 1 to %d hours.", war.MaxMusterHours)
	case s.Calendar(nil).Over(DayOf(departs)):
		return refuse("The season ends before then.")
	case waiting >= MaxMusteringArmadas:
		return refuse("%d armadas are mustering already. Join one of them.", MaxMusteringArmadas)
	}
	brings, err := s.launchAttack(e, a.Attack, s.Board.LastArmada+1)
	if err != nil {
		return err
	}
	s.Board.LastArmada++
	s.Board.Armadas = append(s.Board.Armadas, Armada{ID: s.Board.LastArmada, Target: a.Target, Kind: a.Kind, Plan: brings.Plan,
		Departs: departs.UTC(), Members: []ArmadaMember{{Empire: e.Ref(), Brings: *brings}}})
	s.announce(Newsf(NewsArmadaMustered, "%s musters an armada, and calls for others to join.", e.Ref()))
	return nil
}

// Join adds forces to a group armada that has not left.
type Join struct {
	Armada int64
	Forces Forces
}

const errSailed = Refusal("That armada has left.")

func (a Join) apply(s *step, e *Empire) error {
	armada := s.armada(a.Armada)
	switch {
	case armada == nil || armada.Sailed:
		return errSailed
	case armada.Has(e):
		return refuse("You are in that armada already.")
	case len(armada.Members) >= MaxArmadaRulers:
		return refuse("That armada is full.")
	}
	brings, err := s.launchAttack(e, Attack{Target: armada.Target, Kind: armada.Kind, Plan: armada.Plan, Forces: a.Forces}, armada.ID)
	if err != nil {
		return err
	}
	armada.Members = append(armada.Members, ArmadaMember{Empire: e.Ref(), Brings: *brings})
	if leader := s.Empires.Find(armada.Members[0].Empire); leader != nil {
		s.notify(leader, Notice{Kind: Event, Tone: Good, From: e.Ref(), Text: e.Name + " joins your armada"})
	}
	return nil
}

// Leave takes the empire's forces out of a group armada that has not left.
type Leave struct{ Armada int64 }

func (a Leave) apply(s *step, e *Empire) error {
	armada := s.armada(a.Armada)
	switch {
	case armada == nil || armada.Sailed:
		return errSailed
	case !armada.Has(e):
		return refuse("You are not in that armada.")
	}
	s.withdrawMember(e, a.Armada)
	return nil
}

// withdrawMember brings home the empire's part in an armada.
func (s *step) withdrawMember(e *Empire, id int64) {
	if at := slices.IndexFunc(e.Fleets, func(f Fleet) bool { return f.Armada == id }); at >= 0 {
		e.unload(e.land(at))
	}
	s.removeMember(e, id)
}

// removeMember takes the empire out of an armada. If that has sailed, the member's
// place is only blanked, because the result is shared out by the whole list.
func (s *step) removeMember(e *Empire, id int64) {
	armada := s.armada(id)
	if armada == nil {
		return
	}
	if !armada.Sailed {
		armada.Members = slices.DeleteFunc(armada.Members, isMember(e))
	} else if at := slices.IndexFunc(armada.Members, isMember(e)); at >= 0 {
		armada.Members[at].Empire = Ref{}
	}
	if !slices.ContainsFunc(armada.Members, func(m ArmadaMember) bool { return m.Empire.ID != 0 }) {
		s.Board.disband(id)
	}
}

func (b *BoardState) disband(id int64) {
	b.Armadas = slices.DeleteFunc(b.Armadas, func(a Armada) bool { return a.ID == id })
}

// NextTick returns when Tick next has work to do.
func (b *BoardState) NextTick() (due time.Time, ok bool) {
	for _, a := range b.Armadas {
		if !a.Sailed && (!ok || a.Departs.Before(due)) {
			due, ok = a.Departs, true
		}
	}
	return due, ok
}

// Tick launches every group armada whose hour has come.
func (s *State) Tick(dice *Dice, now time.Time) Effects {
	st := s.begin(dice, now)
	for _, a := range s.Board.clone().Armadas {
		if !a.Sailed && !a.Departs.After(now) {
			st.sail(a)
		}
	}
	return st.fx
}

func (s *step) sail(planned Armada) {
	for _, m := range planned.Members {
		e := s.Empires.Find(m.Empire)
		switch {
		case e == nil:
			s.removeMember(&Empire{ID: m.Empire.ID}, planned.ID)
		case e.Bound(planned.Target):
			s.withdrawMember(e, planned.ID)
			s.notify(e, Notice{Kind: Report, From: planned.Target, Text: "Your forces stay home",
				Detail: BarTreaty.Explain(planned.Target.Name)})
		case !planned.Target.Local():
			s.notify(e, Notice{Kind: Report, From: planned.Target, Text: "The armada sails against " + planned.Target.Name})
		}
	}
	if a := s.armada(planned.ID); a != nil {
		a.Sailed = true
		s.post(Message{From: a.Members[0].Empire, To: a.Target, Body: s.Rules.combine(a)})
	}
}

// combine makes one invasion of an armada, each bonus weighed by the strength behind it.
func (r *Rules) combine(a *Armada) *Invasion {
	i := &Invasion{Armada: a.ID, Kind: a.Kind, Plan: a.Plan, Forces: a.Forces(), Allies: int64(len(a.Members) - 1)}
	var all int64
	for _, m := range a.Members {
		all += r.stake(m)
	}
	for _, m := range a.Members {
		i.Bonus += share(m.Brings.Bonus, r.stake(m), all)
		i.SpoilsBonus += share(m.Brings.SpoilsBonus, r.stake(m), all)
		i.Score = max(i.Score, m.Brings.Score)
	}
	return i
}

// stake is a member's contribution: what its forces cost.
func (r *Rules) stake(m ArmadaMember) int64 { return max(Clamp(r.priceOf(m.Brings.Forces)), 1) }

// ArmadaOdds is Odds for a group armada, were the empire to add the forces to it.
func (s *State) ArmadaOdds(e *Empire, a Armada, adding Forces) (chance int64, intel Intel, known bool) {
	intel, known = e.IntelOn(a.Target)
	if t := s.Rules.Tactic(a.Kind); known && t != nil {
		brings := Invasion{Forces: adding.clamped(), Bonus: s.Rules.Perks(e)[OnAttack]}
		a.Members = append(slices.Clip(a.Members), ArmadaMember{Brings: brings})
		all := s.Rules.combine(&a)
		attacker := side{forces: all.Forces, bonus: all.Bonus + s.bonusAgainst(a.Target)}
		chance = Matchup{s.Rules, t, attacker, intel.side()}.Odds(a.Plan)
	}
	return chance, intel, known
}

// shareOut brings an armada home. Each member bears losses in proportion to the
// units it sent, and takes spoils in proportion to its stake, with none left over.
func (r *Result) shareOut(s *step, m Message) error {
	a := s.armada(r.Armada)
	if a == nil || !a.Sailed || !a.Target.Is(m.From) || !a.Forces().Covers(r.Survivors.clamped()) {
		return ErrNoFleet
	}
	members := a.Members
	rest := r.battle(Ref{}, Fleet{Target: a.Target, Forces: a.Forces(), Kind: a.Kind})
	s.Board.disband(a.ID)
	var stakes int64
	for _, member := range members {
		stakes += s.Rules.stake(member)
	}
	for _, member := range members {
		stake := s.Rules.stake(member)
		b := rest.split(member.Brings.Forces, stake, stakes)
		stakes -= stake
		if member.Empire.ID == 0 {
			continue
		}
		if e := s.Empires.Find(member.Empire); e != nil {
			if at := e.fleet(member.Brings.Fleet, ToBattle, m.From); at >= 0 {
				e.land(at)
				b.Attacker, b.Allies = e.Ref(), int64(len(members)-1)
				s.fleetReturns(e, b, r)
			}
		}
	}
	return nil
}

// split takes one member's part out of the battle.
func (b *Battle) split(sent Forces, stake, stakes int64) *Battle {
	part := *b
	part.Sent = sent
	take := func(from, to *int64, num, den int64) {
		*to = min(share(*from, num, max(den, 1)), *from)
		*from -= *to
	}
	for unit := Troops; unit <= Spies; unit++ {
		take(b.AttackerLosses.At(unit), part.AttackerLosses.At(unit), *sent.At(unit), *b.Sent.At(unit))
	}
	b.Sent = b.Sent.Minus(sent)
	for good := Food; good <= Sprockets; good++ {
		take(b.Plunder.At(good), part.Plunder.At(good), stake, stakes)
	}
	part.Planets = b.Planets.portion((share(2*b.Planets.Total(), stake, stakes) + 1) / 2)
	b.Planets = b.Planets.Minus(part.Planets)
	take(&b.Renown, &part.Renown, stake, stakes)
	return &part
}
