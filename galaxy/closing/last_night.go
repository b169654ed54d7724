package closing

import (
	"errors"
	"log/slog"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// The verdict resets a board before it has seen the season's last night. So the board keeps
// its position, and the night follows as an event of the new season.

// Repeater is a Game whose nights can be repeated once their season is gone.
type Repeater interface {
	// Position returns all that the next night is resolved from, or nil in a season in which nothing is played.
	Position(t *engine.Tx) ([]byte, error)
	// Repeat plays nights from a position, and returns the outcome of each.
	Repeat(t *engine.Tx, position []byte, nights []wire.Night) (outcomes [][]byte, err error)
}

func (d *desk) position() ([]byte, error) {
	if repeater, is := d.game.(Repeater); is {
		return repeater.Position(d.Tx)
	}
	return nil, nil
}

// lastNights returns, by node, the nights that each board lacks as the season ends.
func (d *desk) lastNights(roll []member) (map[int][]byte, error) {
	if position, err := d.position(); err != nil || position == nil {
		return nil, err
	}
	byNode, byNight := map[int][]byte{}, map[int64][]byte{}
	for _, m := range only(roll, member.active) {
		after := m.Season.Applied
		if byNight[after] == nil {
			history, err := d.historyAfter(after)
			if err != nil {
				return nil, err
			}
			if byNight[after], err = sealed.Pack(history); err != nil {
				return nil, err
			}
		}
		byNode[m.Node] = byNight[after]
	}
	return byNode, nil
}

// KeepEndedSeason is called as a league's season is about to give way to the next.
func KeepEndedSeason(t *engine.Tx) error {
	d := leagueDesk(t)
	if d == nil || d.referees() || d.state.Gapped {
		return nil
	}
	position, positionErr := d.position()
	mark, markErr := d.lastMark()
	open, err := d.DB.OpenSheets(d.node)
	if err = errors.Join(positionErr, markErr, err); err != nil || position == nil {
		return err
	}
	return d.DB.SaveEndedSeason(data.EndedSeason{SeasonKey: d.SeasonKey(), Applied: d.state.Applied, Mark: mark,
		Position: position, Open: open})
}

// ReceiveLastNights repeats the nights that ended the season before. What cannot be read is logged and skipped.
func ReceiveLastNights(t *engine.Tx, from int, body []byte) error {
	d := leagueDesk(t)
	if d == nil || from != d.post.Referee() {
		return nil
	}
	repeater, repeats := d.game.(Repeater)
	ended, err := d.DB.EndedSeason()
	if err != nil || !repeats || ended.Position == nil || ended.SeasonKey.League != d.Format.Seat().Number {
		return err
	}
	var outcomes [][]byte
	nights, why := nightsThatFollow(ended, body)
	if why == nil {
		outcomes, why = repeater.Repeat(t, ended.Position, nights)
	}
	if data.IsStorageError(why) {
		return why
	} else if why != nil {
		d.Warn("the season's last night was not repeated", slog.Int("node", from), slog.String("reason", why.Error()))
		return nil
	}
	for i, night := range nights {
		err = errors.Join(err, d.compare(night, outcomes[i], ended.Open))
		d.Info("a night of the ended season was repeated", slog.Int64("night", night.Number))
	}
	return errors.Join(err, d.DB.SaveEndedSeason(data.EndedSeason{}))
}

func nightsThatFollow(ended data.EndedSeason, body []byte) (nights []wire.Night, err error) {
	var h wire.History
	if err := sealed.Unpack(body, &h); err != nil {
		return nil, err
	}
	room, mark := historyBytes, ended.Mark
	for _, record := range h.Nights[:min(len(h.Nights), nightsKept)] {
		if room -= len(record.Packed); room < 0 {
			break
		}
		night, err := unpackNight(record)
		switch {
		case err != nil:
			return nil, err
		case night.Number <= ended.Applied:
			continue
		case night.Season != ended.SeasonKey.Season || night.Parent != mark:
			return nil, errors.New("it does not follow the nights that this board had")
		}
		nights, mark = append(nights, night), markOf(record)
	}
	return nights, nil
}
