package closing

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// Maintain is the closing's share of a maintenance run. The referee decides only here, after
// the inbox has been read. Unread says that packets may be lying there still.
func Maintain(t *engine.Tx, unread bool) error {
	d := leagueDesk(t)
	if d == nil {
		return nil
	}
	if err := d.followReferee(); err != nil {
		return err
	}
	if d.referees() && d.mayDecide() {
		if err := d.decide(unread); err != nil {
			return err
		}
	}
	if d.state.Unsent {
		return d.reportClose()
	}
	return nil
}

// followReferee reports again to a new referee, and gives one the time to hear every board.
func (d *desk) followReferee() error {
	c := d.state
	key, err := d.post.KeyOf(d.post.Referee())
	if err != nil || bytes.Equal(key[:], c.Referee) {
		return err
	}
	c.Former, c.Referee = c.Referee, data.KeyOf(key)
	if c.Former == nil {
		return nil
	}
	c.Back = d.Now.UTC()
	return d.sendReport(wire.Report{})
}

// mayDecide is false while the clock is in doubt, or the board may have forgotten a night or a charter.
func (d *desk) mayDecide() bool { return !d.ClockInDoubt() && d.Format.CanSend() }

func (d *desk) decide(unread bool) error {
	c := d.state
	if c.Since.IsZero() && !d.AwaitsVerdict() {
		return nil
	}
	roll, err := d.rollCall()
	if err != nil {
		return err
	}
	if d.StandingsAreFinal() && !unread && len(d.awaitedForVerdict(roll)) == 0 && !d.SureTime().Before(d.start(d.EndDay())) {
		return d.giveVerdict(roll)
	}
	awaited, deadline := d.awaitedTonight(roll)
	if c.Since.IsZero() || len(awaited) > 0 && (unread || d.Now.Before(deadline)) {
		return nil
	}
	if c.Late && len(awaited) > 0 && len(awaited) == len(only(roll, member.active)) {
		// Not one report, on a board that was not running: its disk may have been put back, with the reports on it.
		c.Late, c.Back = false, d.Now.UTC()
		return d.sendResults(nodesOf(awaited), true)
	}
	if c.Night > c.Applied && !d.AwaitsVerdict() {
		if err := errors.Join(d.resolve(false), d.markRoll(roll)); err != nil {
			return err
		}
	}
	c.Since = time.Time{}
	return d.sendResults(nodesOf(only(roll, func(m member) bool { return m.reports })), false)
}

// resolve resolves the last night that has closed, and applies it. However many have closed since
// the one before, it is one night, with every sheet that is open.
func (d *desk) resolve(last bool) (err error) {
	night := wire.Night{Season: d.Game.League.Season, Number: d.state.Night, Previous: d.state.Applied, Last: last,
		Referee: d.node}
	if night.Parent, err = d.lastMark(); err != nil {
		return err
	}
	if night.Sides, err = d.sides(); err != nil {
		return err
	}
	if d.game != nil {
		if night.Outcome, err = d.game.Resolve(d.Tx, night); err != nil {
			return err
		}
	}
	var record data.NightRecord
	if record.Packed, err = sealed.Pack(night); err != nil {
		return err
	}
	if d.post != nil {
		key, err := d.post.OwnKey()
		if err != nil {
			return err
		}
		if len(record.Packed) > maxNight {
			return fmt.Errorf("night %d has a record of %d bytes, and the limit is %d", night.Number, len(record.Packed), maxNight)
		}
		record.Signature = key.SignNight(record.Packed)
		d.Info("night resolved", slog.Int64("night", night.Number))
	}
	return d.apply(night, record)
}

func (d *desk) sides() ([]wire.Side, error) {
	here, err := d.Format.BoardName()
	sides := []wire.Side{{Node: d.node, Name: here}}
	if d.post != nil {
		roll, failed := d.rollCall()
		err = errors.Join(err, failed)
		for _, m := range only(roll, func(m member) bool { return m.reports }) {
			sides = append(sides, wire.Side{Node: m.Node, Name: m.Name})
		}
	}
	slices.SortFunc(sides, func(a, b wire.Side) int { return a.Node - b.Node })
	for i := range sides {
		open, failed := d.DB.OpenSheets(sides[i].Node)
		err = errors.Join(err, failed)
		sides[i].Sheets = slices.DeleteFunc(open, func(s data.Sheet) bool { return s.Night > d.state.Night })
	}
	if err != nil || d.post == nil {
		return sides, err
	}
	remote, err := d.DB.RemoteStandings()
	best := map[int]*int64{}
	for _, r := range remote {
		if best[r.Node] == nil || r.Score > *best[r.Node] {
			best[r.Node] = new(r.Score)
		}
	}
	for i := range sides {
		if sides[i].Node != d.node {
			sides[i].Best = cmp.Or(best[sides[i].Node], new(int64(0))) // or an empty table would lift the limit
		}
	}
	return fitSides(sides), err
}

// fitSides leaves the bulkiest sides' newest sheets for a later night, if all would not fit in a result.
func fitSides(sides []wire.Side) []wire.Side {
	bulk := func(side wire.Side) (size int) {
		for _, s := range side.Sheets {
			size += 1 + len(s.Orders)
		}
		return size
	}
	for {
		if packed, tooLarge := sealed.Pack(sides); tooLarge == nil && len(packed) <= MaxSides {
			return sides
		}
		most := slices.MaxFunc(sides, func(a, b wire.Side) int { return cmp.Compare(bulk(a), bulk(b)) })
		side := &sides[slices.IndexFunc(sides, func(s wire.Side) bool { return s.Node == most.Node })]
		side.Sheets = side.Sheets[:len(side.Sheets)-1]
	}
}

// giveVerdict resolves the last night, and ends the season on the standings of its close.
func (d *desk) giveVerdict(roll []member) error {
	boards, err := d.KnownStandings()
	if err != nil {
		return err
	}
	for i := range boards {
		boards[i].Untitled = slices.ContainsFunc(roll, func(m member) bool { return m.Node == boards[i].Node && !d.mayWin(m) })
		boards[i].Settled = d.state.FinalApplied
		if at := slices.IndexFunc(roll, func(m member) bool { return m.Node == boards[i].Node }); at >= 0 {
			boards[i].Settled = roll[at].Season.Settled
		}
	}
	if d.state.Night > d.state.Applied {
		if err := errors.Join(d.resolve(true), d.markRoll(roll)); err != nil {
			return err
		}
	}
	if d.game != nil {
		if err := d.game.Judge(d.Tx, boards); err != nil {
			return err
		}
	}
	lastNights, err := d.lastNights(roll)
	if err != nil {
		return err
	}
	d.At = d.start(d.EndDay())
	defer func() { d.At = d.Now }()
	if err := d.Format.Order(engine.Order{Reset: true, Verdict: boards}); err != nil {
		return err
	}
	for _, node := range slices.Sorted(maps.Keys(lastNights)) {
		err = errors.Join(err, d.post.Mail(node, sealed.KindLastNights, lastNights[node]))
	}
	return err
}
