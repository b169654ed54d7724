package sim

import (
	"fmt"
	"math"
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// Decision is a kind of choice that a ruler makes at the start of a call.
type Decision struct {
	Name string
	// Answers lists the same answers for every realm in which the choice arises, and none for another. It changes nothing.
	Answers func(realm *bot.Player) []Answer
	// Morning, when set, begins each later day's call.
	Morning func(*bot.Player)
	// AtOnce takes the score straight after the answer. It suits a battle, whose stakes five days of luck would drown.
	AtOnce bool
}

// Answer is the ways in which one answer can turn out. Each is played, so that a gamble counts at its odds.
type Answer []Outcome

// Outcome is one way, and its chance in 100.
type Outcome struct {
	Chance int64
	Happen func(*bot.Player)
}

// Verdict is how a decision's answers fared.
type Verdict struct {
	Name   string
	Realms int
	Best   []float64 // for each answer, the percentage of realms in which it clearly beat every other
	Lead   []float64 // its median lead over the answers' mean, as a percentage of the realm's score that morning
}

const (
	realShare = 15 // percent of realms
	daysAhead = 5
	replays   = 4 // of each answer in each realm, with other dice
	// Student's t for four replays: dice alone give one answer so clear a lead over another once in 20 realms.
	clearLead = 2.353
)

// Real reports whether two answers are each best in 15% of realms.
func (v Verdict) Real() bool {
	return len(slices.DeleteFunc(slices.Clone(v.Best), func(share float64) bool { return share < realShare })) >= 2
}

func (v Verdict) String() string {
	return fmt.Sprintf("%s: in %d realms the answers are best in %.0f%%, and lead by %.2f%%", v.Name, v.Realms, v.Best, v.Lead)
}

// Weigh plays every answer forward in the first so many realms in which the decision arises. The measure is the score
// five days on, or at the season's end. The realm's strategy plays; its neighbours and the Frontier stand still.
func (d Decision) Weigh(realms []*bot.Player, most int) Verdict {
	var fit []*bot.Player
	var answers [][]Answer
	for _, realm := range realms {
		if len(fit) == most {
			break
		}
		if a := d.Answers(realm); len(a) > 0 {
			fit, answers = append(fit, realm), append(answers, a)
		}
	}
	v := Verdict{Name: d.Name, Realms: len(fit)}
	if len(fit) == 0 {
		return v
	}
	v.judge(PlaySeeds(len(fit), 0, func(n uint64) []scores { return d.replay(fit[n], answers[n], n) }))
	return v
}

// judge fills in the verdict from each realm's scores for each answer. A realm may lack the later answers.
func (v *Verdict) judge(results [][]scores) {
	for i := range slices.MaxFunc(results, func(a, b []scores) int { return len(a) - len(b) }) {
		v.Best = append(v.Best, share(results, func(all []scores) bool { return i < len(all) && clearlyBest(all, i) }))
		var leads []float64
		for _, all := range results {
			if i >= len(all) {
				continue
			}
			lead := all[i].mean()
			for _, other := range all {
				lead -= other.mean() / float64(len(all))
			}
			leads = append(leads, lead)
		}
		slices.Sort(leads)
		v.Lead = append(v.Lead, leads[len(leads)/2])
	}
}

// scores is where one answer left one realm in each replay, as percentages of its score that morning.
type scores [replays]float64

func (s scores) mean() (mean float64) {
	for _, score := range s {
		mean += score / replays
	}
	return mean
}

// beats compares replay with replay, since those had the same dice.
func (s scores) beats(other scores) bool {
	for i := range s {
		s[i] -= other[i]
	}
	lead, squares := s.mean(), 0.0
	for _, gap := range s {
		squares += (gap - lead) * (gap - lead)
	}
	const rounding = 1e-9
	return lead > rounding+clearLead*math.Sqrt(squares/(replays-1)/replays)
}

func clearlyBest(all []scores, answer int) bool {
	for i, other := range all {
		if i != answer && !all[answer].beats(other) {
			return false
		}
	}
	return true
}

func (d Decision) replay(realm *bot.Player, answers []Answer, seed uint64) []scores {
	all, before := make([]scores, len(answers)), float64(max(realm.State.Rules.Score(realm.Empire), 1))
	for i, answer := range answers {
		for _, outcome := range answer {
			for n := range uint64(replays) {
				all[i][n] += float64(outcome.Chance*d.playOn(realm, outcome, seed*replays+n)) / before
			}
		}
	}
	return all
}

// playOn deals fresh dice each day, so that one roll more or less does not change the luck of all the days after.
func (d Decision) playOn(realm *bot.Player, outcome Outcome, seed uint64) int64 {
	p := fork(realm)
	p.Dice = game.NewDice(seed, 0)
	outcome.Happen(p)
	if d.AtOnce {
		return p.State.Rules.Score(p.Empire)
	}
	days := min(daysAhead, p.State.Rules.Season.Days-p.State.SeasonDay()+1)
	for day := range uint64(days) {
		if day > 0 {
			p.Now = p.Now.AddDate(0, 0, 1)
			p.State.Dawn(game.NewDice(seed, 2*day), p.Now)
			if d.Morning != nil {
				d.Morning(p)
			}
		}
		p.Dice = game.NewDice(seed, 2*day+1)
		p.Play(p.Empire.TurnsLeft)
	}
	return p.State.Rules.Score(p.Empire)
}
