package frontier

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// A battle won by at most nearMiss percent was close, and one won by rout percent was no contest.
const (
	nearMiss = 15
	rout     = 200
)

// Party returns a side's part in the battle, or nil.
func (b *Battle) Party(side SideID) *Party {
	if at := slices.IndexFunc(b.Parties, func(p Party) bool { return p.Side == side }); at >= 0 {
		return &b.Parties[at]
	}
	return nil
}

// Margin is how much stronger the winner was than the runner-up, in percent and at least 1.
// It is not known where there was no fight, or the strengths were removed.
func (b *Battle) Margin() (percent int64, known bool) {
	if len(b.Parties) < 2 || b.Parties[1].Strength <= 0 {
		return 0, false
	}
	first, second := b.Parties[0].Strength, b.Parties[1].Strength
	return max(game.Share(first-second, 100, second), 1), true
}

// Close reports whether the battle was a near miss.
func (b *Battle) Close() bool {
	margin, known := b.Margin()
	return known && margin <= nearMiss
}

// WonByLuck reports whether the runner-up was the stronger before the dice.
func (b *Battle) WonByLuck() bool {
	if _, known := b.Margin(); !known {
		return false
	}
	return b.Parties[1].beforeLuck() > b.Parties[0].beforeLuck()
}

func (p *Party) beforeLuck() int64 { return game.Share(p.Strength, 100, max(100+p.Luck, 1)) }

// Decisive lists the winner's fleets without any one of which it would have lost, the weakest first.
// Natives is the system's own defence, which counts where the holder won.
func (b *Battle) Decisive(natives int64) (fleets []Engaged) {
	if _, known := b.Margin(); !known {
		return nil
	}
	winner := &b.Parties[0]
	if winner.Side != b.Holder {
		natives = 0
	}
	var strengths []int64
	for _, f := range winner.Fleets {
		strengths = append(strengths, f.Strength)
	}
	whole := max(natives+Together(strengths), 1)
	for i, f := range winner.Fleets {
		rest := natives + Together(slices.Delete(slices.Clone(strengths), i, i+1))
		if game.Share(winner.Strength, rest, whole) < b.Parties[1].Strength {
			fleets = append(fleets, f)
		}
	}
	slices.SortStableFunc(fleets, func(a, b Engaged) int { return cmp.Compare(a.Strength, b.Strength) })
	return fleets
}
