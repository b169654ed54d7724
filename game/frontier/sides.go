package frontier

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// InLeague reports whether the sides are boards.
func InLeague(r *game.Rules) bool { return len(r.Frontier.Chart.Nodes) > 0 }

// SectorOf returns the sector in which a side plays, or would if it gave an order today.
func (s *State) SectorOf(id SideID) int {
	if side := s.Side(id); side != nil {
		return side.Sector
	}
	open := s.sectorsWithRoom()
	if len(open) == 0 {
		return int(uint64(id) % uint64(len(s.Sectors)))
	}
	return open[uint64(id)%uint64(len(open))]
}

func (s *State) sidesBySector() []int {
	counts := make([]int, len(s.Sectors))
	for i := range s.Sides {
		if !s.Sides[i].Gone {
			counts[s.Sides[i].Sector]++
		}
	}
	return counts
}

func (s *State) sectorsWithRoom() (open []int) {
	for sector, count := range s.sidesBySector() {
		if count < crowdedSides {
			open = append(open, sector)
		}
	}
	return open
}

// seat adds a side to a sector, unless it has one.
func (s *State) seat(id SideID, sector int) {
	at, found := s.findSide(id)
	if found || id == Nobody {
		return
	}
	side := Side{ID: id, Sector: sector}
	for i := range s.Sides {
		if s.Sides[i].Sector == sector {
			side.Look++
		}
	}
	s.Sides = slices.Insert(s.Sides, at, side)
}

// Standing is a side's place in the race for crowns.
type Standing struct {
	ID      SideID
	Name    string
	Sector  int
	Look    int
	Crowns  int64
	Systems int
	Nightly int64 // the crowns that its systems pay
	// Disqualified is set only in a view for people to read, where such a side comes last. The map knows nothing of it.
	Disqualified bool `json:",omitempty"`
}

// Place returns the rank of the side at an index of a list, or 0 if it takes none.
func (s Standing) Place(index int) int {
	if s.Disqualified {
		return 0
	}
	return index + 1
}

// Placed returns the sides of a list that are not disqualified.
func Placed(sides []Standing) []Standing {
	return slices.DeleteFunc(slices.Clone(sides), func(s Standing) bool { return s.Disqualified })
}

// Leader returns the placed side that has more crowns than any other, or the zero Standing. The list is best first.
func Leader(sides []Standing) Standing {
	if sides = Placed(sides); len(sides) > 1 && sides[0].Crowns > sides[1].Crowns {
		return sides[0]
	}
	return Standing{}
}

// Standings lists the sides that are in the race, best first. Of two with equal crowns, the one that earns more leads.
func (s *State) Standings(r *game.Rules) []Standing {
	all := make([]Standing, len(s.Sides))
	for i, nightly := range s.earnings(r) {
		side := &s.Sides[i]
		all[i] = Standing{ID: side.ID, Name: side.Name, Sector: side.Sector, Look: side.Look, Crowns: side.Crowns, Nightly: nightly}
	}
	for i := range s.Systems {
		if at, held := s.findSide(s.Systems[i].Holder); held {
			all[at].Systems++
		}
	}
	all = slices.DeleteFunc(all, func(row Standing) bool { return s.Side(row.ID).Gone })
	slices.SortStableFunc(all, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Crowns, a.Crowns), cmp.Compare(b.Nightly, a.Nightly))
	})
	return all
}

// Overreacher returns the side of a sector that is so far ahead that its enemies fight harder, or Nobody.
func (s *State) Overreacher(r *game.Rules, sector int) SideID {
	var first, second *Side
	for i := range s.Sides {
		switch side := &s.Sides[i]; {
		case side.Sector != sector || side.Gone:
		case first == nil || side.Crowns > first.Crowns:
			first, second = side, first
		case second == nil || side.Crowns > second.Crowns:
			second = side
		}
	}
	if second == nil || first.Crowns <= game.Boosted(second.Crowns, r.Frontier.OverreachLead) {
		return Nobody
	}
	return first.ID
}
