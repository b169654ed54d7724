package warmap

import (
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Judge adds to each board's standings the nights that it had not heard of when it froze them, the last among them.
func (Game) Judge(t *engine.Tx, boards []engine.BoardStandings) error {
	if !t.HasFrontier() {
		return nil
	}
	final, err := Current(t)
	if err != nil {
		return err
	}
	maps := map[int64]*frontier.State{}
	for i := range boards {
		b := &boards[i]
		id := frontier.SideID(b.Node)
		side := final.Side(id)
		if side == nil || side.Gone {
			b.Crowns, b.Untitled = new(int64(0)), true
			continue
		}
		b.Crowns = new(side.Crowns)
		if maps[b.Settled] == nil {
			if maps[b.Settled], err = mapAfter(t, min(b.Settled, final.Night)); err != nil {
				return err
			}
		}
		for at := range b.Standings {
			s := &b.Standings[at]
			s.Score = game.Clamp(s.Score + mapPoints(t.Game.Rules, final, id, s.ID) - mapPoints(t.Game.Rules, maps[b.Settled], id, s.ID))
		}
	}
	return nil
}

// mapPoints is what the map has done to a ruler's score: their crowns, less their fallen and their gifts.
func mapPoints(r *game.Rules, m *frontier.State, side frontier.SideID, id int64) int64 {
	ruler := m.Side(side).Ruler(id)
	if ruler == nil {
		return 0
	}
	var spent game.Empire
	spent.Forces, spent.Credits = ruler.Account.Fallen, ruler.Account.Given
	return m.CrownPoints(ruler) - r.Worth(&spent).Total()
}
