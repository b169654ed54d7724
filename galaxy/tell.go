package galaxy

import (
	"errors"

	"galacticdynasty/gd/game"
)

// scoreNews is what has changed since the league was last told.
type scoreNews struct {
	changed []game.Standing
	ended   []game.Ref // gone, or renamed
	// all is every standing. It is set when some board needs them.
	all []game.Standing
}

// tellScores sends the league whatever it has not heard.
func (t *tx) tellScores() error {
	if err := t.saveEmpires(); err != nil {
		return err
	}
	t.rosterRead = false
	boards, err := t.boards()
	if err != nil {
		return err
	}
	var news scoreNews
	if news.changed, err = t.UntoldStandings(); err != nil {
		return err
	}
	if news.ended, err = t.UntoldEndings(); err != nil {
		return err
	}
	needed := false
	for _, b := range boards {
		needed = needed || b.NeedsScores
	}
	if needed {
		if news.all, err = t.Standings(); err != nil {
			return err
		}
	} else if len(news.changed)+len(news.ended) == 0 {
		return nil
	}
	if err := t.format.tell(news); err != nil {
		return err
	}
	t.rosterRead = false
	return errors.Join(t.MarkStandingsTold(), t.SetNeedScores(false))
}
