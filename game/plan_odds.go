package game

// Matchup is a battle as the attacker can foresee it, from its own forces and what it knows of the foe's.
type Matchup struct {
	rules              *Rules
	tactic             *Tactic
	attacker, defender side
}

// Matchup returns the attack as the empire's latest intel has it. Known is false if there is none.
func (s *State) Matchup(e *Empire, a Attack) (m Matchup, known bool) {
	intel, known := e.IntelOn(a.Target)
	t := s.Rules.Tactic(a.Kind)
	return Matchup{s.Rules, t, s.attacker(e, a), intel.side()}, known && t != nil
}

// HuntMatchup is Matchup for a hunt. Known is false if there is no such band.
func (s *State) HuntMatchup(e *Empire, a Hunt) (m Matchup, known bool) {
	t := s.Rules.Tactic(Raid)
	if t == nil || s.Rules.Pirates == nil || a.Band < 0 || a.Band >= len(s.Board.Pirates) {
		return m, false
	}
	hunters := side{forces: a.Forces.clamped(), bonus: s.Rules.Perks(e)[OnAttack]}
	return Matchup{s.Rules, t, hunters, side{forces: s.Board.Pirates[a.Band].Forces, posture: s.BandPosture(a.Band)}}, true
}

// Posture is the one that the foe is believed to hold.
func (m Matchup) Posture() Posture { return m.defender.posture }

// Against supposes another posture.
func (m Matchup) Against(p Posture) Matchup {
	m.defender.posture = p
	return m
}

// Odds is the percent chance that the plan wins.
func (m Matchup) Odds(plan Plan) int64 {
	attacker, defender := m.sides(plan)
	return m.rules.simulatedOdds(m.tactic, attacker, defender)
}

// Edge is the attack as a percentage of the defence in the deciding round, luck aside.
func (m Matchup) Edge(plan Plan) int64 {
	if m.rules.Postures != nil && plan.known() == NoPlan && m.Posture().known() != NoPosture {
		_, edge := m.bestPlan()
		return edge
	}
	attacker, defender := m.sides(plan)
	return m.rules.edge(m.tactic, attacker, defender)
}

func (m Matchup) sides(plan Plan) (attacker, defender side) {
	return m.rules.meet(m.settle(plan), m.attacker, m.defender)
}

// settle returns the plan, or the marshal's choice if none was given.
func (m Matchup) settle(plan Plan) Plan {
	switch {
	case m.rules.Postures == nil:
		return NoPlan
	case plan.known() != NoPlan:
		return plan
	}
	return m.BestPlan()
}

// BestPlan is the marshal's choice: the strongest plan against the posture believed, or against all alike if none is.
func (m Matchup) BestPlan() Plan {
	best, _ := m.bestPlan()
	return best
}

// bestPlan also returns the plan's edge, summed over the postures tried.
func (m Matchup) bestPlan() (best Plan, most int64) {
	best, most = Storm, -1
	for _, plan := range AllPlans {
		var edge int64
		for _, posture := range AllPostures {
			if m.Posture() == posture || m.Posture() == NoPosture {
				edge += m.Against(posture).Edge(plan)
			}
		}
		if edge > most {
			best, most = plan, edge
		}
	}
	return best, most
}
