package advisor

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"galacticdynasty/gd/game"
)

var noon = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

// newGame returns a game with no random events and one new empire.
func newGame(t *testing.T, rules *game.Rules) (*game.State, *game.Empire, *game.Dice) {
	t.Helper()
	rules.EventPercent = 0
	today, dice := game.DayOf(noon), game.NewDice(1, 1)
	s := &game.State{Rules: rules, Board: &game.BoardState{Day: today, FirstDay: today}, Empires: &game.Roster{}}
	e, _, err := s.Found("Vega", dice, noon)
	if err != nil {
		t.Fatal(err)
	}
	return s, e, dice
}

func TestEachProblemGetsItsCure(t *testing.T) {
	for name, c := range map[string]struct {
		cause  func(*game.Empire)
		cure   Cure
		action game.Action
	}{
		"high tax":  {func(e *game.Empire) { e.TaxRate = 60 }, CureTreasury, game.SetTax{Rate: 35}},
		"old ruler": {func(e *game.Empire) { e.Ruler.Age, e.Credits = 120, 0 }, CureCourt, nil},
		"ruin":      {func(e *game.Empire) { e.Holdings = game.Holdings{Bank: -5000} }, CureRestart, game.Restart{}},
		"a full purse is not emptied on cities": {
			func(e *game.Empire) { e.Credits = 5_000_000 }, CureColonise, game.Colonise{Kind: game.UrbanPlanet, Count: 5}},
		"nor on stations": {
			func(e *game.Empire) { e.TotalTurns, e.Forces = 1000, game.Forces{} }, CureBuy,
			game.Buy{Item: game.Stations, Count: 10}},
	} {
		s, e, _ := newGame(t, game.Dynasty())
		c.cause(e)
		if got := Advise(s, e); got.Cure != c.cure || got.Action != c.action {
			t.Errorf("%s: got %+v, want cure %d by %+v", name, got, c.cure, c.action)
		}
	}
}

func TestAdviceToHuntPointsAtTheBand(t *testing.T) {
	s, e, dice := newGame(t, game.Dynasty())
	s.Dawn(dice, noon.AddDate(0, 0, 1))
	e.TurnsLeft, e.Credits, e.Forces = 0, 0, game.Forces{Troops: 50, Fighters: 10}
	for weak := range s.Board.Pirates {
		for at := range s.Board.Pirates {
			s.Board.Pirates[at].Forces = game.Forces{Troops: 1_000_000}
		}
		s.Board.Pirates[weak].Forces = game.Forces{Troops: 1}
		got := Advise(s, e)
		if got.Cure != CureAttack || got.Band != weak || !strings.Contains(got.Text, s.Board.Pirates[weak].Name) {
			t.Errorf("with band %d weak: %+v", weak, got)
		}
	}
}

func TestFollowingTheAdvisorBuildsARealm(t *testing.T) {
	s, e, dice := newGame(t, game.Dynasty())
	now := noon
	do := func(a game.Action) {
		if _, err := s.Apply(e, a, dice, now); err != nil {
			t.Fatalf("%T%+v: %v", a, a, err)
		}
	}
	for range 29 {
		for e.TurnsLeft > 0 {
			for range 5 {
				switch advice := Advise(s, e); {
				case advice.Text == "" || len(advice.Text) > 65:
					t.Fatalf("%q does not fit the advisor's line", advice.Text)
				case advice.Cure == CureCourt:
					do(game.NameHeir{})
				case advice.Cure == CureResearch:
					for n := range s.Rules.Research.Advances {
						_, _ = s.Apply(e, game.Discover{Advance: n}, dice, now)
					}
				case advice.Action != nil:
					do(advice.Action)
				}
			}
			do(game.EndTurn{})
		}
		now = now.AddDate(0, 0, 1)
		s.Dawn(dice, now)
	}
	if score := s.Rules.Score(e); score < 60_000 || score > 110_000 {
		t.Errorf("score %d, want 60,000 to 110,000", score)
	}
}

func TestThereIsAdviceForAnyHoldings(t *testing.T) {
	amount := rapid.OneOf(rapid.Int64Range(0, 3), rapid.Int64Range(0, 100_000), rapid.Int64Range(0, game.MaxAmount))
	for _, rules := range []*game.Rules{game.Classic(), game.Dynasty()} {
		s, e, dice := newGame(t, rules)
		s.Dawn(dice, noon.AddDate(0, 0, 1))
		rapid.Check(t, func(t *rapid.T) {
			for item := game.Troops; item <= game.Sprockets; item++ {
				*e.At(item) = amount.Draw(t, "held")
			}
			for _, planet := range rules.Planets {
				*e.Planets.At(planet.Kind) = amount.Draw(t, "planets")
			}
			e.Bank = amount.Draw(t, "savings") - amount.Draw(t, "debt")
			e.TurnsLeft, e.TotalTurns = rapid.Int64Range(0, 5).Draw(t, "turns left"), amount.Draw(t, "turns played")
			if Advise(s, e).Text == "" {
				t.Fatalf("no advice for %+v", e)
			}
		})
	}
}
