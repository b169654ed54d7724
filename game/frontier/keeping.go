package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// This file serves whoever stores a map and shows it.

// MostSides is how many all the sectors have room for.
const MostSides = maxSectors * crowdedSides

// Introduce names sides, and seats those that the next night would. It is for showing a map, never for resolving one.
func (s *State) Introduce(sides []Attendance) {
	sectors := make([]int, len(sides))
	for i, a := range sides {
		sectors[i] = s.SectorOf(a.ID)
	}
	for i, a := range sides {
		s.seat(a.ID, sectors[i])
		if side := s.Side(a.ID); side != nil {
			side.Name = a.Name
		}
	}
}

// Sound reports whether all that a stored map refers to is on it.
func (s *State) Sound() bool {
	inSector := func(sector int) bool { return sector >= 0 && sector < len(s.Sectors) }
	for i, sys := range s.Systems {
		if sys.ID != i+1 || !inSector(sys.Sector) || sys.Ring < Rim || sys.Ring > Core ||
			slices.ContainsFunc(sys.Lanes, func(id int) bool { return s.System(id) == nil }) ||
			slices.ContainsFunc(sys.Fleets, func(f Fleet) bool { return s.Side(f.Side).Ruler(f.Ruler) == nil }) {
			return false
		}
	}
	return len(s.Systems) > 0 && !slices.ContainsFunc(s.Sides, func(side Side) bool { return !inSector(side.Sector) })
}

// KnownTo returns the report as a side may know it, or with Nobody the public. Of other sides it keeps
// each one's strength and its losses, as one nameless fleet, but not who sent what.
func (r Report) KnownTo(side SideID) Report {
	r.Recalled = slices.DeleteFunc(slices.Clone(r.Recalled), func(h Homeward) bool { return h.Side != side })
	r.Refused = slices.DeleteFunc(slices.Clone(r.Refused), func(o Refused) bool { return o.Side != side })
	r.Strikes, r.Battles = slices.Clone(r.Strikes), slices.Clone(r.Battles)
	for i := range r.Strikes {
		if s := &r.Strikes[i]; s.Victim != side {
			s.Fleets = lossesOnly(s.Fleets)
		}
	}
	for i := range r.Battles {
		b := &r.Battles[i]
		b.Parties = slices.Clone(b.Parties)
		for at := range b.Parties {
			if p := &b.Parties[at]; p.Side != side {
				p.Fleets = lossesOnly(p.Fleets)
			}
		}
	}
	return r
}

func lossesOnly(fleets []Engaged) []Engaged {
	var lost game.Forces
	for _, f := range fleets {
		lost = lost.Plus(f.Lost)
	}
	if lost == (game.Forces{}) {
		return nil
	}
	return []Engaged{{Lost: lost}}
}
