package bot

import (
	"testing"
	"time"

	"galacticdynasty/gd/game"
)

var opening = time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)

func newBoard(rules *game.Rules) (*game.State, *game.Dice) {
	s := &game.State{Rules: rules, Board: &game.BoardState{Day: game.DayOf(opening) - 1, FirstDay: game.DayOf(opening)},
		Empires: &game.Roster{}}
	dice := game.NewDice(7, 7)
	Dawn(s, 6, dice, opening)
	return s, dice
}

func computers(s *game.State) map[string]*game.Empire {
	found := map[string]*game.Empire{}
	for _, e := range s.Empires.All() {
		if e.Computer != "" {
			found[e.Computer] = e
		}
	}
	return found
}

func TestComputersFillTheBoardAndGiveWay(t *testing.T) {
	s, dice := newBoard(game.Dynasty())
	if got := len(computers(s)); got != 6 {
		t.Fatalf("%d different characters, want 6", got)
	}
	for n, name := range []string{"A", "B", "C", "D", "E", "F", "G"} {
		if _, _, err := s.Found(name, dice, opening); err != nil {
			t.Fatal(err)
		}
		Seat(s, 6, dice, opening)
		if got, want := len(computers(s)), max(5-n, 0); got != want {
			t.Errorf("%d computers beside %d people, want %d", got, n+1, want)
		}
	}
}

func TestClassicHasNoComputers(t *testing.T) {
	if s, _ := newBoard(game.Classic()); len(s.Empires.All()) > 0 || s.Board.Day != game.DayOf(opening) {
		t.Errorf("%d empires on day %d", len(s.Empires.All()), s.Board.Day)
	}
}

func TestComputersPlayEachDayOnce(t *testing.T) {
	s, dice := newBoard(game.Dynasty())
	var fx game.Effects
	for day := 1; day <= 10; day++ {
		fx.Add(Dawn(s, 6, dice, opening.AddDate(0, 0, day)))
	}
	for name, e := range computers(s) {
		if e.TotalTurns != 11*12 || e.Planets.Total() < 60 {
			t.Errorf("the %s has played %d turns and has %d planets", name, e.TotalTurns, e.Planets.Total())
		}
	}
	if len(fx.Notices) > 0 || len(fx.Outbound) > 0 || len(fx.News) == 0 {
		t.Errorf("%d notices, %d messages, news %v", len(fx.Notices), len(fx.Outbound), fx.News)
	}
	if again := Dawn(s, 6, dice, opening.AddDate(0, 0, 10)); len(again.News) > 0 {
		t.Errorf("the same day was played again: %v", again.News)
	}
}

func TestComputersAnswerTreatiesAtOnce(t *testing.T) {
	s, dice := newBoard(game.Dynasty())
	person, _, _ := s.Found("Vega", dice, opening)
	for name, want := range map[string]bool{"builder": true, "conqueror": false} {
		to := computers(s)[name].Ref()
		fx, err := s.Apply(person, game.Propose{To: to, Kind: game.Peace}, dice, opening)
		React(s, &fx, dice, opening)
		if err != nil || person.Bound(to) != want || len(fx.Notices) != 1 || fx.Notices[0].To != person.ID {
			t.Errorf("the %s: bound %v, notices %+v, error %v", name, person.Bound(to), fx.Notices, err)
		}
	}
}

func TestPlansNameRealAdvances(t *testing.T) {
	known := map[string]bool{}
	for _, a := range game.Dynasty().Research.Advances {
		known[a.Name] = true
	}
	for _, c := range Characters() {
		for _, name := range c.Advances {
			if !known[name] {
				t.Errorf("the %s plans on %q", c.Name, name)
			}
		}
	}
}

func BenchmarkDawn(b *testing.B) {
	for b.Loop() {
		s, dice := newBoard(game.Dynasty())
		for day := 1; day <= 30; day++ {
			Dawn(s, 6, dice, opening.AddDate(0, 0, day))
		}
	}
}
