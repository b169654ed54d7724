package frontier

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// Presence is the strength of one side's fleets in a system.
type Presence struct {
	Side     SideID
	Strength int64
}

// presences appends the sides with fleets in a system to all, by id.
func (s *State) presences(all []Presence, r *game.Rules, sys *System) []Presence {
	switch len(sys.Fleets) {
	case 0:
		return all
	case 1:
		return append(all, Presence{sys.Fleets[0].Side, s.strengthOf(r, &sys.Fleets[0])})
	}
	fleets, strengths := append(make([]Fleet, 0, usualFleets), sys.Fleets...), make([]int64, 0, usualFleets)
	slices.SortStableFunc(fleets, func(a, b Fleet) int { return cmp.Compare(a.Side, b.Side) })
	for i := range fleets {
		f := &fleets[i]
		strengths = append(strengths, s.strengthOf(r, f))
		if i+1 == len(fleets) || fleets[i+1].Side != f.Side {
			all, strengths = append(all, Presence{f.Side, Together(strengths)}), strengths[:0]
		}
	}
	return all
}

func (s *State) strengthOf(r *game.Rules, f *Fleet) int64 {
	return Strength(r, f.Forces, s.Side(f.Side).Ruler(f.Ruler).Bonus)
}

// lineUp gives each side its strength before luck. The holder, or the natives, come first, and so win a tie.
func lineUp(r *game.Rules, sys *System, present []Presence, natives int64, overreacher SideID) []Party {
	parties := append(make([]Party, 0, 1+len(present)), Party{Side: sys.Holder, Strength: natives})
	for _, p := range present {
		if p.Side == sys.Holder {
			parties[0].Strength += p.Strength
		} else if p.Strength > 0 {
			parties = append(parties, Party{Side: p.Side, Strength: p.Strength})
		}
	}
	parties[0].Strength = game.Boosted(parties[0].Strength, workEffect(r, sys, game.Citadel))
	if overreacher == Nobody || !slices.ContainsFunc(parties, func(p Party) bool { return p.Side == overreacher }) {
		return parties
	}
	for i := range parties {
		if p := &parties[i]; p.Side != overreacher && p.Side != Nobody {
			p.Strength, p.Spurred = game.Boosted(p.Strength, r.Frontier.OverreachBonus), true
		}
	}
	return parties
}

// tryLuck rolls each party's luck, and puts the strongest first.
func tryLuck(r *game.Rules, parties []Party, dice *game.Dice) {
	for i := range parties {
		p := &parties[i]
		p.Luck = dice.Roll(-r.Frontier.LuckPercent, r.Frontier.LuckPercent)
		p.Strength = game.Clamp(game.Boosted(p.Strength, p.Luck))
	}
	slices.SortStableFunc(parties, func(a, b Party) int { return cmp.Compare(b.Strength, a.Strength) })
}

func outcomeOf(sys *System, winner SideID) Outcome {
	switch {
	case sys.Holder == Nobody && winner == Nobody:
		return Repelled
	case sys.Holder == Nobody:
		return Claimed
	case winner == sys.Holder && sys.Besieged():
		return Relieved
	case winner == sys.Holder:
		return Held
	case sys.Besieged():
		return Captured
	}
	return Besieged
}

// fight settles one system. Each has dice of its own, so that orders elsewhere change nobody's luck.
func (n *resolver) fight(sys *System, overreacher SideID) {
	present := n.presences(make([]Presence, 0, usualFleets), n.rules, sys)
	parties := lineUp(n.rules, sys, present, n.Natives(n.rules, sys), overreacher)
	if len(parties) == 1 {
		n.sendHome(sys, func(f Fleet) bool { return f.Side != sys.Holder })
		if sys.Besieged() {
			sys.Besieger = Nobody
			n.report.Battles = append(n.report.Battles, Battle{System: sys.ID, Outcome: Lifted, Holder: sys.Holder, Parties: parties})
		}
		return
	}
	tryLuck(n.rules, parties, game.NewDice(n.seed, uint64(sys.ID)))
	winner, loss := parties[0].Side, n.rules.Frontier.LossPercent
	battle := Battle{System: sys.ID, Outcome: outcomeOf(sys, winner), Holder: sys.Holder, Parties: parties}
	parties[0].Fleets = n.kill(sys, winner, game.Percent(parties[1].Strength, loss), parties[0].Strength)
	for i := 1; i < len(parties); i++ {
		parties[i].Fleets = n.kill(sys, parties[i].Side, loss, 100)
	}
	sys.Besieger = Nobody
	switch battle.Outcome {
	case Besieged:
		sys.Besieger = winner
	case Claimed, Captured:
		sys.Holder, sys.Since = winner, n.Night
		n.seizeWork(sys)
	}
	leaves := func(side SideID) bool { return side != winner && side != sys.Holder }
	for i := range parties {
		parties[i].WentHome = leaves(parties[i].Side)
	}
	n.sendHome(sys, func(f Fleet) bool { return leaves(f.Side) || f.Forces == game.Forces{} })
	n.report.Battles = append(n.report.Battles, battle)
}
