package warmap

import (
	"errors"
	"slices"

	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
)

// In a league the sides are the boards.

func freezeBoard(t *engine.Tx, m *frontier.State, night int64) ([]byte, error) {
	command, err := elect(t)
	if err != nil {
		return nil, err
	}
	side, empires := ownSide(t), command.first(t.Empires.All())
	bot.Campaign(t.State(), m, side, empires, command.pin.System, t.Dice)
	sheet := m.Close(t.Game.Rules, side, empires, night)
	sheet.Ended = slices.DeleteFunc(sheet.Ended, func(id int64) bool {
		damaged, failed := t.DB.HasEmpire(id) // its garrisons hold until gd repair
		err = errors.Join(err, failed)
		return damaged
	})
	if err != nil {
		return nil, err
	}
	return sendSheet(t, sheet)
}

// tonightsMap returns the map on which today's orders are given. Until a league's first night, that
// is drawn for the boards that have joined so far.
func tonightsMap(t *engine.Tx) (*frontier.State, error) {
	m, err := Current(t)
	post, inLeague := t.Format.(closing.Post)
	if err != nil || !inLeague || m.Night > 0 {
		return m, err
	}
	others, err := t.OtherBoards()
	sides := []frontier.Attendance{{ID: ownSide(t)}}
	for _, b := range others {
		plays, failed := post.Reports(b.Node)
		if err = errors.Join(err, failed); plays {
			sides = append(sides, frontier.Attendance{ID: frontier.SideID(b.Node)})
		}
	}
	return m.Redrawn(t.Game.Rules, sides), err
}

// nameBoards lets a map be shown before the night that brings this board, or its rivals' names, to it.
func nameBoards(t *engine.Tx, m *frontier.State) error {
	others, othersErr := t.OtherBoards()
	here, err := t.Format.BoardName()
	sides := []frontier.Attendance{{ID: ownSide(t), Name: here}}
	for _, b := range others {
		if id := frontier.SideID(b.Node); m.Night == 0 || m.Side(id) != nil {
			sides = append(sides, frontier.Attendance{ID: id, Name: b.Name})
		}
	}
	slices.SortFunc(sides, func(a, b frontier.Attendance) int { return int(a.ID - b.ID) })
	m.Introduce(sides)
	for i := range m.Sides {
		side := &m.Sides[i]
		side.Gone = side.Gone || side.Name == "" // it left before the first night
	}
	return errors.Join(othersErr, err)
}
