package frontier

import (
	"cmp"
	"slices"

	"galacticdynasty/gd/game"
)

// A sector is drawn in a grid of this size. A label is a mark, a space and a name of at most MaxName letters.
const (
	Width   = 78
	Height  = 13
	MaxName = 9
)

const (
	fewestSystems, mostSystems = 19, 39
	// A sector is full with crowdedSides. More than that begin on several, of about usualSides each.
	crowdedSides, usualSides = 20, 10
	maxSectors               = 32
	columnWidth              = 13
)

// New draws the season's map from the rules' chart.
func New(r *game.Rules) *State { return draw(r, r.Frontier.Chart) }

func draw(r *game.Rules, chart game.Chart) *State {
	sides, sectors := max(chart.Sides, len(chart.Nodes)), 1
	if sides > crowdedSides {
		sectors = min((sides+usualSides/2)/usualSides, maxSectors)
	}
	s := &State{Middling: r.RealmScore(r.NewEmpire("", 0))}
	for range sectors {
		s.openSector(chart.Seed, (sides+sectors-1)/sectors)
	}
	for i, node := range chart.Nodes {
		s.seat(SideID(node), i%sectors)
	}
	return s
}

// slot is a place for a system. Rows are staggered like a honeycomb's, so no two lanes cross.
type slot struct{ row, halfColumn, y, distance int }

func (a slot) touches(b slot) bool {
	rows, columns := abs(a.row-b.row), abs(a.halfColumn-b.halfColumn)
	return rows == 0 && columns == 2 || rows == 1 && columns == 1
}

func abs(n int) int { return max(n, -n) }

func (a slot) x() int { return Width/2 + a.halfColumn*columnWidth/2 }

func systemsFor(sides int) int { return min(max(13+2*sides, fewestSystems), mostSystems) }

// rowsFor returns how many rows lie either side of the middle one, and how far apart they count as being.
func rowsFor(systems int) (reach, weight int) {
	const fiveRowsHold = 27
	if systems > fiveRowsHold {
		return 3, 36
	}
	return 2, 60
}

func rowY(row, reach int) int { return Height/2 + row*(Height/2)/reach }

// pickSlots returns count places, nearest the centre first.
func pickSlots(count int, dice *game.Dice) []slot {
	reach, rowWeight := rowsFor(count)
	var slots []slot
	for row := -reach; row <= reach; row++ {
		for half := -5; half <= 5; half++ {
			if (row+half)%2 == 0 {
				distance := 12*half*half + rowWeight*row*row + int(dice.Roll(0, 20))
				slots = append(slots, slot{row, half, rowY(row, reach), distance})
			}
		}
	}
	slices.SortStableFunc(slots, func(a, b slot) int { return cmp.Compare(a.distance, b.distance) })
	return slots[:count]
}

func ringOf(rank, count int) Ring {
	core := 1 + 2*((count-13)/10)
	switch {
	case rank < core:
		return Core
	case rank < core+(count-core)/3+count/20:
		return Middle
	}
	return Rim
}

// openSector adds a map for so many sides.
func (s *State) openSector(seed uint64, sides int) {
	sector, first := len(s.Sectors), len(s.Systems)
	dice := game.NewDice(seed, uint64(1+sector))
	slots := pickSlots(systemsFor(sides), dice)
	names := shuffled(systemNames[:], game.NewDice(seed, 0))
	features := dealFeatures(len(slots), dice)
	s.Sectors = append(s.Sectors, sectorName(sector))
	for rank, at := range slots {
		s.Systems = append(s.Systems, System{ID: first + rank + 1, Sector: sector, Name: names[(first+rank)%len(names)],
			X: at.x(), Y: at.y, Ring: ringOf(rank, len(slots)), Feature: features[rank]})
	}
	systems := s.Systems[first:]
	systems[0].Name, systems[0].Feature = throneName, game.Throne
	layLanes(systems, slots, 0, dice)
}

// dealFeatures deals the kinds in rounds, so that each is about as common as the next.
func dealFeatures(count int, dice *game.Dice) (dealt []game.FeatureKind) {
	kinds := []game.FeatureKind{game.Shipyards, game.ListeningPost, game.Gate, game.Granary, game.Mines, game.Observatory, game.Bazaar}
	for len(dealt) < count {
		dealt = append(dealt, shuffled(kinds, dice)...)
	}
	return dealt
}

func shuffled[T any](items []T, dice *game.Dice) []T {
	items = slices.Clone(items)
	for i := range items {
		j := dice.Roll(0, int64(i))
		items[i], items[j] = items[j], items[i]
	}
	return items
}

// layLanes joins neighbours, though never the rim to the core, and then cuts a third of the
// lanes to make passes and flanks. Each system keeps two, and a way to every other.
// The lanes among the first laid systems stay as they are.
func layLanes(systems []System, slots []slot, laid int, dice *game.Dice) {
	type lane struct{ a, b *System }
	var lanes []lane
	join := func(l lane) { l.a.Lanes, l.b.Lanes = append(l.a.Lanes, l.b.ID), append(l.b.Lanes, l.a.ID) }
	for i := laid; i < len(systems); i++ {
		for j := range i {
			if l := (lane{&systems[j], &systems[i]}); slots[i].touches(slots[j]) && abs(int(l.a.Ring-l.b.Ring)) < 2 {
				join(l)
				lanes = append(lanes, l)
			}
		}
	}
	cuts := len(lanes) / 3
	for _, l := range shuffled(lanes, dice) {
		if cuts == 0 || !canSpareLane(l.a) || !canSpareLane(l.b) {
			continue
		}
		l.a.Lanes = slices.DeleteFunc(l.a.Lanes, func(id int) bool { return id == l.b.ID })
		l.b.Lanes = slices.DeleteFunc(l.b.Lanes, func(id int) bool { return id == l.a.ID })
		if connected(systems) {
			cuts--
		} else {
			join(l)
		}
	}
	for i := range systems {
		slices.Sort(systems[i].Lanes)
	}
}

// canSpareLane keeps more ways into the richer rings.
func canSpareLane(s *System) bool { return len(s.Lanes) > 2+int(s.Ring) }

func connected(systems []System) bool {
	reached := []int{systems[0].ID}
	for at := 0; at < len(reached); at++ {
		for _, id := range systems[reached[at]-systems[0].ID].Lanes {
			if !slices.Contains(reached, id) {
				reached = append(reached, id)
			}
		}
	}
	return len(reached) == len(systems)
}
