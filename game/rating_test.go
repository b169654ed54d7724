package game

import (
	"testing"
)

func TestBoardsAreRatedFairly(t *testing.T) {
	board := func(players int, score int64, extra ...Standing) (rows []Standing) {
		for range players {
			rows = append(rows, Standing{Score: score})
		}
		return append(rows, extra...)
	}
	newcomer, computer := Standing{Score: 30, Protected: true}, Standing{Score: 9000, Computer: true}
	for name, c := range map[string]struct {
		rows []Standing
		want int64
	}{
		"three":                         {board(3, 601), 601},
		"fifteen as good":               {board(15, 601), 601},
		"a newcomer and a computer":     {board(3, 601, newcomer, computer), 601},
		"one player":                    {board(1, 600), 200},
		"a newcomer makes up the three": {board(2, 600, newcomer, newcomer), 410},
		"nobody":                        {nil, 0},
	} {
		if _, mean := Rating(c.rows); mean != c.want {
			t.Errorf("%s: got %d, want %d", name, mean, c.want)
		}
	}
}
