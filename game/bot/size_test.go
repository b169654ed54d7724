package bot

import (
	"testing"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

func TestComputersFillEveryBoardThatASysopCanAskFor(t *testing.T) {
	for size := range config.MaxComputerEmpires + 1 {
		s, dice := newBoard(game.Dynasty())
		Seat(s, size, dice, opening)
		if got := len(s.Empires.All()); got != size {
			t.Errorf("a board of %d has %d empires", size, got)
		}
	}
}

func TestComputersFillABoardWherePeopleHaveTakenTheirNames(t *testing.T) {
	s, dice := newBoard(game.Dynasty())
	Seat(s, 0, dice, opening)
	for _, c := range Characters() {
		for _, name := range c.EmpireNames {
			if len(s.Empires.All()) == config.MaxComputerEmpires-1 {
				break
			}
			if _, _, err := s.Found(name, dice, opening); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
	Seat(s, config.MaxComputerEmpires, dice, opening)
	if got := len(s.Empires.All()); got != config.MaxComputerEmpires {
		t.Errorf("%d empires, want %d", got, config.MaxComputerEmpires)
	}
}
