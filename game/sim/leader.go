package sim

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// LeaderResult is the percentages of days, once protection is over, on which the morning's leader had each thing.
type LeaderResult struct {
	HasMove float64 `json:"has_move"`
	HasFear float64 `json:"has_fear"`
}

const runawayDay = 8

// watchLeaders looks at each morning's leader. With runaway, the caller's realm is tripled early on.
func (cfg *Config) watchLeaders(runaway bool) LeaderResult {
	type morning struct{ move, fear bool }
	mornings := slices.Concat(PlaySeeds(cfg.Seasons, cfg.Seed, func(seed uint64) (mornings []morning) {
		cfg.table().playWith(seed, func(s *season) {
			s.addCaller(&Plan{Plan: cfg.strategyOf(seed).Plan})
			s.atDawn = func() {
				r, all := s.state.Rules, s.state.Empires.All()
				if len(all) == 0 || slices.ContainsFunc(all, r.Protected) {
					return
				}
				leader := slices.MaxFunc(all, func(a, b *game.Empire) int { return cmp.Compare(r.Score(a), r.Score(b)) })
				mornings = append(mornings, morning{s.hasMove(leader), s.hasFear(leader)})
				if caller := s.seats[len(s.seats)-1].Empire; runaway && s.state.SeasonDay() == runawayDay {
					caller.Credits += 2 * r.RealmScore(caller) * r.PointsPerScore * r.CreditsPerPoint
				}
			}
		})
		return mornings
	})...)
	return LeaderResult{share(mornings, func(m morning) bool { return m.move }), share(mornings, func(m morning) bool { return m.fear })}
}

// hasMove reports whether a rival offers the empire a quarter of full spoils, or it can beat some pirates with what
// it has or can buy, or it has the room to take a system.
func (s *season) hasMove(e *game.Empire) bool {
	const worthwhile, safeOdds = 25, 80
	for _, other := range s.state.Empires.All() {
		rival := s.state.Rules.Standing(other)
		if other != e && !e.Bound(rival.Ref) && max(s.state.Spoils(e, rival, game.Raid), s.state.MissionSpoils(e, rival)) >= worthwhile {
			return true
		}
	}
	armed := s.armed(e)
	for band := range s.state.Board.Pirates {
		if s.state.HuntOdds(&armed, game.Hunt{Band: band, Forces: armed.CanSend()}) >= safeOdds {
			return true
		}
	}
	return s.couldTake(e, func(holder frontier.SideID) bool { return holder != frontier.SideID(e.ID) })
}

// hasFear reports whether a rival could beat the empire with what it has or can buy, rob it, or take one of its systems.
func (s *season) hasFear(e *game.Empire) bool {
	const even, fairOdds = 100, 30
	r := s.state.Rules
	if s.war != nil && slices.ContainsFunc(s.war.Systems, func(sys frontier.System) bool {
		return sys.Holder == frontier.SideID(e.ID) && sys.Besieged()
	}) {
		return true
	}
	truth := game.Intel{Of: e.Ref(), Source: game.FromSpy, Holdings: e.Holdings, Bonus: r.Perks(e)[game.OnDefence],
		Militia: r.War.MilitiaOf(e), Guard: r.Guard(e), Posture: s.state.PostureOf(e)}
	return slices.ContainsFunc(s.state.Empires.All(), func(other *game.Empire) bool {
		if other == e {
			return false
		}
		rival := s.armed(other)
		rival.Intel = []game.Intel{truth}
		edge := func(kind game.AttackKind) int64 {
			return s.state.Edge(&rival, game.Attack{Target: e.Ref(), Kind: kind, Forces: rival.CanSend()})
		}
		odds, _ := s.state.SpyOdds(&rival, game.Spy{Target: e.Ref(), Mission: game.Theft, Agents: rival.Spies})
		return !e.Bound(rival.Ref()) && (max(edge(game.Raid), edge(game.Invade)) >= even || odds >= fairOdds) ||
			s.couldTake(other, func(holder frontier.SideID) bool { return holder == frontier.SideID(e.ID) })
	})
}

// armed is a copy of the empire that has spent all it can raise on fighters.
func (s *season) armed(e *game.Empire) game.Empire {
	armed := *e
	armed.Fighters += (e.Credits + s.state.CanWithdraw(e)) / s.state.Rules.UsualPrice(game.Fighters)
	return armed
}

// couldTake reports whether the empire's room on the map gives it better than even odds in a system of such a holder.
func (s *season) couldTake(e *game.Empire, held func(frontier.SideID) bool) bool {
	if s.war == nil {
		return false
	}
	r, side := s.state.Rules, frontier.SideID(e.ID)
	fighter, _ := r.Ware(game.Fighters)
	view, fleet := s.war.Look(r, side, nil), game.Forces{Fighters: s.war.Room(r, side, e) / fighter.Price}
	return slices.ContainsFunc(view.Systems, func(seen frontier.Seen) bool {
		return seen.InReach && held(seen.Holder) && view.Forecast(r, &seen, e, fleet).Chance > 50
	})
}
