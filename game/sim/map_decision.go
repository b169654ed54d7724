package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// wars is how many times the days ahead are played for each replay, since a whole board has much luck in it.
const wars = 4

// WeighOrders measures the choice of where to send a day's spare forces: against the weakest system in reach, against
// the richest, or to guard the richest that is held. Unlike Weigh, it plays the whole board and its nights for the five days.
func WeighOrders(seasons int, seed uint64) Verdict {
	cfg := Standard(seasons, seed)
	results := slices.Concat(PlaySeeds(seasons, seed, func(seed uint64) (seen [][]scores) {
		s := newSeason(&cfg, seed)
		s.state.Rules = charted(s.state.Rules, game.Chart{Seed: seed, Sides: len(s.seats)})
		s.war = frontier.New(s.state.Rules)
		for day := range s.state.Rules.Season.Days - daysAhead {
			s.takeCalls(s.beginDay(day))
			if all := s.weighOrders(day, int(day)%len(s.seats)); all != nil {
				seen = append(seen, all)
			}
			s.playNight()
		}
		return seen
	})...)
	v := Verdict{Name: "where to send forces", Realms: len(results)}
	if len(results) > 0 {
		v.judge(results)
	}
	return v
}

// weighOrders returns nil unless the seat has forces to spare, and three different places to send them.
func (s *season) weighOrders(day int64, at int) []scores {
	r, e, war := s.state.Rules, s.seats[at].Empire, s.war
	side := frontier.SideID(e.ID)
	forces := frontier.Muster(r, e.Forces, war.Room(r, side, e))
	systems := destinations(r, war.Look(r, side, []*game.Empire{e}), e, forces)
	if r.AttackStrength(forces) == 0 || systems == nil {
		return nil
	}
	all := make([]scores, len(systems))
	for i, system := range systems {
		for n := range uint64(replays * wars) {
			twin := s.fork(s.seed*10_000 + uint64(day)*replays*wars + n)
			own := twin.seats[at].Empire
			if twin.war.Do(r, side, own, frontier.Send{System: system, Forces: forces}) != nil {
				return nil
			}
			for later := range int64(daysAhead) {
				if later > 0 {
					twin.reseed(twin.seed + uint64(later)<<32)
					twin.takeCalls(twin.beginDay(day + later))
				}
				twin.playNight()
			}
			all[i][n%replays] += 100 * float64(r.Score(own)) / float64(max(r.Score(e), 1)*wars)
		}
	}
	return all
}

func destinations(r *game.Rules, m *frontier.View, e *game.Empire, forces game.Forces) []int {
	var weakest, richest, held *frontier.Seen
	against := func(seen *frontier.Seen) int64 { return m.Forecast(r, seen, e, forces).Against }
	richer := func(seen, than *frontier.Seen) bool {
		return than == nil || frontier.Pay(r, &seen.System) > frontier.Pay(r, &than.System)
	}
	for i := range m.Systems {
		switch seen := &m.Systems[i]; {
		case seen.Holder == m.Side:
			if richer(seen, held) {
				held = seen
			}
		case seen.InReach:
			if richer(seen, richest) {
				richest = seen
			}
			if weakest == nil || against(seen) < against(weakest) {
				weakest = seen
			}
		}
	}
	if held == nil || weakest == richest {
		return nil
	}
	return []int{weakest.ID, richest.ID, held.ID}
}

// fork copies a season whose seats are all taken, so that the copy can play on with dice of its own.
func (s *season) fork(seed uint64) *season {
	twin := &season{state: *fork(&s.seats[0].Player).State, seed: seed, war: s.war.Clone()}
	for _, st := range s.seats {
		twin.seats = append(twin.seats, &seat{name: st.name, called: st.called,
			Player: bot.Player{Character: st.Character, State: &twin.state, Empire: twin.state.Empires.Find(st.Empire.Ref()), Now: st.Now}})
	}
	twin.reseed(seed)
	return twin
}

func (s *season) reseed(seed uint64) {
	s.dice = game.NewDice(seed, 0)
	for i, st := range s.seats {
		st.Dice = game.NewDice(seed, uint64(1+i))
	}
}
