package game

import "galacticdynasty/gd/game/text"

// CanFight returns the Refusal that an attack or a mission would meet whoever its target, or nil.
func (s *State) CanFight(e *Empire) error {
	if left := s.Rules.ProtectionLeft(e); left > 0 {
		return Refusal("You are under protection for " + text.Count(left, "more turn", "more turns") + ".")
	}
	if s.Rules.War == nil && e.TurnsLeft == 0 {
		return Refusal("You have no turns left today.")
	}
	return nil
}

// CanPayAgents is the largest team of spies that the empire has at home and can pay for.
func (s *State) CanPayAgents(e *Empire) int64 {
	return mostAffordable(e.Spies, e.Credits, s.Rules.MissionCost)
}

// Takes reports whether a unit can go on this kind of attack.
func (kind AttackKind) Takes(unit Item) bool {
	var e Empire
	*e.At(unit) = 1
	return e.CanSendOn(kind) != Forces{}
}

// WithTreaty returns a copy of the empire as it would be with a treaty in force.
func (e *Empire) WithTreaty(kind TreatyKind, with Ref) *Empire {
	signed := e.Clone()
	if at := signed.treaty(with); at >= 0 {
		signed.dropTreaty(at)
	}
	signed.Treaties = append(signed.Treaties, Treaty{With: with, Kind: kind, Stage: InForce})
	return signed
}
