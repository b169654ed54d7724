package closing

import (
	"bytes"
	"errors"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
)

// Every board repeats each night's sum, and looks for its own sheets in it. What a board applies is always its own
// sum of the sheets, so honest boards keep one map whatever the referee claims. A fault is only made known.

// maxDisputes bounds those that are kept.
const maxDisputes = 16

// audit checks a night that another board resolved, before it is applied.
func (d *desk) audit(night wire.Night) error {
	if d.game == nil || night.Referee == d.node {
		return nil
	}
	open, err := d.DB.OpenSheets(d.node)
	if err != nil {
		return err
	}
	outcome := night.Outcome
	d.state.Gapped = d.state.Gapped || night.Previous > d.state.Applied
	if !d.state.Gapped {
		if outcome, err = d.game.Resolve(d.Tx, night); err != nil {
			return err
		}
	}
	return d.compare(night, outcome, open)
}

func (d *desk) compare(night wire.Night, outcome []byte, open []data.Sheet) (err error) {
	if !bytes.Equal(outcome, night.Outcome) {
		err = d.dispute(night, false)
	}
	if d.altered(night, open) {
		err = errors.Join(err, d.dispute(night, true))
	}
	return err
}

// altered reports whether a night has other orders of this board's than it froze. A restored
// board may have frozen a night twice, and knows the sheet that it has forgotten by its share.
func (d *desk) altered(night wire.Night, open []data.Sheet) bool {
	at := slices.IndexFunc(night.Sides, func(s wire.Side) bool { return s.Node == d.node })
	return at >= 0 && slices.ContainsFunc(night.Sides[at].Sheets, func(taken data.Sheet) bool {
		return taken.Share != d.share(night.Season, taken) && slices.ContainsFunc(open, func(own data.Sheet) bool {
			return own.Night == taken.Night && (own.Share != taken.Share || !bytes.Equal(own.Orders, taken.Orders))
		})
	})
}

// dispute records a fault. Only a referee's first of each kind in a season is news, since one wrong map makes all later ones wrong.
func (d *desk) dispute(night wire.Night, altered bool) error {
	d.Warn("the referee's night is disputed", slog.Int64("night", night.Number), slog.Int("node", night.Referee),
		slog.Bool("orders_altered", altered))
	disputes, err := d.DB.Disputes()
	referee, _, boardErr := d.OtherBoard(night.Referee)
	if err = errors.Join(err, boardErr); err != nil {
		return err
	}
	found := data.Dispute{SeasonKey: data.SeasonKey{League: d.Format.Seat().Number, Season: night.Season}, Referee: night.Referee,
		Name: engine.BoardName(night.Referee, referee.Name), Altered: altered, First: night.Number, Nights: 1}
	for i, known := range disputes {
		if known.SeasonKey == found.SeasonKey && known.Referee == found.Referee && known.Altered == altered {
			disputes[i].Nights++
			return d.DB.SaveDisputes(disputes)
		}
	}
	news := game.Newsf(game.NewsDispute, "%s, the referee, gave a result for night %d that does not follow from the orders.",
		found.Name, night.Number)
	if altered {
		news = game.Newsf(game.NewsDispute, "%s, the referee, changed this galaxy's orders for night %d.", found.Name, night.Number)
	}
	return errors.Join(d.DB.SaveDisputes(append(disputes[max(len(disputes)-maxDisputes+1, 0):], found)), d.Announce(news))
}

// recentDisputes returns those of this season and the one before.
func (d *desk) recentDisputes() ([]data.Dispute, error) {
	disputes, err := d.DB.Disputes()
	return slices.DeleteFunc(disputes, func(old data.Dispute) bool {
		return old.SeasonKey.League != d.Format.Seat().Number || old.SeasonKey.Season < d.Game.League.Season-1
	}), err
}

// leftOut returns the night of this board's oldest orders that two resolved nights have gone without, or 0.
// Missing one night is only being late.
func (d *desk) leftOut() (int64, error) {
	open, err := d.DB.OpenSheets(d.node)
	at := slices.IndexFunc(open, func(s data.Sheet) bool { return len(s.Orders) > 0 })
	if err != nil || at < 0 || open[at].Night >= d.state.Applied {
		return 0, err
	}
	return open[at].Night, nil
}
