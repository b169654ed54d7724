package galaxy

import (
	"cmp"
	"slices"
)

// fewestRated is how many players a board is rated as having at the least.
const fewestRated = 3

// rating is the mean score of a board's players, so that neither three nor
// fifteen have the advantage. Computer empires do not count, nor do newcomers
// under protection unless they are needed to make up the number. Rows are best first.
func rating(rows []Row) (players int, mean int64) {
	var rated, newcomers []int64
	for _, row := range rows {
		switch {
		case row.Computer:
		case row.Protected:
			newcomers = append(newcomers, row.Score)
		default:
			rated = append(rated, row.Score)
		}
	}
	players = len(rated) + len(newcomers)
	rated = append(rated, newcomers[:min(len(newcomers), max(fewestRated-len(rated), 0))]...)
	// Dividing first keeps the sum within 64 bits.
	var remainders int64
	seats := int64(max(len(rated), fewestRated))
	for _, score := range rated {
		mean, remainders = mean+score/seats, remainders+score%seats
	}
	return players, mean + remainders/seats
}

// rateBoards fills in each board's Players, Rating and Rank from the league's table.
func rateBoards(boards []Board, table []Row) {
	byNode := map[int][]Row{}
	for _, row := range table {
		byNode[row.LeagueNode] = append(byNode[row.LeagueNode], row)
	}
	ranked := make([]*Board, len(boards))
	for i := range boards {
		b := &boards[i]
		b.Players, b.Rating = rating(byNode[b.Node])
		ranked[i] = b
	}
	slices.SortFunc(ranked, func(a, b *Board) int { return cmp.Or(cmp.Compare(b.Rating, a.Rating), a.Node-b.Node) })
	for i, b := range ranked {
		b.Rank = i + 1
	}
}
