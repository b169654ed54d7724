package game

// MaxBoardName is the most characters of a board's name, or a league's.
const MaxBoardName = 60

// fewestRated is how many players a board is rated as having at the least.
const fewestRated = 3

// Rating is the mean score of a board's players, so that a board's size
// gives it no advantage. Computer empires do not count, nor do newcomers
// under protection unless they are needed to make up the number. Standings are best first.
func Rating(standings []Standing) (players int, mean int64) {
	var rated, newcomers []int64
	for _, s := range standings {
		switch {
		case s.Computer:
		case s.Protected:
			newcomers = append(newcomers, s.Score)
		default:
			rated = append(rated, s.Score)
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
