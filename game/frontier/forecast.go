package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Forecast is how a system's night would go if no rival sent anything more.
type Forecast struct {
	Strength   int64   // the side's, with every bonus
	Against    int64   // the strongest rival's or the natives', likewise
	Chance     int64   // of winning, in percent
	OnWinning  Outcome // what a win would be
	LossIfWon  int64   // percent of its forces there
	LossIfLost int64
}

// Forecast weighs what the side has in a system tonight, with more forces from one of its empires, which may be nil.
// The trials have dice of their own, so the same question always gets the same answer.
func (v *View) Forecast(r *game.Rules, seen *Seen, e *game.Empire, more game.Forces) Forecast {
	const trials = 100
	present := append(slices.Clip(seen.Rivals), Presence{v.Side, seen.OwnStrength(r, e, more)})
	parties := lineUp(r, &seen.System, present, seen.Natives, v.Overreacher)
	f := Forecast{OnWinning: outcomeOf(&seen.System, v.Side), LossIfLost: r.Frontier.LossPercent}
	for _, p := range parties {
		if p.Side == v.Side {
			f.Strength = p.Strength
		} else {
			f.Against = max(f.Against, p.Strength)
		}
	}
	f.LossIfWon = min(game.Share(f.Against, f.LossIfLost, max(f.Strength, 1)), f.LossIfLost)
	dice, trial := game.NewDice(1, 1), make([]Party, len(parties))
	for range trials {
		copy(trial, parties)
		if tryLuck(r, trial, dice); trial[0].Side == v.Side {
			f.Chance++
		}
	}
	return f
}

// OwnStrength is that of the side's fleets in the system tonight, with more forces from one empire, which may be nil.
func (s *Seen) OwnStrength(r *game.Rules, e *game.Empire, more game.Forces) int64 {
	fleets := make([]int64, 0, len(s.Own)+1)
	for _, c := range s.Own {
		if e != nil && c.Ruler == e.ID {
			more = more.Plus(c.Tonight())
		} else {
			fleets = append(fleets, Strength(r, c.Tonight(), c.Bonus))
		}
	}
	if e != nil {
		fleets = append(fleets, Strength(r, more, Bonus(r, e)))
	}
	return Together(fleets)
}

// Muster picks forces from those at home that cost at most the credits, in the proportions that they have there.
func Muster(r *game.Rules, home game.Forces, credits int64) game.Forces {
	home = scaled(home, 1, 1)
	picked := scaled(home, credits, Cost(r, home))
	if troop, _ := r.Ware(game.Troops); troop.Price > 0 {
		picked.Troops = min(picked.Troops+game.Clamp(credits-Cost(r, picked))/troop.Price, home.Troops)
	}
	return picked
}
