package closing

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"log/slog"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
)

// A referee that is lost may have resolved nights that its successor never hears of, and resolves
// again. The referee in office has the true history, and every other board gives up what is not in it.

// markOf tells one resolution of a night from another.
func markOf(r data.NightRecord) int64 {
	sum := sha256.Sum256(r.Packed)
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}

// marksAfter returns those of the nights kept that follow one, oldest first.
func (d *desk) marksAfter(night int64) (marks []int64, err error) {
	records, err := d.DB.NightsAfter(night, 1<<30)
	for _, r := range records {
		marks = append(marks, markOf(r))
	}
	return marks, err
}

// lastMark returns that of the last night applied, or 0.
func (d *desk) lastMark() (int64, error) {
	marks, err := d.marksAfter(d.state.Applied - 1)
	if len(marks) == 0 {
		return 0, err
	}
	return marks[0], err
}

// undoStrays takes back the first night that the referee's history passes over or has otherwise, and all after it.
func (d *desk) undoStrays(r wire.Result) error {
	records, err := d.DB.NightsAfter(r.FirstMarked-1, 1<<30)
	first := slices.IndexFunc(records, func(record data.NightRecord) bool { return !slices.Contains(r.Marks, markOf(record)) })
	if err != nil || first < 0 {
		return err
	}
	if night, err := unpackNight(records[first]); err != nil || night.Number > r.History.Applied {
		return err // the referee may yet take it from us
	}
	for _, record := range slices.Backward(records[first:]) {
		night, err := unpackNight(record)
		if err == nil {
			err = d.undo(night)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// undo opens the night's sheets again, so that no orders are lost with it.
func (d *desk) undo(night wire.Night) error {
	d.Info("a night that the referee does not have was taken back", slog.Int64("night", night.Number))
	err := d.DB.ForgetNight(night.Number)
	for _, side := range night.Sides {
		for _, sheet := range side.Sheets {
			err = errors.Join(err, d.DB.ReopenSheet(side.Node, sheet))
		}
	}
	d.state.Applied, d.BulletinsStale = night.Previous, true
	if err != nil || d.game == nil {
		return err
	}
	return d.game.Undo(d.Tx, night)
}

// GiveUpOn has a new referee count the one that it took over from as silent, until that is heard again.
func GiveUpOn(t *engine.Tx, node int) error {
	b, _, boardErr := t.OtherBoard(node)
	a, err := t.DB.Attendance(node)
	a.Missed, a.Heard = silentNights, b.LastHeard.UTC()
	return errors.Join(boardErr, err, t.DB.SaveAttendance(node, a))
}
