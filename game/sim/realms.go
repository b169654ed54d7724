package sim

import (
	"slices"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
)

// Realms plays so many seasons, and returns every strategy's realm as it stood at each day's call, in a random order.
// Computers keep out of trouble that people get into, so each realm has a twin with one or two troubles.
func Realms(seasons int, seed uint64) []*bot.Player {
	cfg := Standard(seasons, seed)
	realms := slices.Concat(PlaySeeds(seasons, seed, func(seed uint64) (seen []*bot.Player) {
		s, dice := newSeason(&cfg, seed), game.NewDice(seed, 99)
		for _, st := range s.seats {
			st.visit = func() {
				twin := fork(&st.Player)
				for range 2 {
					troubles[dice.Roll(0, int64(len(troubles)-1))](twin.Empire, dice)
				}
				if other := s.seats[dice.Roll(0, int64(len(s.seats)-1))]; other.Empire != nil && dice.Chance(10) {
					twin.State.Board.NearWinner = other.Empire.Ref() // computers seldom let one of them get so far ahead
				}
				seen = append(seen, fork(&st.Player), twin)
				st.Do(game.Convene{}) // with no dilemma, so that rewriting one leaves the sample as it was
				st.playDay()
			}
		}
		s.play()
		return seen
	})...)
	shuffle(realms, game.NewDice(seed, 100))
	return spreadOverDays(realms)
}

func shuffle[T any](all []T, dice *game.Dice) {
	for i := range all {
		j := dice.Roll(0, int64(i))
		all[i], all[j] = all[j], all[i]
	}
}

// spreadOverDays deals the realms out a day at a time, so that a small sample is not mostly early or mostly late.
func spreadOverDays(realms []*bot.Player) []*bot.Player {
	round, dealt := map[*bot.Player]int{}, map[game.Day]int{}
	for _, p := range realms {
		dealt[p.State.Board.Day]++
		round[p] = dealt[p.State.Board.Day]
	}
	slices.SortStableFunc(realms, func(a, b *bot.Player) int { return round[a] - round[b] })
	return realms
}

var troubles = []func(*game.Empire, *game.Dice){
	func(e *game.Empire, d *game.Dice) { e.Food, e.Planets.Food = 0, e.Planets.Food*d.Roll(40, 90)/100 },
	func(e *game.Empire, d *game.Dice) { e.Bank = -e.Planets.Total() * d.Roll(1000, 9000) },
	func(e *game.Empire, d *game.Dice) { e.Credits += e.Planets.Total() * d.Roll(3000, 20000) },
	func(e *game.Empire, d *game.Dice) { e.TaxRate, e.Approval = d.Roll(35, 55), d.Roll(20, 55) },
	func(e *game.Empire, d *game.Dice) { e.TaxRate, e.Approval = d.Roll(5, 20), d.Roll(75, 100) },
	func(e *game.Empire, d *game.Dice) { e.Reputation = d.Roll(0, 100) },
	func(e *game.Empire, d *game.Dice) { e.Food += e.Planets.Total() * d.Roll(100, 600) },
	func(e *game.Empire, _ *game.Dice) { e.Forces = game.Forces{} },
}

// fork copies a player and its whole board, so that the copy can play on alone. The copy has no dice.
func fork(p *bot.Player) *bot.Player {
	board, roster := *p.State.Board, &game.Roster{}
	board.Market, board.Pirates, board.Armadas = slices.Clone(board.Market), slices.Clone(board.Pirates), slices.Clone(board.Armadas)
	for _, e := range p.State.Empires.All() {
		roster.Add(e.Clone())
	}
	state := &game.State{Rules: p.State.Rules, Board: &board, Empires: roster}
	return &bot.Player{Character: p.Character, State: state, Empire: roster.Find(p.Empire.Ref()), Now: p.Now}
}
