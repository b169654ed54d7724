// Package search hunts for a plan that beats the computers.
//
// The package is the program's own and may change.
package search

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/sim"
)

// Config says what to search.
type Config struct {
	sim.Table
	// The best plan's record is from Seasons seeds, starting at Seed. The search itself plays none of those.
	Seasons int
	Seed    uint64
	// Done is asked between batches, with the number of seasons played so far.
	Done func(played int) bool
}

// Report is the best plan found, and how it fares.
type Report struct {
	Searched int    `json:"searched"` // seasons
	Seasons  int    `json:"seasons"`
	Seed     uint64 `json:"seed"`
	League   bool   `json:"league"`

	Plan   sim.Plan   `json:"plan"`
	Words  []string   `json:"words"` // the plan, in sentences
	Record sim.Record `json:"record"`
}

type searcher struct {
	Config
	dice   *game.Dice
	played int
	seed   uint64 // the next to play
}

// Run searches until it is done. Each round tries many leaps, climbs from the best, and races the result against the
// best so far. Every other round leaps from that best plan; the rest start afresh, from each computer's in turn.
func Run(cfg Config) Report {
	const firstEffort, mostEffort = 1, 4
	s := &searcher{Config: cfg, dice: game.NewDice(cfg.Seed, 0), seed: cfg.Seed + uint64(cfg.Seasons)}
	var starts []sim.Plan
	for _, c := range cfg.Computers {
		starts = append(starts, sim.Plan{Plan: c.Plan})
	}
	best := s.race(starts, 12)
	for round, effort := 0, firstEffort; !s.done(); round, effort = round+1, min(effort+1, mostEffort) {
		from := best
		if round%2 == 1 {
			from = starts[round/2%len(starts)]
		}
		leap := s.race(s.leaps(from, 40*effort), 2)
		best = s.race([]sim.Plan{best, leap, s.climb(leap, 4+3*effort, 32*effort)}, 60*effort)
	}
	return Report{Searched: s.played, Seasons: cfg.Seasons, Seed: cfg.Seed, League: cfg.League,
		Plan: best, Words: Describe(cfg.Rules, &best), Record: cfg.Record(&best, cfg.Seasons, cfg.Seed)}
}

func (s *searcher) done() bool { return s.Done(s.played) }

// leaps returns the plan, and so many variations of it.
func (s *searcher) leaps(from sim.Plan, count int) []sim.Plan {
	plans := []sim.Plan{from}
	for range count {
		plans = append(plans, vary(s.Rules, from, s.dice))
	}
	return plans
}

// play returns the leads of so many seasons. The function gives each its plan and its seed, counted from the next fresh one.
func (s *searcher) play(count, seeds int, season func(n int) (*sim.Plan, int)) []float64 {
	leads := sim.PlaySeeds(count, 0, func(n uint64) float64 {
		plan, seed := season(int(n))
		return s.Play(plan, s.seed+uint64(seed)).Lead()
	})
	s.played, s.seed = s.played+count, s.seed+uint64(seeds)
	return leads
}

// race plays every plan on the same seeds, drops the worse half, and plays the rest longer, until one is left.
func (s *searcher) race(plans []sim.Plan, seeds int) sim.Plan {
	type runner struct {
		plan  *sim.Plan
		total float64
	}
	field := make([]runner, len(plans))
	for i := range plans {
		field[i].plan = &plans[i]
	}
	for ; len(field) > 1 && !s.done(); seeds *= 2 {
		for n, lead := range s.play(len(field)*seeds, seeds, func(n int) (*sim.Plan, int) { return field[n/seeds].plan, n % seeds }) {
			field[n/seeds].total += lead
		}
		slices.SortStableFunc(field, func(a, b runner) int { return cmp.Compare(b.total, a.total) })
		field = field[:(len(field)+1)/2]
	}
	return *field[0].plan
}

func (s *searcher) climb(from sim.Plan, steps, pairsAStep int) sim.Plan {
	c := NewClimber(s.Rules, from, s.dice)
	for step := 0; step < steps && !s.done(); step++ {
		pairs := make([]Pair, pairsAStep)
		for i := range pairs {
			pairs[i] = c.Pair()
		}
		leads := s.play(2*len(pairs), len(pairs), func(n int) (*sim.Plan, int) { return &pairs[n/2].Plans[n%2], n / 2 })
		for i := range pairs {
			pairs[i].Difference = leads[2*i] - leads[2*i+1]
		}
		c.Learn(pairs)
	}
	return c.Plan()
}
