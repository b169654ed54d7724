package sim

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// SkillReport is how callers of many kinds fare against a lone board's computers.
type SkillReport struct {
	Seasons int    `json:"seasons"`
	Days    int64  `json:"days"`
	Seed    uint64 `json:"seed"`

	Kinds    []KindResult  `json:"kinds"`
	Advisor  AdvisorResult `json:"advisor"`
	Neglects []NamedRecord `json:"neglects"`
	OpenHome Record        `json:"open_home"` // it buys forces only for the map
	Absentee Record        `json:"absentee"`
	Fiddles  []NamedGain   `json:"fiddles"`
	Leader   LeaderResult  `json:"leader"`
	Runaway  LeaderResult  `json:"runaway"` // a leader whose realm is tripled on day 8
}

// KindResult is one strategy in a caller's hands: at the usual table, and at tables of six of one other strategy.
type KindResult struct {
	NamedRecord
	Prey NamedRecord `json:"prey"` // the one that it counters
	Foe  NamedRecord `json:"foe"`  // the one that counters it
}

// NamedRecord is a Record, and what it is of.
type NamedRecord struct {
	Name string `json:"name"`
	Record
}

// NamedGain is what a trick adds to the score of the same plan without it, in percent.
type NamedGain struct {
	Name string `json:"name"`
	Gain
}

// AdvisorResult is how the advisor's follower fares at each difficulty.
type AdvisorResult struct {
	Easy   Record `json:"easy"`
	Normal Record `json:"normal"`
	Hard   Record `json:"hard"`
	Mute   Record `json:"mute"` // at normal, leaving dilemmas and letters unanswered
}

// counters gives each strategy one that it counters, and one that counters it. docs/balance.md says why.
var counters = map[string]struct{ prey, foe string }{
	"builder":   {"raider", "conqueror"},
	"raider":    {"trader", "builder"},
	"conqueror": {"scientist", "spy"},
	"scientist": {"spy", "conqueror"},
	"spy":       {"trader", "scientist"},
	"trader":    {"scientist", "conqueror"},
}

// RunSkill plays the seasons on every core. The report depends only on the config.
func RunSkill(cfg Config) SkillReport {
	r := SkillReport{Seasons: cfg.Seasons, Days: cfg.Rules.Season.Days, Seed: cfg.Seed}
	table, plain := cfg.table(), map[string][]Finish{}
	for _, c := range cfg.Strategies {
		plan := &Plan{Plan: c.Plan}
		plain[c.Name] = table.finishes(plan, cfg.Seasons, cfg.Seed)
		r.Kinds = append(r.Kinds, KindResult{NamedRecord{c.Name, recordOf(plain[c.Name])},
			cfg.againstSix(plan, counters[c.Name].prey), cfg.againstSix(plan, counters[c.Name].foe)})
	}
	r.Advisor = AdvisorResult{Easy: cfg.follow(game.Easy, false), Normal: cfg.follow(game.Normal, false),
		Hard: cfg.follow(game.Hard, false), Mute: cfg.follow(game.Normal, true)}
	r.Neglects = []NamedRecord{
		{"Keeping no forces", cfg.atItsBest(func(p *Plan) { p.ScaleArmy(0); p.Commit = 0 })},
		{"Ignoring the map", cfg.atItsBest(func(p *Plan) { p.Commit, p.Works = 0, nil })},
		{"Pressing only Enter", cfg.recordWith(table, func(s *season) { s.addIdler() })},
	}
	r.OpenHome = cfg.atItsBest(func(p *Plan) { p.ScaleArmy(0) })
	r.Absentee = cfg.recordWith(table, func(s *season) {
		s.addCaller(&Plan{Plan: cfg.strategyOf(s.seed).Plan, Tricks: Tricks{MissesWeekends: true}})
	})
	for _, f := range fiddles() {
		r.Fiddles = append(r.Fiddles, NamedGain{f.name, cfg.gainOf(f, plain[f.base])})
	}
	r.Leader, r.Runaway = cfg.watchLeaders(false), cfg.watchLeaders(true)
	return r
}

func (cfg *Config) table() Table { return Table{Rules: cfg.Rules, Computers: cfg.Strategies} }

// strategyOf is a different one from seed to seed.
func (cfg *Config) strategyOf(seed uint64) bot.Character {
	return cfg.Strategies[seed%uint64(len(cfg.Strategies))]
}

func (cfg *Config) recordWith(t Table, seatCaller func(*season)) Record {
	return recordOf(PlaySeeds(cfg.Seasons, cfg.Seed, func(seed uint64) Finish { return t.playWith(seed, seatCaller) }))
}

func (cfg *Config) againstSix(plan *Plan, strategy string) NamedRecord {
	at := cfg.seatOf(strategy)
	table := Table{Rules: cfg.Rules, Computers: slices.Repeat(cfg.Strategies[at:at+1], len(cfg.Strategies))}
	return NamedRecord{strategy, table.Record(plan, cfg.Seasons, cfg.Seed)}
}

func (cfg *Config) follow(d game.Difficulty, mute bool) Record {
	table, rules := cfg.table(), *cfg.Rules
	table.Rules, rules.Difficulty = &rules, d
	return cfg.recordWith(table, func(s *season) { s.addFollower(mute) })
}

// atItsBest gives the record of the strategy that suffers least from a change. That is chosen on other seeds.
func (cfg *Config) atItsBest(change func(*Plan)) Record {
	type tried struct {
		plan  *Plan
		score float64
	}
	var all []tried
	for _, c := range cfg.Strategies {
		plan := &Plan{Plan: c.Clone()}
		change(plan)
		all = append(all, tried{plan, cfg.table().Record(plan, cfg.Seasons/20+1, cfg.Seed+uint64(cfg.Seasons)).OfBest})
	}
	best := slices.MaxFunc(all, func(a, b tried) int { return cmp.Compare(a.score, b.score) })
	return cfg.table().Record(best.plan, cfg.Seasons, cfg.Seed)
}

// A fiddle changes a setting from turn to turn, on top of the strategy that it suits best.
type fiddle struct {
	name, base string
	change     func(*Plan)
}

func fiddles() []fiddle {
	taxCycle := func(usual, turns, high int64) func(*Plan) {
		return func(p *Plan) {
			p.Cycles[TaxRate], p.CyclesAbove = Swing{turns, high}, 50
			for _, stage := range p.Stages() {
				stage.Tax = cmp.Or(usual, stage.Tax)
			}
		}
	}
	return []fiddle{
		{"A tax of 60% on one turn in three, and 16% on two", "builder", taxCycle(18, 3, 60)},
		{"A tax of 60% once a day", "builder", taxCycle(0, 15, 60)},
		{"A tax of 37% and 30% by turns", "builder", taxCycle(31, 2, 37)},
		{"A tax of 42% on the season's last day", "builder", func(p *Plan) { p.Squeezes[TaxRate] = Swing{15, 42} }},
		{"Half wages on every other turn", "builder", func(p *Plan) { p.Cycles[WageOrder] = Swing{2, 50} }},
		{"Counter-intelligence only between calls", "scientist", func(p *Plan) { p.Watch, p.WatchesAtNight = false, true }},
	}
}

func (cfg *Config) gainOf(f fiddle, plain []Finish) Gain {
	plan := &Plan{Plan: cfg.Strategies[cfg.seatOf(f.base)].Clone()}
	f.change(plan)
	gains, usual := make([]float64, cfg.Seasons), float64(max(recordOf(plain).Score, 1))
	for n, finish := range cfg.table().finishes(plan, cfg.Seasons, cfg.Seed) {
		gains[n] = 100 * float64(finish.Score-plain[n].Score) / usual
	}
	return GainOf(gains)
}
