// Package ceiling says how high a score the rules could have produced. It errs on the high side at every step,
// because a league's audit takes anything above it for cheating.
//
// The package is the program's own and may change.
package ceiling

import (
	"math"

	"galacticdynasty/gd/game"
)

// Span is how much of a season has been played.
type Span struct {
	Days, Turns int64
	Empires     int64 // in the league. Only the classic rules put no limit on what one can take from the rest
}

// Score is above the score of any empire that has kept to the rules for so long.
func Score(r *game.Rules, span Span) int64 {
	model := classicScore
	if r.Economy != nil {
		model = dynastyScore
	}
	score := model(r, span)
	if score < float64(game.MaxAmount) { // which NaN, from rules that divide by nothing, is not
		return int64(math.Ceil(score))
	}
	return game.MaxAmount
}

// Worth is what forces add to a score. No empire can send more than its whole score.
func Worth(r *game.Rules, f game.Forces) int64 {
	var points float64
	for _, w := range r.Wares {
		if n := f.At(w.Item); n != nil {
			points += float64(game.Clamp(*n)) * float64(w.Points)
		}
	}
	return int64(min(points/float64(max(r.PointsPerScore, 1)), float64(game.MaxAmount)))
}

func ratio(percent int64) float64 { return float64(percent) / 100 }
