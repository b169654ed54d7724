package warmap

import (
	"errors"
	"slices"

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
