package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// Sheet is all that one side has to say for one night.
type Sheet struct {
	Night  int64
	Era    int64    // changes when a board begins its books afresh: see Renewed
	Rulers []Orders // each that has orders, or forces on the map. Of two plans for a work, the first counts
	Ended  []int64  // empires that are no more, whose forces leave the map
}

// Orders are one ruler's.
type Orders struct {
	ID      int64
	Name    string
	Score   int64 // the realm's
	Bonus   int64
	Moves   []game.Deployment
	Recalls []int
	Gift    int64
	Build   *game.WorkPlan
}

// Close freezes the orders of all a side's empires for a night. Put the commander first, so that its plan counts.
func (s *State) Close(r *game.Rules, side SideID, empires []*game.Empire, night int64) Sheet {
	sheet, alive := Sheet{Night: night}, make(map[int64]bool, len(empires))
	for _, e := range empires {
		alive[e.ID] = true
		o := e.Front.Tonight
		if o.Empty() && e.Front.Out() == (game.Assets{}) {
			continue
		}
		sheet.Rulers = append(sheet.Rulers, Orders{ID: e.ID, Name: e.Name, Score: max(o.Score, r.RealmScore(e)), Bonus: Bonus(r, e),
			Moves: o.Moves, Recalls: o.Recalls, Gift: o.Gift, Build: o.Build})
		if !o.Empty() {
			o.Night = night
			e.Front.Tonight, e.Front.Closed = game.FrontOrders{}, append(slices.Clip(e.Front.Closed), o)
		}
	}
	if known := s.Side(side); known != nil {
		for _, ruler := range known.Rulers {
			if !alive[ruler.ID] && ruler.Account.OnMap() != (game.Forces{}) {
				sheet.Ended = append(sheet.Ended, ruler.ID)
			}
		}
	}
	return sheet
}

// Settle brings the books of a side's empires up to the map: their forces, crowns and boons.
// Doing it again changes nothing.
func (s *State) Settle(r *game.Rules, id SideID, empires []*game.Empire) {
	side := s.Side(id)
	if side == nil {
		return
	}
	boons := s.Boons(r, id)
	for _, e := range empires {
		var ruler Ruler
		if known := side.Ruler(e.ID); known != nil {
			ruler = *known
		}
		e.SettleFront(ruler.Account, side.Heard)
		if r.Council != nil {
			e.Council.Front = s.brief(id, e.Council.Front)
		}
		e.Front.Boons, e.Front.Crowns, e.Front.CrownPoints = boons, ruler.Crowns/100, s.CrownPoints(&ruler)
	}
}

// CrownPoints is what a ruler's crowns add to their score.
func (s *State) CrownPoints(ruler *Ruler) int64 {
	return game.Clamp(game.Share(ruler.Crowns, s.CrownWorth, 100*100))
}
