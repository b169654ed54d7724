package engine

import (
	"errors"

	"galacticdynasty/gd/game"
)

// ScoreChanges is what has changed since the league was last told.
type ScoreChanges struct {
	Changed []game.Standing
	Ended   []game.Ref // gone, or renamed
	// All is every standing. It is set when some board needs them.
	All []game.Standing
}

// SendScores sends the league whatever it has not heard.
func (t *Tx) SendScores() error {
	if err := t.SaveEmpires(); err != nil {
		return err
	}
	t.rosterRead = false
	boards, err := t.OtherBoards()
	if err != nil {
		return err
	}
	var news ScoreChanges
	if news.Changed, err = t.DB.UnsentStandings(); err != nil {
		return err
	}
	if news.Ended, err = t.DB.UnsentEndings(); err != nil {
		return err
	}
	needed := false
	for _, b := range boards {
		needed = needed || b.NeedsScores
	}
	if needed {
		if news.All, err = t.DB.Standings(); err != nil {
			return err
		}
	} else if len(news.Changed)+len(news.Ended) == 0 {
		return nil
	}
	if err := t.Format.WriteScores(news); err != nil {
		return err
	}
	t.rosterRead = false
	return errors.Join(t.DB.MarkStandingsSent(), t.DB.SetNeedScores(false))
}
