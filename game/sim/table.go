package sim

import (
	"fmt"
	"math"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// Table is the game as one caller meets it: computers who are rivals, and who play at a live board's pace.
type Table struct {
	Rules     *game.Rules
	Computers []bot.Character
	// League seats the caller in a league of six usual boards, in place of one board's keen ruler.
	League bool
}

// Finish is the final scores of a caller and of everyone else.
type Finish struct {
	Score  int64
	Others []int64 // best first
}

func finishOf(scores []int64, at int) Finish {
	others := slices.Delete(slices.Clone(scores), at, at+1)
	slices.Sort(others)
	slices.Reverse(others)
	return Finish{scores[at], others}
}

// Won reports whether the caller had the best score.
func (f Finish) Won() bool { return f.Score > f.Others[0] }

// Lead is the caller's score as a percentage of the mean of the better half of the others. It varies far less than winning does.
func (f Finish) Lead() float64 {
	better := f.Others[:(len(f.Others)+1)/2]
	var total int64
	for _, score := range better {
		total += score
	}
	return 100 * float64(f.Score) * float64(len(better)) / float64(max(total, 1))
}

func (t Table) season(seed uint64) *season {
	s := emptySeason(t.Rules, seed)
	for i, c := range t.Computers {
		s.add(fmt.Sprint("Computer ", i), c).computer = true
	}
	return s
}

// Play plays one season with the plan.
func (t Table) Play(plan *Plan, seed uint64) Finish {
	if !t.League {
		return t.playWith(seed, func(s *season) { s.addCaller(plan) })
	}
	boards := evenBoards()
	last := &boards[len(boards)-1]
	last.keen, last.arrange = 0, func(s *season) { s.addCaller(plan) }
	cfg := Config{Rules: t.Rules, Strategies: t.Computers}
	scores := slices.Concat(cfg.playLeague(boards, seed).rulers...)
	return finishOf(scores, len(scores)-1)
}

// playWith plays a lone board's season, with the caller whom the function seats.
func (t Table) playWith(seed uint64, seatCaller func(*season)) Finish {
	s := t.season(seed)
	seatCaller(s)
	s.play()
	return finishOf(s.finals(), len(t.Computers))
}

// PlayAll plays one lone board's season with the plan, and returns each computer's finish.
func (t Table) PlayAll(plan *Plan, seed uint64) []Finish {
	s := t.season(seed)
	s.addCaller(plan)
	s.play()
	finishes := make([]Finish, len(t.Computers))
	for i := range finishes {
		finishes[i] = finishOf(s.finals(), i)
	}
	return finishes
}

func (s *season) finals() []int64 {
	finals := make([]int64, len(s.seats))
	for i, st := range s.seats {
		finals[i] = st.final()
	}
	return finals
}

// Record is how a caller fared over many seasons. Shares and ratios are percentages.
type Record struct {
	Wins     float64 `json:"wins"`
	Score    int64   `json:"score"`     // the mean
	OfBest   float64 `json:"of_best"`   // Score, against the mean of the best other score of each season
	OfMedian float64 `json:"of_median"` // the same, against the others' median
}

// Record plays the plan on so many seeds.
func (t Table) Record(plan *Plan, seasons int, seed uint64) Record {
	return recordOf(t.finishes(plan, seasons, seed))
}

func (t Table) finishes(plan *Plan, seasons int, seed uint64) []Finish {
	return PlaySeeds(seasons, seed, func(seed uint64) Finish { return t.Play(plan, seed) })
}

func recordOf(finishes []Finish) Record {
	var own, best, median float64
	for _, f := range finishes {
		n := len(f.Others)
		own, best, median = own+float64(f.Score), best+float64(f.Others[0]), median+float64(f.Others[n/2]+f.Others[(n-1)/2])/2
	}
	return Record{Wins: share(finishes, Finish.Won), Score: int64(own) / int64(len(finishes)),
		OfBest: 100 * own / max(best, 1), OfMedian: 100 * own / max(median, 1)}
}

// Gain is a mean difference, and its standard error.
type Gain struct {
	Mean  float64 `json:"mean"`
	Error float64 `json:"error"`
}

// GainOf sums up differences.
func GainOf(differences []float64) Gain {
	var sum, squares float64
	for _, d := range differences {
		sum, squares = sum+d, squares+d*d
	}
	n := float64(len(differences))
	return Gain{sum / n, math.Sqrt(max(squares-sum*sum/n, 0)) / n}
}

// Clear reports whether the gain is more than luck would explain.
func (g Gain) Clear() bool { return g.Mean > 2*g.Error }

func (g Gain) String() string { return fmt.Sprintf("%+.1f%% +/-%.1f", g.Mean, g.Error) }
