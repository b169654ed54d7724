package closing

import (
	"errors"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// historyBytes bounds the records in one event, and has room for the largest with its signature.
const historyBytes = maxNight + 1<<10

// Nights returns the season's resolved nights that follow one, oldest first.
func Nights(t *engine.Tx, after int64) ([]wire.Night, error) {
	records, err := t.DB.NightsAfter(after, 1<<30)
	nights := make([]wire.Night, len(records))
	for i, r := range records {
		var unreadable error
		nights[i], unreadable = unpackNight(r)
		err = errors.Join(err, unreadable)
	}
	return nights, err
}

func unpackNight(r data.NightRecord) (n wire.Night, err error) {
	err = sealed.Unpack(r.Packed, &n)
	for i := range n.Sides {
		n.Sides[i].Name = text.CleanLine(n.Sides[i].Name, game.MaxBoardName)
	}
	return n, err
}

func (d *desk) historyAfter(night int64) (wire.History, error) {
	nights, nightsErr := d.DB.NightsAfter(night, historyBytes)
	oldest, err := d.DB.OldestNight()
	return wire.History{Applied: d.state.Applied, Nights: nights, Oldest: night < oldest}, errors.Join(nightsErr, err)
}

// applyHistory applies those of another board's nights that come next here.
func (d *desk) applyHistory(from int, h wire.History) error {
	room := historyBytes // no honest board sends more, and each night has to be inflated
	for i, record := range h.Nights {
		if room -= len(record.Packed); room < 0 || i == nightsKept {
			return nil
		}
		night, why := unpackNight(record)
		if why == nil && night.Number <= d.state.Applied {
			continue
		}
		if why == nil && from != d.post.Referee() {
			why = d.checkSigner(from, night, record)
		}
		if why == nil && night.Season != d.Game.League.Season {
			why = errors.New("it is of another season")
		}
		if why != nil {
			d.Warn("a night was skipped", slog.Int("node", from), slog.String("reason", why.Error()))
			return nil
		}
		if night.Previous > d.state.Applied && (i > 0 || !h.Oldest) {
			return nil
		}
		if last, err := d.lastMark(); err != nil || night.Previous <= d.state.Applied && night.Parent != last {
			return err // it belongs to another referee's history
		}
		if err := d.audit(night); err != nil {
			return err
		}
		if err := d.apply(night, record); err != nil {
			return err
		}
	}
	return nil
}

// checkSigner lets a member hand the referee only what the referee signed itself, or what one before it did while in office.
// Otherwise a former referee could write any night for as long as it stays a member.
func (d *desk) checkSigner(from int, night wire.Night, record data.NightRecord) error {
	own, ownErr := d.post.KeyOf(d.node)
	former, until, err := d.post.FormerReferees()
	if err = errors.Join(ownErr, err); err != nil {
		return err
	}
	signed := func(key sealed.PublicKey) bool {
		return key != sealed.PublicKey{} && key.SignedNight(record.Packed, record.Signature)
	}
	switch byFormer := slices.ContainsFunc(former, signed); {
	case byFormer && night.Number >= d.Calendar().NightAt(until):
		return errors.New("its referee had left office before it closed")
	case !byFormer && !signed(own) && !signed(d.state.Former.Public()):
		return errors.New("no referee signed it")
	}
	d.Info("a night has been recovered", slog.Int64("night", night.Number), slog.Int("node", from))
	return nil
}

func (d *desk) apply(night wire.Night, record data.NightRecord) error {
	err := d.DB.PutNight(night.Number, record, night.Number-nightsKept+1)
	for _, side := range night.Sides {
		for _, sheet := range side.Sheets {
			err = errors.Join(err, d.DB.TakeSheet(side.Node, sheet.Night))
		}
	}
	d.state.Applied = night.Number
	if err != nil || d.game == nil {
		return err
	}
	d.BulletinsStale = true
	if d.post == nil {
		return d.game.Apply(d.Tx, night)
	}
	// No person's play changes a score here, so unless one is waiting to be told, the next report will do.
	if err := d.SaveEmpires(); err != nil {
		return err
	}
	untold, untoldErr := d.DB.UnsentStandings()
	ended, err := d.DB.UnsentEndings()
	if err := errors.Join(untoldErr, err); err != nil {
		return err
	}
	if err := d.game.Apply(d.Tx, night); err != nil || len(untold)+len(ended) > 0 {
		return err
	}
	return d.post.LeaveScoresToReferee()
}
