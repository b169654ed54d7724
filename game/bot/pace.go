package bot

import "galacticdynasty/gd/game"

// pace is the percentage of its turns that a computer plays.
func pace(r *game.Rules) int64 {
	easy, normal := int64(89), int64(99)
	if !r.Retuned() { // a season that version 1.0.0 began
		easy, normal = 65, 80
	}
	switch r.Difficulty {
	case game.Easy:
		return easy
	case game.Hard:
		return 100
	}
	return normal
}

// Turns is how many a computer plays today. Days differ by a turn, so that its pace comes out right over the season.
func Turns(s *game.State) int64 {
	inDays := func(days int64) int64 { return (days*s.Rules.TurnsPerDay*pace(s.Rules) + 50) / 100 }
	day := max(s.SeasonDay(), 1)
	return max(inDays(day)-inDays(day-1), 1)
}
