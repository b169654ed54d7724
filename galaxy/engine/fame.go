package engine

import (
	"errors"

	"galacticdynasty/gd/data"
)

// HallOfFame is the league's, if it keeps one, followed by the board's own earlier seasons.
func (t *Tx) HallOfFame() ([]data.Honour, error) {
	own, err := t.DB.HallOfFame()
	if err != nil {
		return nil, err
	}
	league, err := t.Format.LeagueFame()
	return append(league, own...), err
}

// KeepHallOfFame makes the hall of fame the board's own, numbering its seasons afresh.
func (t *Tx) KeepHallOfFame(fame []data.Honour) error {
	err := t.DB.ClearFame()
	season := int64(1)
	for i := len(fame) - 1; i >= 0; i-- {
		h := fame[i]
		h.Season = season
		err = errors.Join(err, t.DB.AddHonour(h))
		if h.Rank == 1 {
			season++
		}
	}
	t.Game.League.Season = season
	return err
}
