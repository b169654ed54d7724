package warmap

import (
	"errors"
	"log/slog"
	"slices"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/bot"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/sealed"
)

// On a lone board the sides are the empires that have given orders.

// loneSide is one of those, as the board's orders for a night list it.
type loneSide struct {
	ID    int64  `cbor:"1,keyasint"`
	Name  string `cbor:"2,keyasint"`
	Sheet []byte `cbor:"3,keyasint,omitempty"` // none while the empire's record is damaged
}

const errMapFull = game.Refusal("The Frontier has no room for another empire this season, unless one leaves it.")

// loneRoll returns the ids of the empires that are sides, or become sides tonight, in order.
func loneRoll(t *engine.Tx, m *frontier.State) ([]int64, error) {
	ids, err := t.DB.EmpiresOnFront()
	for _, side := range m.Sides {
		if !side.Gone {
			ids = append(ids, int64(side.ID))
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), err
}

// introduceEmpires seats a ruler's side. Before the first night it seats the others who will come too, in the night's order,
// so that each already has the mark that it will keep.
func introduceEmpires(t *engine.Tx, m *frontier.State, e *game.Empire) (err error) {
	ids := []int64{e.ID}
	if m.Night == 0 {
		roll, rollErr := loneRoll(t, m)
		computers, computersErr := t.DB.ComputerEmpires()
		ids, err = slices.Concat(ids, roll, computers), errors.Join(rollErr, computersErr)
		slices.Sort(ids)
	}
	var sides []frontier.Attendance
	for _, other := range load(t, slices.Compact(ids)) {
		sides = append(sides, frontier.Attendance{ID: sideOf(t, other), Name: other.Name})
	}
	m.Introduce(sides)
	return err
}

func hasRoom(roll []int64, e *game.Empire) bool {
	return len(roll) < frontier.MostSides || slices.Contains(roll, e.ID)
}

func freezeEmpires(t *engine.Tx, m *frontier.State, night int64) ([]byte, error) {
	roll, rollErr := loneRoll(t, m)
	computers, err := t.DB.ComputerEmpires()
	if err = errors.Join(rollErr, err); err != nil {
		return nil, err
	}
	for _, e := range load(t, computers) {
		if !hasRoom(roll, e) {
			continue
		}
		bot.Campaign(t.State(), m, sideOf(t, e), []*game.Empire{e}, 0, t.Dice)
		if at, listed := slices.BinarySearch(roll, e.ID); !listed && e.Front.TakesPart() {
			roll = slices.Insert(roll, at, e.ID)
		}
	}
	var sides []loneSide
	for _, id := range roll {
		side, plays, err := closeEmpire(t, m, id, night)
		if err != nil {
			return nil, err
		}
		if plays {
			sides = append(sides, side)
		}
	}
	return sealed.Marshal(sides)
}

func closeEmpire(t *engine.Tx, m *frontier.State, id, night int64) (side loneSide, plays bool, err error) {
	if e := t.Empires.ByID(id); e != nil {
		sheet, err := wire.EncodeSheet(m.Close(t.Game.Rules, frontier.SideID(id), []*game.Empire{e.Empire}, night))
		return loneSide{id, e.Name, sheet}, true, err
	}
	known := m.Side(frontier.SideID(id))
	if known == nil {
		return side, false, nil
	}
	damaged, err := t.DB.HasEmpire(id) // its garrisons hold until gd repair
	return loneSide{ID: id, Name: known.Name}, damaged, err
}

// loneSides reads a night's sheets. The newest says who is still in the game.
func loneSides(t *engine.Tx, night wire.Night) (sides []frontier.Attendance) {
	sheets := map[int64][]frontier.Sheet{}
	for _, board := range night.Sides {
		for _, stored := range board.Sheets {
			var listed []loneSide
			if err := sealed.Unmarshal(stored.Orders, &listed); err != nil {
				t.Warn("a night's orders cannot be read", slog.String("reason", err.Error()))
				continue
			}
			sides = nil
			for _, side := range listed {
				if sheet, err := wire.DecodeSheet(side.Sheet); err == nil {
					sheets[side.ID] = append(sheets[side.ID], sheet)
				}
				sides = append(sides, frontier.Attendance{ID: frontier.SideID(side.ID), Name: side.Name, Sheets: sheets[side.ID]})
			}
		}
	}
	return sides
}
