package ceiling

import (
	"testing"

	"galacticdynasty/gd/game"
)

func TestTheCeilingRisesAndStaysAnAmount(t *testing.T) {
	for _, r := range []*game.Rules{game.Classic(), game.Dynasty(), game.NewDynasty()} {
		last := r.Score(r.NewEmpire("New", 0))
		for _, days := range []int64{1, 2, 3, 8, 16, 31, 365, 3650, 3_000_000} {
			highest := Score(r, Span{Days: days, Turns: days * r.TurnsPerDay})
			if highest > game.MaxAmount || highest <= last && highest != game.MaxAmount {
				t.Errorf("%s, day %d: %d follows %d", r.Name, days, highest, last)
			}
			last = highest
		}
	}
}

func TestRulesThatDivideByNothingAccuseNobody(t *testing.T) {
	classic, dynasty := game.Classic(), game.NewDynasty()
	classic.GrowthPercent, dynasty.PointsPerScore = 0, 0
	for _, r := range []*game.Rules{classic, dynasty} {
		if highest := Score(r, Span{Days: 1, Turns: 15}); highest != game.MaxAmount {
			t.Errorf("%s: %d", r.Name, highest)
		}
	}
}

func TestForcesAreWorthWhatTheyAddToAScore(t *testing.T) {
	forces := game.Forces{Troops: 50_000, Generals: 300, Fighters: 2000}
	for _, r := range []*game.Rules{game.Classic(), game.NewDynasty()} {
		if worth, score := Worth(r, forces), r.Score(&game.Empire{Holdings: game.Holdings{Forces: forces}}); worth != score {
			t.Errorf("%s: worth %d, and a score of %d", r.Name, worth, score)
		}
	}
}
