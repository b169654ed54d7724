package bot

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// goodEdge is the attack, as a percentage of the defence, at which a battle is worth its risk.
const goodEdge = 112

// worthwhile is the least percentage of full spoils for which it moves.
const worthwhile = 40

// buyForces brings its forces up to strength, with at most half its credits while land is cheap.
func (p *Player) buyForces() {
	s, e := p.State, p.Empire
	if s.Rules.ProtectionLeft(e) > 0 {
		return
	}
	budget := e.Credits
	if p.landComesFirst() {
		budget /= 2
	}
	var short game.Forces
	for i := range s.Rules.Wares {
		w := &s.Rules.Wares[i]
		*short.At(w.Item) = max(p.wantedAtHome(w)-*e.At(w.Item), 0)
	}
	cost := max(s.Rules.Value(game.Goods{}, short), budget, 1)
	for unit := game.Troops; unit <= game.Spies; unit++ {
		p.buy(unit, *short.At(unit)*budget/cost)
	}
}

// wantedAtHome is how many of a unit its home army should have.
func (p *Player) wantedAtHome(w *game.Ware) int64 {
	planets := p.Empire.Planets.Total()
	if w.Item == game.Spies {
		return planets * p.Spies / 100
	}
	return planets * p.ArmyBudget * *p.ArmyMix.At(w.Item) / 100 / w.Price
}

// targets lists the rivals worth moving against, richest pickings first.
func (p *Player) targets(spoils func(game.Standing) int64) []game.Standing {
	rivals, pickings := p.rivals(), map[int64]int64{}
	rivals = slices.DeleteFunc(rivals, func(rival game.Standing) bool {
		pct := spoils(rival)
		pickings[rival.ID] = pct * rival.Score * p.appetite(rival.Ref) / 100
		if p.promised(rival.Ref) {
			pickings[rival.ID] *= 2
		}
		return pct < worthwhile || p.appetite(rival.Ref) == 0 || rival.Protected || p.Empire.Bound(rival.Ref)
	})
	slices.SortStableFunc(rivals, func(a, b game.Standing) int { return cmp.Compare(pickings[b.ID], pickings[a.ID]) })
	return rivals
}

// scout makes sure of a report from the last day or so, and says whether there is one.
func (p *Player) scout(target game.Ref) bool {
	const freshHours = 30
	e := p.Empire
	fresh := func() bool {
		intel, known := e.IntelOn(target)
		return known && p.Now.Sub(intel.When).Hours() < freshHours
	}
	if !fresh() && e.Spies > 0 && p.State.MissionsLeft(e, game.Look) > 0 {
		p.Do(game.Spy{Target: target, Agents: min(e.Spies, 1+e.Planets.Total()/30)})
	}
	return fresh()
}

func (p *Player) fight() {
	s, e := p.State, p.Empire
	p.huntPirates()
	if !p.Warlike || s.Rules.Protected(e) {
		return
	}
	for _, target := range p.targets(func(rival game.Standing) int64 { return s.Spoils(e, rival, p.Attack) }) {
		if s.AttacksLeft(e) == 0 {
			return
		}
		// A second win today earns less than it would take off tomorrow's spoils.
		if e.Today.Struck && !s.Finale() {
			return
		}
		if s.CanAttack(e, target.Ref, p.Attack) != nil || !p.scout(target.Ref) ||
			s.Spoils(e, target, p.Attack) < worthwhile && !e.Today.Struck {
			continue
		}
		attack := func(kind game.AttackKind) game.Attack {
			return p.planned(game.Attack{Target: target.Ref, Kind: kind, Forces: e.CanSendOn(kind)})
		}
		const withinReach = 90
		edge := s.Edge(e, attack(p.Attack))
		if edge >= withinReach && p.holdsFire(target) {
			continue
		}
		if edge >= withinReach && edge < goodEdge && s.AttacksLeft(e) > 1 && s.Edge(e, attack(game.Bombard)) >= goodEdge {
			p.Do(attack(game.Bombard))
		}
		if s.Edge(e, attack(p.Attack)) >= goodEdge {
			p.Do(attack(p.Attack))
		}
	}
}

// huntPirates goes after the richest band that it can beat for less than the prize.
func (p *Player) huntPirates() {
	const lossPerStrength = 1 // credits, on the cautious side
	s, e := p.State, p.Empire
	best, richest := game.Hunt{}, int64(0)
	for n, band := range s.Board.Pirates {
		hunt := game.Hunt{Band: n, Forces: e.CanSend()}
		profit := s.Rules.Value(s.Prize(band), game.Forces{}) - lossPerStrength*s.Rules.DefenceStrength(band.Forces)/2
		if profit > richest && s.HuntEdge(e, hunt) >= goodEdge {
			best, richest = hunt, profit
		}
	}
	if richest > 0 {
		p.Do(best)
	}
}

func (p *Player) runMissions() {
	const goodOdds = 30
	s, e := p.State, p.Empire
	if !p.Covert || s.Rules.Protected(e) {
		return
	}
	for _, target := range p.targets(func(rival game.Standing) int64 { return s.MissionSpoils(e, rival) }) {
		if s.MissionsLeft(e, game.Theft) == 0 || e.Today.Missions > 0 && !s.Finale() {
			return
		}
		if s.CanSpy(e, target.Ref, game.Theft) != nil || !p.scout(target.Ref) {
			continue
		}
		intel, _ := e.IntelOn(target.Ref)
		mission := game.Spy{Target: target.Ref, Mission: p.chooseMission(intel), Agents: min(e.Spies, e.Credits/s.Rules.SpyFee)}
		if odds, _ := s.SpyOdds(e, mission); odds >= goodOdds && mission.Agents > 0 {
			p.Do(mission)
		}
	}
}

// chooseMission hurts a near-winner, and otherwise takes what is worth more.
func (p *Player) chooseMission(target game.Intel) game.Mission {
	r, h := p.State.Rules, target.Holdings
	scienceWorth := h.Planets.Research * r.Operation(game.StealScience).Effect * r.Research.SpentWorth
	switch {
	case p.State.IsNearWinner(target.Of) && h.Approval < r.Economy.UsualApproval:
		return game.Incite
	case p.State.IsNearWinner(target.Of) && p.Dice.Chance(30):
		return game.Sabotage
	case scienceWorth > h.Planets.Total()*r.Operation(game.Theft).Effect:
		return game.StealScience
	}
	return game.Theft
}
