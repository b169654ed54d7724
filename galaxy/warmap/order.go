package warmap

import (
	"errors"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// ErrNoFrontier refuses whatever needs one.
const ErrNoFrontier = game.Refusal("This season has no Frontier.")

// Order changes an empire's orders for tonight. When the rules forbid it, the error is a game.Refusal.
func Order(t *engine.Tx, e *game.Empire, c frontier.Command) error {
	if !t.HasFrontier() {
		return ErrNoFrontier
	}
	if err := t.Hold().Forbids(nil); err != nil {
		return err
	}
	m, err := tonightsMap(t)
	if err != nil {
		return err
	}
	if !t.InLeague() {
		roll, err := loneRoll(t, m)
		if err != nil {
			return err
		}
		if !hasRoom(roll, e) {
			return errMapFull
		}
	}
	if err := m.Do(t.Game.Rules, sideOf(t, e), e, c); err != nil {
		return err
	}
	return errors.Join(t.DB.MarkNightsSeen(e.ID, 0), stirComrades(t))
}

// stirComrades has their open doors look again. On a lone board a ruler has none.
func stirComrades(t *engine.Tx) error {
	if !t.InLeague() {
		return nil
	}
	return t.DB.StirFrontier()
}

// MarkSeen records that a ruler has been shown the nights up to one.
func MarkSeen(t *engine.Tx, e *game.Empire, night int64) error {
	return t.DB.MarkNightsSeen(e.ID, min(night, t.Game.League.Closing.Applied))
}

// Mend brings an empire that was taken from a backup up to the map. The orders that it had not
// closed are taken back, since they may have been carried out since.
func Mend(t *engine.Tx, e *game.Empire) error {
	if !t.HasFrontier() {
		e.LeaveFront()
		return nil
	}
	m, err := Current(t)
	if err != nil {
		return err
	}
	load := e.Front.Tonight.Load()
	e.Forces, e.Goods, e.Front.Tonight = e.Forces.Plus(load.Forces), e.Goods.Plus(load.Goods), game.FrontOrders{}
	side := sideOf(t, e)
	if t.InLeague() {
		m = m.Renewed(side, t.Game.League.Closing.Era)
	}
	m.Settle(t.Game.Rules, side, []*game.Empire{e})
	return stirComrades(t)
}
