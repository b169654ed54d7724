package galaxy

import (
	"errors"
)

// hallOfFame is the league's, if it keeps one, followed by the board's own earlier seasons.
func (t *tx) hallOfFame() ([]Honour, error) {
	own, err := t.HallOfFame()
	if err != nil {
		return nil, err
	}
	league, err := t.format.LeagueFame()
	return append(league, own...), err
}

// keepFame makes the hall of fame the board's own, numbering its seasons afresh.
func (t *tx) keepFame(fame []Honour) error {
	err := t.ClearFame()
	season := int64(1)
	for i := len(fame) - 1; i >= 0; i-- {
		h := fame[i]
		h.Season = season
		err = errors.Join(err, t.AddHonour(h))
		if h.Rank == 1 {
			season++
		}
	}
	t.game.League.Season = season
	return err
}
