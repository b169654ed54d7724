package game

// Attack sends forces against an empire. On this board the battle is fought
// at once; against another board it is an armada, away until its result comes.
type Attack struct {
	Target Ref
	Forces Forces
	Kind   AttackKind
	Plan   Plan
}

// CanSend is the part of the empire's forces that can leave home.
func (e *Empire) CanSend() Forces {
	return Forces{Troops: e.Troops, Generals: e.Generals, Fighters: e.Fighters}
}

// CanSendOn is the part of the empire's forces that can go on a kind of attack.
func (e *Empire) CanSendOn(kind AttackKind) Forces {
	if kind == Bombard {
		return Forces{Fighters: e.Fighters}
	}
	return e.CanSend()
}

// AttacksLeft counts the attacks that the empire may still make today. It is
// for rules with War; the others allow an attack each turn.
func (s *State) AttacksLeft(e *Empire) int64 {
	if s.Rules.War == nil {
		return 0
	}
	return max(s.Rules.War.AttacksPerDay-e.Today.Attacks, 0)
}

// CanAttack returns the Refusal that the attack would meet whatever its forces, or nil.
func (s *State) CanAttack(e *Empire, target Ref, kind AttackKind) error {
	if err := s.canHarm(e, target, harmOf(kind)); err != nil {
		return err
	}
	war := s.Rules.War != nil
	switch {
	case s.Rules.Tactic(kind) == nil && (war || kind != Invade):
		return errNotInRules
	case war && s.AttacksLeft(e) == 0:
		return errNoAttacks
	case target.Local() && e.Used.Attack:
		return refuse("You have already attacked this turn.")
	case !target.Local() && e.Used.Armada:
		return refuse("You have already launched an armada this turn.")
	}
	return nil
}

const errNoAttacks = Refusal("Your fleets must refit. You can attack again tomorrow.")

func (s *State) readyToSail(e *Empire, kind AttackKind, f Forces) error {
	can := e.CanSendOn(kind)
	switch {
	case s.Rules.War != nil && s.AttacksLeft(e) == 0:
		return errNoAttacks
	case kind == Bombard && f.Fighters < 1:
		return refuse("A bombardment needs at least one fighter.")
	case kind != Bombard && f.Troops < 1:
		return refuse("An attack needs at least one troop.")
	case f != f.clamped() || !can.Covers(f):
		return refuse("You can send %s.", s.Rules.Describe(can))
	}
	return nil
}

// launchAttack commits forces to an attack, or refuses and changes nothing. The
// invasion is what they will bring to the battle.
func (s *step) launchAttack(e *Empire, a Attack, armada int64) (*Invasion, error) {
	if err := s.CanAttack(e, a.Target, a.Kind); err != nil {
		return nil, err
	}
	if err := s.readyToSail(e, a.Kind, a.Forces); err != nil {
		return nil, err
	}
	i := &Invasion{Forces: a.Forces, Kind: a.Kind}
	switch {
	case s.Rules.War != nil:
		i.Bonus, i.Score = s.Rules.Perks(e)[OnAttack], s.Rules.Score(e)
		m, _ := s.Matchup(e, a)
		i.Plan = m.settle(a.Plan)
		i.SpoilsBonus = s.Rules.spoilsBonus(e, a.Kind)
		e.Today.Struck = e.Today.Struck || a.Kind != Bombard
		e.Today.Attacks++
		e.Shield = 0
	case a.Target.Local():
		e.Used.Attack = true
	default:
		e.Used.Armada = true
	}
	i.Fleet = e.launch(Fleet{Target: a.Target, Forces: a.Forces, Kind: a.Kind, Armada: armada}, s.now)
	if s.Mixed && !a.Target.Local() {
		e.Used.Fleet = i.Fleet
	}
	return i, nil
}

func (a Attack) apply(s *step, e *Empire) error {
	invasion, err := s.launchAttack(e, a, 0)
	if err != nil {
		return err
	}
	if !a.Target.Local() {
		s.notify(e, Notice{Kind: Report, From: a.Target, Text: "Armada sent against " + a.Target.Name,
			Detail: "It carries " + s.Rules.Describe(a.Forces) + "."})
	}
	return s.send(Message{From: e.Ref(), To: a.Target, Body: invasion})
}
