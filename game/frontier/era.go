package frontier

import "slices"

// Renewed returns the map as it is for a side whose board has begun its books afresh, as on joining a league again.
// The fleets and accounts of the earlier era are gone, since the board took those forces home as it left.
// The side keeps its crowns and systems. If the era is the side's own, the result is s itself.
func (s *State) Renewed(id SideID, era int64) *State {
	if side := s.Side(id); side == nil || side.Era == era {
		return s
	}
	c := s.Clone()
	side := c.Side(id)
	side.Era, side.Rulers, side.Heard = era, nil, 0
	for i := range c.Systems {
		sys := &c.Systems[i]
		sys.Fleets = slices.DeleteFunc(sys.Fleets, func(f Fleet) bool { return f.Side == id })
		if sys.Besieger == id {
			sys.Besieger = Nobody
		}
	}
	return c
}
