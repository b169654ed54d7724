package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/warmap"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

func mapOf(s *Site) *frontier.State { return Got(engine.Query(s.Engine(), warmap.Current)) }

func inReach(visit *galaxy.Visit) []frontier.Seen {
	return slices.DeleteFunc(Got(visit.Frontier()).Map.Systems, func(sys frontier.Seen) bool { return !sys.InReach })
}

// campaign sends some troops to a system, or recalls those that are there.
func campaign(s *Site, visit *galaxy.Visit, dice *rand.Rand) {
	systems := inReach(visit)
	sys := systems[dice.IntN(min(len(systems), 4))]
	var order frontier.Command = frontier.Send{System: sys.ID, Forces: game.Forces{Troops: 1 + dice.Int64N(80)}}
	if len(sys.Own) > 0 && dice.IntN(3) == 0 {
		order = frontier.Recall{System: sys.ID}
	}
	if err := visit.Order(order); !galaxy.Refused(err) {
		s.Must(err)
	}
}

// frontierTroops counts an empire's troops that stand on the map, by the map itself, and those that have fallen there.
func frontierTroops(m *frontier.State, node int, id int64) (standing, fallen int64) {
	for _, sys := range m.Systems {
		for _, f := range sys.Fleets {
			if f.Side == frontier.SideID(node) && f.Ruler == id {
				standing += f.Forces.Troops
			}
		}
	}
	if ruler := m.Side(frontier.SideID(node)).Ruler(id); ruler != nil {
		fallen = ruler.Account.Fallen.Troops
	}
	return standing, fallen
}

// oneMap checks that the boards have the same map and no quarrel with a referee, and returns it.
func oneMap(sites ...*Site) *frontier.State {
	sites[0].T.Helper()
	want := mapOf(sites[0])
	for _, s := range sites {
		name, m := s.Config().BBS.Name, mapOf(s)
		Equal(s.T, name+"'s map", fmt.Sprintf("night %d %x", m.Night, wire.Digest(m)), fmt.Sprintf("night %d %x", want.Night, wire.Digest(want)))
		Equal(s.T, name+"'s disputes", fmt.Sprint(Got(s.NightStatus()).Disputes), "[]")
	}
	return want
}

// auditFrontier returns the troops that are on the map or fell there.
func (l *badLeague) auditFrontier() int64 {
	m := oneMap(l.Sites...)
	var standing, fallen int64
	for i, s := range l.Sites {
		e := s.Empire(fmt.Sprint("Empire ", i+1))
		stand, fell := frontierTroops(m, i+1, e.ID)
		Equal(l.T, e.Name+"'s troops on the Frontier, by its own books", e.Front.Out().Forces.Troops, stand)
		standing, fallen = standing+stand, fallen+fell
	}
	if standing == 0 || fallen == 0 {
		l.T.Fatalf("%d troops stand on the Frontier, and %d fell", standing, fallen)
	}
	l.T.Logf("night %d: %d troops stand on the Frontier, and %d fell", m.Night, standing, fallen)
	return standing + fallen
}
