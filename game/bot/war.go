package bot

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// buyForces brings its forces up to strength, with at most half its credits while land is cheap.
func (p *Player) buyForces() {
	s, e := p.State, p.Empire
	if s.Rules.ProtectionLeft(e) > 0 {
		return
	}
	budget := e.Credits
	if p.valueLand().first {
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
	mix := &p.ArmyMix
	shares := max(mix.Troops+mix.Generals+mix.Fighters+mix.Stations, 1)
	return planets * p.stage().ArmyBudget * *mix.At(w.Item) / shares / w.Price
}

// targets lists the rivals worth moving against, richest pickings first.
func (p *Player) targets(spoils func(game.Standing) int64) []game.Standing {
	rivals, pickings := p.rivalStandings(), map[int64]int64{}
	rivals = slices.DeleteFunc(rivals, func(rival game.Standing) bool {
		pct := spoils(rival)
		pickings[rival.ID] = pct * rival.Score * p.appetite(rival.Ref) / 100
		if p.promised(rival.Ref) {
			pickings[rival.ID] *= 2
		}
		return pct < p.Worthwhile || p.appetite(rival.Ref) == 0 || rival.Protected || p.Empire.Bound(rival.Ref)
	})
	slices.SortStableFunc(rivals, func(a, b game.Standing) int { return cmp.Compare(pickings[b.ID], pickings[a.ID]) })
	return rivals
}

// scout tries for a report from the last day or so, and says whether it has one that is still worth going by.
func (p *Player) scout(target game.Ref) bool {
	const freshHours, usableHours = 30, 78
	e := p.Empire
	within := func(hours float64) bool {
		intel, known := e.IntelOn(target)
		return known && p.Now.Sub(intel.When).Hours() < hours
	}
	if agents := min(p.State.CanPayAgents(e), 1+e.Planets.Total()/6); !within(freshHours) && agents > 0 {
		p.Do(game.Spy{Target: target, Agents: agents})
	}
	return within(usableHours)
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
		if e.Today.Struck && !s.Finale() && !p.Relentless {
			return
		}
		if s.CanAttack(e, target.Ref, p.Attack) != nil || !p.scout(target.Ref) ||
			s.Spoils(e, target, p.Attack) < p.Worthwhile && !e.Today.Struck || p.deterredBy(target.Ref) {
			continue
		}
		attack := func(kind game.AttackKind) game.Attack {
			return p.planned(game.Attack{Target: target.Ref, Kind: kind, Forces: e.CanSendOn(kind)})
		}
		const withinReach = 90
		blow := attack(p.Attack)
		edge := s.Edge(e, blow)
		if edge >= withinReach && p.holdsFire(target) {
			continue
		}
		if edge >= withinReach && edge < p.GoodEdge && s.AttacksLeft(e) > 1 {
			if barrage := attack(game.Bombard); s.Edge(e, barrage) >= p.GoodEdge {
				p.Do(barrage)
				blow = attack(p.Attack)
				edge = s.Edge(e, blow)
			}
		}
		if edge >= p.GoodEdge {
			p.Do(blow)
		}
	}
}

// deterredBy reports whether a rival could answer in kind, so that a feud would cost both more than either took.
// It is not put off by one who has struck first, or who is about to win, or when the season is nearly over.
func (p *Player) deterredBy(rival game.Ref) bool {
	const match = 70 // percent of its own strength in the arm that decides its attacks
	s, e := p.State, p.Empire
	struckFirst := slices.ContainsFunc(e.Grudges, func(f game.Feud) bool {
		return f.Harm != game.Subverted && f.With.Is(rival) && int64(s.Board.Day-f.Day) <= s.Rules.Fairness.GrudgeDays
	})
	if struckFirst || s.IsNearWinner(rival) || s.Finale() || p.promised(rival) {
		return false
	}
	arm := func(f game.Forces) int64 {
		space, ground := s.Rules.Arms(game.Forces{Troops: f.Troops, Generals: f.Generals, Fighters: f.Fighters}, true)
		if p.Attack == game.Invade {
			return ground
		}
		return space
	}
	intel, _ := e.IntelOn(rival)
	return arm(intel.Holdings.Forces) >= game.Percent(arm(e.Forces), match)
}

// huntPirates goes after the richest band that it can beat for less than the prize.
func (p *Player) huntPirates() {
	const lossPerStrength = 1 // credits, on the cautious side
	s, e := p.State, p.Empire
	profits := make([]int64, len(s.Board.Pirates))
	for n, band := range s.Board.Pirates {
		profits[n] = s.Rules.Value(s.Prize(band), game.Forces{}) - lossPerStrength*s.Rules.DefenceStrength(band.Forces)/2
	}
	for len(profits) > 0 && slices.Max(profits) > 0 {
		hunt := game.Hunt{Band: slices.Index(profits, slices.Max(profits)), Forces: e.CanSend()}
		if s.HuntEdge(e, hunt) >= p.GoodEdge {
			p.Do(hunt)
			return
		}
		profits[hunt.Band] = 0
	}
}

func (p *Player) runMissions() {
	s, e := p.State, p.Empire
	if !p.Covert || s.Rules.Protected(e) {
		return
	}
	for s.MissionsLeft(e, game.Theft) > 0 {
		later := e.Today.Missions > 0 || e.Today.Struck && s.Rules.Fairness.OneBlow
		if later && !s.Finale() && !p.Relentless {
			return
		}
		if mission, found := p.bestMission(); !found || !p.Do(mission) {
			return
		}
	}
}

// bestMission weighs the pickings against the odds.
func (p *Player) bestMission() (best game.Spy, found bool) {
	const goodOdds = 30
	s, e := p.State, p.Empire
	var most int64
	for _, target := range p.targets(func(rival game.Standing) int64 { return s.MissionSpoils(e, rival) }) {
		pickings := s.MissionSpoils(e, target) * target.Score
		if 100*pickings <= most || s.CanSpy(e, target.Ref, game.Theft) != nil || !p.scout(target.Ref) {
			continue
		}
		intel, _ := e.IntelOn(target.Ref)
		mission := game.Spy{Target: target.Ref, Mission: p.chooseMission(intel), Agents: s.CanPayAgents(e)}
		if odds, _ := s.SpyOdds(e, mission); odds >= goodOdds && odds*pickings > most {
			best, most = mission, odds*pickings
		}
	}
	best.Agents = s.CanPayAgents(e) // scouting may have cost it some
	return best, most > 0 && best.Agents > 0
}

// chooseMission hurts a near-winner, and otherwise takes what is worth more.
func (p *Player) chooseMission(target game.Intel) game.Mission {
	r, h := p.State.Rules, target.Holdings
	scienceWorth := h.Planets.Research * r.Operation(game.StealScience).Effect * r.Research.SpentWorth
	switch {
	case p.Mission != game.Look:
		return p.Mission
	case p.State.IsNearWinner(target.Of) && h.Approval < r.Economy.UsualApproval:
		return game.Incite
	case p.State.IsNearWinner(target.Of) && p.Dice.Chance(30):
		return game.Sabotage
	case scienceWorth > h.Planets.Total()*r.Operation(game.Theft).Effect:
		return game.StealScience
	}
	return game.Theft
}
