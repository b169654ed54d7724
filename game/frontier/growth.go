package frontier

import (
	"slices"

	"galacticdynasty/gd/game"
)

// A league is founded first and joined afterwards, so its map follows the number of its boards.

// Redrawn returns a league's first map drawn afresh, if more boards have come than its chart expects.
// Otherwise, and once a night has been fought, the result is s itself.
func (s *State) Redrawn(r *game.Rules, sides []Attendance) *State {
	chart := r.Frontier.Chart
	if s.Night > 0 || !InLeague(r) || len(sides) <= max(chart.Sides, len(chart.Nodes)) {
		return s
	}
	chart.Nodes = nil
	for _, a := range sides {
		chart.Nodes = append(chart.Nodes, int(a.ID))
	}
	slices.Sort(chart.Nodes)
	return draw(r, chart)
}

// grow adds free systems around a league's only sector, until it has as many as its sides call for.
// Every system keeps its name, feature, lanes and holder. Some come to lie in a richer ring.
func (s *State) grow(r *game.Rules) {
	if !InLeague(r) || len(s.Sectors) != 1 {
		return
	}
	had, count := len(s.Systems), systemsFor(len(s.Standings(r)))
	if count <= had {
		return
	}
	seed := r.Frontier.Chart.Seed
	dice := game.NewDice(seed, uint64(maxSectors+count))
	names, features := shuffled(systemNames[:], game.NewDice(seed, 0)), dealFeatures(count-had, dice)
	slots := s.spreadFor(count)
	for _, at := range pickSlots(count, dice) {
		taken := slices.ContainsFunc(slots, func(old slot) bool { return old.row == at.row && old.halfColumn == at.halfColumn })
		if rank := len(slots); !taken && rank < count {
			slots = append(slots, at)
			s.Systems = append(s.Systems, System{ID: rank + 1, Name: names[rank], X: at.x(), Y: at.y, Feature: features[rank-had]})
		}
	}
	for i := range s.Systems {
		s.Systems[i].Lanes = slices.Clone(s.Systems[i].Lanes) // earlier maps share them
	}
	layLanes(s.Systems, slots, had, dice)
	s.deepenRings()
}

// spreadFor moves the systems into the rows of a map of count systems, and returns their places.
func (s *State) spreadFor(count int) (slots []slot) {
	was, _ := rowsFor(len(s.Systems))
	reach, _ := rowsFor(count)
	for i := range s.Systems {
		sys := &s.Systems[i]
		at := slot{row: (sys.Y - Height/2) * was / (Height / 2), halfColumn: (sys.X - Width/2) / (columnWidth / 2)}
		sys.Y = rowY(at.row, reach)
		slots = append(slots, at)
	}
	return slots
}

// deepenRings widens the middle and the core to suit the map's size, wherever no lane would then join the rim to the core.
func (s *State) deepenRings() {
	onRim := func(id int) bool { return s.System(id).Ring == Rim }
	for rank := len(s.Systems) - 1; rank >= 0; rank-- {
		sys, ring := &s.Systems[rank], ringOf(rank, len(s.Systems))
		if ring == Core && slices.ContainsFunc(sys.Lanes, onRim) {
			ring = Middle
		}
		sys.Ring = max(sys.Ring, ring)
	}
}
