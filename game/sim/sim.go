package sim

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// ReportedSeed starts the seasons whose results are published. The rules are
// tuned on seeds below it.
const ReportedSeed = 4_000_000

// Config says what to simulate.
type Config struct {
	Rules      *game.Rules // with a season of at least 3 days
	Strategies []bot.Character
	Cheats     []Cheat
	Seasons    int
	Seed       uint64 // of the first season; the others follow it
}

// Standard is a new season's rules with every strategy and every cheat.
func Standard(seasons int, seed uint64) Config {
	return Config{Rules: game.NewDynasty(), Strategies: bot.Characters(), Cheats: Cheats(), Seasons: seasons, Seed: seed}
}

// Report is what the seasons showed. Shares and ratios are percentages.
type Report struct {
	Seasons    int           `json:"seasons"`
	Seed       uint64        `json:"seed"`
	Strategies []SeatResult  `json:"strategies"`
	Idle       SeatResult    `json:"idle"` // presses only Enter
	Late       SeatResult    `json:"late"` // joins a third of the way in, as each strategy in turn
	Cheats     []CheatResult `json:"cheats"`

	IdleSurvives float64 `json:"idle_survives"`  // seasons in which it left protection no worse than it began
	HalfTimeWins float64 `json:"half_time_wins"` // seasons won by the leader at half-time
	LateMean     float64 `json:"late_mean"`      // its score against the median of those who played the whole season
	LateWorst    float64 `json:"late_worst"`
	CrownShare   float64 `json:"crown_share"` // of the winner's score
}

// SeatResult is how one seat fared.
type SeatResult struct {
	Name   string  `json:"name"`
	Wins   float64 `json:"wins"`
	Growth []int64 `json:"growth"` // the mean score at the end of each day
}

// Score is the mean final score.
func (o SeatResult) Score() int64 { return o.Growth[len(o.Growth)-1] }

// CheatResult compares a cheat with its own strategy played honestly, on the same seeds.
type CheatResult struct {
	Name       string  `json:"name"`
	Base       string  `json:"base"`
	Wins       float64 `json:"wins"`
	HonestWins float64 `json:"honest_wins"`
	Gain       float64 `json:"gain"`  // in final score, as a percentage of the other strategies' mean
	Error      float64 `json:"error"` // the standard error of Gain
}

// trial is all that is played on one seed.
type trial struct {
	open         *season            // the strategies, the idler and the latecomer
	honest       map[string]*season // by the strategy that a caller plays, beside the others and a stranger
	cheats       []*season
	idleSurvived bool
}

// Run plays the seasons on every core. The report depends only on the config.
func Run(cfg Config) Report {
	return cfg.report(PlaySeeds(cfg.Seasons, cfg.Seed, cfg.playTrial))
}

// PlaySeeds plays so many seeds on every core, and returns the results in order.
func PlaySeeds[T any](count int, first uint64, play func(seed uint64) T) []T {
	results := make([]T, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := int(next.Add(1)) - 1; n < count; n = int(next.Add(1)) - 1 {
				results[n] = play(first + uint64(n))
			}
		})
	}
	workers.Wait()
	return results
}

func (cfg *Config) playTrial(seed uint64) (t trial) {
	t.open = newSeason(cfg, seed)
	idle := t.open.addIdler()
	idle.visit = func() {
		for e, start := idle.Empire, cfg.Rules.Start; idle.Do(game.EndTurn{}); {
			if e.TotalTurns == cfg.Rules.TurnsInProtection {
				t.idleSurvived = !idle.State.Ruined(e) && e.People >= start.People && e.Planets == start.Planets && e.Bank >= 0
			}
		}
	}
	t.open.add("late", cfg.Strategies[seed%uint64(len(cfg.Strategies))]).joins = cfg.Rules.Season.Days / 3
	t.open.play()
	t.open.release()
	t.honest = map[string]*season{}
	for _, cheat := range cfg.Cheats {
		if t.honest[cheat.Base] == nil {
			t.honest[cheat.Base] = cfg.withStranger(seed, Cheat{Base: cheat.Base})
		}
		t.cheats = append(t.cheats, cfg.withStranger(seed, cheat))
	}
	return t
}

// withStranger gives one strategy to a caller, and adds an account: a stranger's, or the cheat's second.
func (cfg *Config) withStranger(seed uint64, cheat Cheat) *season {
	s := newSeason(cfg, seed)
	caller, stranger := s.seats[cfg.seatOf(cheat.Base)], s.add("stranger", cfg.Strategies[0])
	if caller.computer = false; cheat.arrange != nil {
		cheat.arrange(caller, stranger)
	}
	s.play()
	s.release()
	return s
}

// release keeps only the scores of a season that has been played.
func (s *season) release() {
	s.state, s.war = game.State{}, nil
	for _, st := range s.seats {
		st.Player, st.visit = bot.Player{}, nil
	}
}

func (cfg *Config) seatOf(strategy string) int {
	return max(slices.IndexFunc(cfg.Strategies, func(c bot.Character) bool { return c.Name == strategy }), 0)
}

// share is the percentage of trials of which something holds.
func share[T any](trials []T, holds func(T) bool) float64 {
	var n float64
	for _, t := range trials {
		if holds(t) {
			n++
		}
	}
	return 100 * n / float64(max(len(trials), 1))
}

func (cfg *Config) report(trials []trial) Report {
	r := Report{Seasons: cfg.Seasons, Seed: cfg.Seed, LateWorst: math.Inf(1)}
	honest := len(cfg.Strategies)
	for i := range honest {
		r.Strategies = append(r.Strategies, seatResult(trials, i))
	}
	r.Idle, r.Late = seatResult(trials, honest), seatResult(trials, honest+1)
	r.IdleSurvives = share(trials, func(t trial) bool { return t.idleSurvived })
	r.HalfTimeWins = share(trials, func(t trial) bool { return t.open.leader(int(cfg.Rules.Season.Days/2-1)) == t.open.winner() })
	for _, t := range trials {
		var finals []int64
		for _, st := range t.open.seats[:honest] {
			finals = append(finals, st.final())
		}
		slices.Sort(finals)
		ratio := 200 * float64(t.open.seats[honest+1].final()) / float64(max(finals[honest/2]+finals[(honest-1)/2], 1))
		r.CrownShare += t.open.crownShare / float64(len(trials))
		r.LateMean += ratio / float64(len(trials))
		r.LateWorst = min(r.LateWorst, ratio)
	}
	for i := range cfg.Cheats {
		r.Cheats = append(r.Cheats, cfg.cheatResult(trials, i))
	}
	return r
}

func seatResult(trials []trial, seat int) SeatResult {
	first := trials[0].open.seats[seat]
	o := SeatResult{Name: first.name, Growth: make([]int64, len(first.scores)),
		Wins: share(trials, func(t trial) bool { return t.open.winner() == seat })}
	for day := range o.Growth {
		for _, t := range trials {
			o.Growth[day] += t.open.seats[seat].scores[day]
		}
		o.Growth[day] /= int64(len(trials))
	}
	return o
}

// cheatResult measures a seat against the other strategies, because a second
// account changes every score on the board: it draws fire, and trades.
func (cfg *Config) cheatResult(trials []trial, i int) CheatResult {
	cheat, at := cfg.Cheats[i], cfg.seatOf(cfg.Cheats[i].Base)
	lead := func(s *season) float64 {
		var others int64
		for _, st := range s.seats[:len(cfg.Strategies)] {
			others += st.final()
		}
		own := s.seats[at].final()
		return 100 * float64(own) * float64(len(cfg.Strategies)-1) / float64(max(others-own, 1))
	}
	wins := func(s *season) bool {
		return !slices.ContainsFunc(s.seats[:len(cfg.Strategies)], func(st *seat) bool {
			return st.final() > s.seats[at].final()
		})
	}
	gains := make([]float64, len(trials))
	for n, t := range trials {
		gains[n] = lead(t.cheats[i]) - lead(t.honest[cheat.Base])
	}
	gain := GainOf(gains)
	return CheatResult{
		Name: cheat.Name, Base: cheat.Base,
		Wins:       share(trials, func(t trial) bool { return wins(t.cheats[i]) }),
		HonestWins: share(trials, func(t trial) bool { return wins(t.honest[cheat.Base]) }),
		Gain:       gain.Mean,
		Error:      gain.Error,
	}
}
