// Package sim plays whole seeded seasons among computers, to measure the
// balance of the dynasty rules.
//
// The package is the program's own and may change.
package sim

import (
	"cmp"
	"slices"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// A seat is one account at a simulated board.
type seat struct {
	bot.Player
	name   string
	joins  int64  // the day of the season, from 0
	visit  func() // replaces an ordinary day's play
	scores []int64

	absence   int64 // the percentage of days on which it does not call
	called    bool  // today
	staysHome bool  // it gives no orders at the close
	computer  bool  // it is a rival, and plays at a live board's pace
	hour      Hour
}

func (s *seat) final() int64 { return s.scores[len(s.scores)-1] }

// season is one game: the honest strategies in their order, then other accounts.
type season struct {
	state game.State
	seed  uint64
	dice  *game.Dice
	seats []*seat

	war  *frontier.State // the last map to have reached the board
	side frontier.SideID // in a league

	atDawn func() // when set, it is called before anyone plays

	crownShare float64 // of the winner's score
}

func emptySeason(rules *game.Rules, seed uint64) *season {
	board := &game.BoardState{Day: game.DayOf(opening) - 1, FirstDay: game.DayOf(opening)}
	return &season{seed: seed, dice: game.NewDice(seed, 0), state: game.State{Rules: rules, Board: board, Empires: &game.Roster{}}}
}

func newSeason(cfg *Config, seed uint64) *season {
	s := emptySeason(cfg.Rules, seed)
	for _, c := range cfg.Strategies {
		s.add(c.Name, c).computer = true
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

var opening = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// play plays the whole season on a lone board.
func (s *season) play() {
	if s.state.Rules.Frontier != nil {
		s.state.Rules = charted(s.state.Rules, game.Chart{Seed: s.seed, Sides: len(s.seats)})
		s.war = frontier.New(s.state.Rules)
	}
	for day := range s.state.Rules.Season.Days {
		s.takeCalls(s.beginDay(day))
		if s.war != nil {
			s.playNight()
		}
		s.noteScores()
	}
	s.crownShare = crownShare(s.state.Rules, s.seats[s.winner()].Empire)
}

// charted returns the rules with a map. Seasons are played side by side, so each needs a copy.
func charted(rules *game.Rules, chart game.Chart) *game.Rules {
	r, f := *rules, *rules.Frontier
	r.Frontier, f.Chart = &f, chart
	return &r
}

// crownShare is the percentage of an empire's score that is crowns.
func crownShare(r *game.Rules, e *game.Empire) float64 {
	return 100 * float64(e.Front.CrownPoints) / float64(max(r.Score(e), 1))
}

// beginDay returns those who call today, in a random order.
func (s *season) beginDay(day int64) []*seat {
	now := opening.AddDate(0, 0, int(day))
	s.state.Dawn(s.dice, now)
	bot.WriteLetters(&s.state, &game.Effects{}, s.dice, now)
	if s.atDawn != nil {
		s.atDawn()
	}
	order := make([]*seat, 0, len(s.seats))
	for _, st := range s.seats {
		st.Now = now
		if st.joins == day {
			st.found()
		}
		st.called = st.Empire != nil && (st.absence == 0 || st.joins == day || !st.Dice.Chance(st.absence))
		if st.called {
			order = append(order, st)
			last := len(order) - 1
			swap := s.dice.Roll(0, int64(last))
			order[last], order[swap] = order[swap], order[last]
		}
	}
	slices.SortStableFunc(order, func(a, b *seat) int { return cmp.Compare(a.hour, b.hour) })
	return order
}

func (s *season) takeCalls(order []*seat) {
	for _, st := range order {
		if st.visit != nil {
			st.visit()
		} else {
			st.playDay()
		}
		s.answerAtOnce()
	}
}

// answerAtOnce has the computers answer what has been put to them, as they do on a live board.
func (s *season) answerAtOnce() {
	for _, st := range s.seats {
		if st.computer && st.Empire != nil {
			st.Answer()
		}
	}
}

// sideOf returns the side that a seat fights for, and all its empires.
func (s *season) sideOf(st *seat) (frontier.SideID, []*game.Empire) {
	if s.side != frontier.Nobody {
		return s.side, s.state.Empires.All()
	}
	return frontier.SideID(st.Empire.ID), []*game.Empire{st.Empire}
}

func (s *season) giveOrders(st *seat) {
	if s.war != nil {
		side, comrades := s.sideOf(st)
		bot.GiveOrders([]*bot.Player{&st.Player}, s.war, side, comrades, 0)
	}
}

// playNight closes a lone board's day, where each empire is a side.
func (s *season) playNight() {
	r, night := s.state.Rules, frontier.Night{Number: s.war.Night + 1, Seed: s.dice.Uint64()}
	for _, st := range s.seats {
		if st.called && !st.staysHome {
			s.giveOrders(st)
		}
	}
	empires := s.state.Empires.All()
	for i, e := range empires {
		side := frontier.SideID(e.ID)
		sheet := s.war.Close(r, side, empires[i:i+1], night.Number)
		night.Sides = append(night.Sides, frontier.Attendance{ID: side, Name: e.Name, Sheets: []frontier.Sheet{sheet}})
	}
	war, report := frontier.Resolve(r, s.war, night)
	bot.HearNight(&s.state, war, &report, frontier.Nobody)
	for i, e := range empires {
		war.Settle(r, frontier.SideID(e.ID), empires[i:i+1])
	}
	s.war = war
}

func (s *season) noteScores() {
	for _, st := range s.seats {
		var score int64
		if st.Empire != nil {
			score = s.state.Rules.Score(st.Empire)
		}
		st.scores = append(st.scores, score)
	}
}

func (s *seat) found() {
	var err error
	if s.Empire, _, err = s.State.Found(s.name, s.Dice, s.Now); err != nil {
		panic("sim: two seats are named " + s.name)
	}
	if s.computer {
		s.TakeOver(s.State, s.Empire, s.Dice)
	}
}

func (s *seat) playDay() {
	if s.computer {
		s.Play(bot.Turns(s.State))
	} else {
		s.Play(s.Empire.TurnsLeft)
	}
}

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
