// Package sim plays whole seeded seasons among computers, to measure the
// balance of the dynasty rules.
//
// The package is the program's own and may change.
package sim

import (
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// A seat is one account at a simulated board.
type seat struct {
	bot.Player
	name   string
	joins  int64  // the day of the season, from 0
	visit  func() // replaces an ordinary day's play
	scores []int64
}

func (s *seat) final() int64 { return s.scores[len(s.scores)-1] }

// season is one game: the honest strategies in their order, then other accounts.
type season struct {
	state game.State
	seed  uint64
	seats []*seat
}

func newSeason(cfg *Config, seed uint64) *season {
	s := &season{seed: seed, state: game.State{Rules: cfg.Rules, Empires: &game.Roster{}}}
	for _, c := range cfg.Strategies {
		s.add(c.Name, c)
	}
	return s
}

func (s *season) add(name string, c bot.Character) *seat {
	// With dice of its own, a seat's luck changes little when another plays differently.
	st := &seat{name: name,
		Player: bot.Player{Character: &c, State: &s.state, Dice: game.NewDice(s.seed, uint64(1+len(s.seats)))}}
	s.seats = append(s.seats, st)
	return st
}

func (s *season) play() {
	now, dice := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC), game.NewDice(s.seed, 0)
	s.state.Board = &game.BoardState{Day: game.DayOf(now) - 1, FirstDay: game.DayOf(now)}
	order := make([]*seat, 0, len(s.seats))
	for day := range s.state.Rules.Season.Days {
		s.state.Dawn(dice, now)
		order = order[:0]
		for _, st := range s.seats {
			st.Now = now
			if st.joins == day {
				st.found()
			}
			if st.Empire != nil {
				order = append(order, st)
				last := len(order) - 1
				swap := dice.Roll(0, int64(last))
				order[last], order[swap] = order[swap], order[last]
			}
		}
		for _, st := range order {
			if st.visit != nil {
				st.visit()
			} else {
				st.playDay()
			}
		}
		for _, st := range s.seats {
			var score int64
			if st.Empire != nil {
				score = s.state.Rules.Score(st.Empire)
			}
			st.scores = append(st.scores, score)
		}
		now = now.AddDate(0, 0, 1)
	}
}

func (s *seat) found() {
	var err error
	if s.Empire, _, err = s.State.Found(s.name, s.Dice, s.Now); err != nil {
		panic("sim: two seats are named " + s.name)
	}
}

func (s *seat) playDay() { s.Play(s.Empire.TurnsLeft) }

// leader returns the position of the seat with the best score at the end of a day.
func (s *season) leader(day int) (best int) {
	for i, st := range s.seats {
		if st.scores[day] > s.seats[best].scores[day] {
			best = i
		}
	}
	return best
}

func (s *season) winner() int { return s.leader(len(s.seats[0].scores) - 1) }
