package galaxy

import (
	"errors"

	"galacticdynasty/gd/galaxy/wire"
)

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

// hallOfFame is a sealed league's, followed by the board's own earlier seasons.
func (t *tx) hallOfFame() ([]Honour, error) {
	own, err := t.HallOfFame()
	s := t.sealed()
	if err != nil || s == nil {
		return own, err
	}
	charter, err := s.loadCharter()
	if err != nil {
		return nil, err
	}
	terms, err := wire.TermsOf(charter.Charter)
	return append(terms.Honours(), own...), err
}
