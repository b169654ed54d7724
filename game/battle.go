package game

// BattleOutcome is how a battle ended for the attacker. The values are those of a
// classic result packet.
type BattleOutcome int

// The outcomes.
const (
	Defeat BattleOutcome = iota
	Victory
	NotFought
)

// Battle is all that one side knows of a battle.
type Battle struct {
	Attacker       Ref           `json:"attacker"`
	Defender       Ref           `json:"defender"`
	Outcome        BattleOutcome `json:"outcome"`
	Sent           Forces        `json:"sent"`
	AttackerLosses Forces        `json:"attacker_losses"`
	// Defence is nil when the packet format does not carry it.
	Defence *Defence `json:"defence,omitempty"`
	Plunder Goods    `json:"plunder,omitzero"`
	Planets Planets  `json:"planets,omitzero"` // taken

	// The rest is set only by rules with War.
	Kind   AttackKind `json:"kind,omitempty"`
	Rounds []Round    `json:"rounds,omitempty"`
	Spoils int64      `json:"spoils,omitempty"` // percent of the tactic's full gain
	Renown int64      `json:"renown,omitempty"`
	// Allies counts the other empires of a group armada. A member's report has
	// the whole armada's rounds, and its own share of everything else.
	Allies  int64 `json:"allies,omitempty"`
	Pirates bool  `json:"pirates,omitempty"` // the defender is a band, not an empire
	Bar     Bar   `json:"bar,omitempty"`     // why it was not fought

	// These are set only if plans counted.
	Plan    Plan    `json:"plan,omitempty"`
	Posture Posture `json:"posture,omitempty"`
	Feint   bool    `json:"feint,omitempty"`
}

// Defence is the defender's side of a battle.
type Defence struct {
	Forces  Forces `json:"forces"` // before it
	Losses  Forces `json:"losses"`
	Bonus   int64  `json:"bonus,omitempty"` // percent
	Militia int64  `json:"militia,omitempty"`
}

// AttackStrength is what the forces weigh when they attack.
func (r *Rules) AttackStrength(f Forces) (strength int64) {
	if r.War != nil {
		space, ground := r.Arms(f, true)
		return space + ground
	}
	for i := range r.Wares {
		if n := f.At(r.Wares[i].Item); n != nil {
			strength += times(*n, r.Wares[i].Attack)
		}
	}
	return times(strength, 1+f.Generals/r.GeneralsPerBonus)
}

// DefenceStrength is what the forces weigh when they defend.
func (r *Rules) DefenceStrength(f Forces) (strength int64) {
	if r.War != nil {
		space, ground := r.Arms(f, false)
		return space + ground
	}
	for i := range r.Wares {
		if n := f.At(r.Wares[i].Item); n != nil {
			strength += times(*n, r.Wares[i].Defence)
		}
	}
	return strength
}

// winChance counts the rolls of 1 to 100 that are below the attacker's share
// of all the strength in the battle.
func (r *Rules) winChance(attackers, defenders Forces) int64 {
	attack, defence := r.AttackStrength(attackers), r.DefenceStrength(defenders)
	if attack == 0 {
		return 0
	}
	return 99 - share(defence, 100, attack+defence)
}

// Odds returns the percent chance that the attack wins, going by the empire's
// latest intel on the target. Known is false when it has none.
func (s *State) Odds(e *Empire, a Attack) (chance int64, intel Intel, known bool) {
	intel, known = e.IntelOn(a.Target)
	switch m, inRounds := s.Matchup(e, a); {
	case !known:
	case inRounds:
		chance = m.Odds(a.Plan)
	case s.Rules.War == nil:
		chance = s.Rules.winChance(a.Forces.clamped(), intel.Holdings.Forces)
	}
	return chance, intel, known
}

// Edge is a quick guide to the odds under rules with War: the attack as a
// percentage of the known defence in the deciding round. It is 0 with no intel.
func (s *State) Edge(e *Empire, a Attack) int64 {
	if m, known := s.Matchup(e, a); known {
		return m.Edge(a.Plan)
	}
	return 0
}

func (s *State) attacker(e *Empire, a Attack) side {
	return side{forces: a.Forces.clamped(), bonus: s.Rules.Perks(e)[OnAttack] + s.bonusAgainst(a.Target)}
}

// fightClassic settles a battle and takes the defender's losses from it.
func (s *step) fightClassic(attacker Ref, sent Forces, defender *Empire) *Battle {
	b := &Battle{Attacker: attacker, Defender: defender.Ref(), Sent: sent, Defence: &Defence{Forces: defender.Forces}}
	if s.dice.Chance(s.Rules.winChance(sent, defender.Forces)) {
		b.Outcome = Victory
	}
	miss := s.dice.Roll(1, s.Rules.MaxMissPercent)
	for _, pair := range [...][2]Item{{Troops, Troops}, {Generals, Generals}, {Fighters, Stations}} {
		ours, theirs := *sent.At(pair[0]), *defender.At(pair[1])
		*b.AttackerLosses.At(pair[0]) = min(ours, theirs-percent(theirs, miss))
		*b.Defence.Losses.At(pair[1]) = min(theirs, ours-percent(ours, miss))
	}
	if b.Outcome == Victory {
		s.plunder(b, defender)
	}
	defender.Forces = defender.Forces.Minus(b.Defence.Losses)
	defender.Goods = defender.Goods.Minus(b.Plunder)
	defender.Planets = defender.Planets.Minus(b.Planets)
	return b
}

func (s *step) plunder(b *Battle, defender *Empire) {
	for _, good := range [...]Item{Credits, Food, People} {
		*b.Plunder.At(good) = percent(*defender.At(good), s.Rules.PlunderPercent)
	}
	if b.Attacker.Local() {
		for _, planet := range s.Rules.Planets {
			*b.Planets.At(planet.Kind) = percent(*defender.Planets.At(planet.Kind), planet.Spoils)
		}
	}
}
