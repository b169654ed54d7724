package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Cost is what the forces would cost in the shop. Limits are counted in it.
func Cost(r *game.Rules, f game.Forces) int64 { return r.Value(game.Goods{}, f) }

// Strength is what a ruler's forces weigh on the map, attacking or defending.
func Strength(r *game.Rules, f game.Forces, bonus int64) int64 {
	return game.Clamp(game.Boosted(r.AttackStrength(f), bonus))
}

// Bonus is the percentage that the empire adds to its strength on the map.
func Bonus(r *game.Rules, e *game.Empire) int64 { return game.Believable(r.Perks(e)[game.OnAttack]) }

// TroopStrength is the strength of as many troops as the credits would buy.
func TroopStrength(r *game.Rules, credits int64) int64 {
	troop, _ := r.Ware(game.Troops)
	return game.Clamp(game.Share(credits, troop.Attack, max(troop.Price, 1)))
}

// usualFleets is room for the fleets in most systems, so that they can be sorted on the stack.
const usualFleets = 8

// Together is the strength of one side's fleets in a battle: the largest counts in full, the second a half, and so on.
func Together(fleets []int64) (strength int64) {
	if len(fleets) == 1 {
		return game.Clamp(fleets[0])
	}
	sorted := append(make([]int64, 0, usualFleets), fleets...)
	slices.Sort(sorted)
	for i, fleet := range sorted {
		strength = game.Clamp(strength + fleet/int64(len(sorted)-i))
	}
	return strength
}

// Limit is what the forces of one of the side's rulers may cost, at that score of the realm.
func (s *State) Limit(r *game.Rules, side SideID, score int64) int64 {
	return limit(r, score, s.Holds(side, game.Shipyards))
}

func limit(r *game.Rules, score int64, shipyards bool) int64 {
	credits := game.Times(score, r.Frontier.LimitPerPoint)
	if shipyards {
		credits = game.Boosted(credits, r.Frontier.ShipyardBonus)
	}
	return game.Clamp(credits)
}

// Natives is the strength with which a system defends itself tonight.
func (s *State) Natives(r *game.Rules, sys *System) int64 {
	strength := TroopStrength(r, game.Percent(limit(r, s.Middling, false), r.Frontier.Rings[sys.Ring].Natives))
	if sys.Holder != Nobody {
		return game.Percent(strength, r.Frontier.HeldNatives)
	}
	return strength
}

// Pay is the crowns that a system pays its holder each night.
func Pay(r *game.Rules, sys *System) int64 {
	return r.Frontier.Rings[sys.Ring].Crowns + workEffect(r, sys, game.Beacon)
}

// workEffect is the effect of that kind of work, or 0 unless a finished one stands in the system.
func workEffect(r *game.Rules, sys *System, kind game.WorkKind) int64 {
	if !sys.Has(kind) {
		return 0
	}
	work, _ := r.Frontier.Work(kind)
	return work.Effect
}

// WorkCost is the price of a great work begun tonight.
func (s *State) WorkCost(r *game.Rules) int64 {
	percent := r.Frontier.LoneWorkCost
	if InLeague(r) {
		percent = r.Frontier.LeagueWorkCost
	}
	return max(game.Percent(limit(r, s.Middling, false), percent), 1)
}

// Reaches reports whether the side may send forces to a system of its sector: one on the rim, one that it holds
// or besieges, or one that is a lane from a system that it holds, or two from a gate that it holds.
func (s *State) Reaches(side SideID, sys *System) bool {
	if sys.Ring == Rim || sys.Holder == side || sys.Besieger == side {
		return true
	}
	for _, id := range sys.Lanes {
		near := s.System(id)
		if near.Holder == side {
			return true
		}
		for _, id := range near.Lanes {
			if far := s.System(id); far.Holder == side && far.Feature == game.Gate {
				return true
			}
		}
	}
	return false
}

// Boons lists what the side's systems give each of its rulers.
func (s *State) Boons(r *game.Rules, side SideID) (boons []game.Boon) {
	for _, feature := range r.Frontier.Features {
		if len(feature.Boons) > 0 && s.Holds(side, feature.Kind) {
			boons = append(boons, feature.Boons...)
		}
	}
	return boons
}

// scaled returns num/den of each unit, rounded down.
func scaled(f game.Forces, num, den int64) game.Forces {
	part := func(n int64) int64 { return min(game.Share(n, num, max(den, 1)), n) }
	return game.Forces{Troops: part(f.Troops), Generals: part(f.Generals), Fighters: part(f.Fighters)}
}
