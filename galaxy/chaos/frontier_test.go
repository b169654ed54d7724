package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/ibbs/sealed"
)

// war is a small league on the Frontier, whose mail goes straight to any board on the same island.
type war struct {
	*Star
	dice   *rand.Rand
	island map[int]int // by node
	// settled is by node: the troops that fell before the board last joined, of which the map knows no more.
	settled map[int]int64
}

// newWar edits each board's gd.toml by pairs of old and new text.
func newWar(t *testing.T, boards int, edits ...string) *war {
	t.Parallel()
	w := &war{Star: &Star{T: t, Clock: NewClock()}, dice: rand.New(rand.NewPCG(3, 3)), island: map[int]int{}, settled: map[int]int64{}}
	for node := 1; node <= boards; node++ {
		s := NewSite(t, w.Clock, strings.NewReplacer(edits...).Replace(SealedTOML(node)))
		if w.Sites = append(w.Sites, s); node == 1 {
			Got(s.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
		} else {
			s.Must(s.Join(w.Invite(galaxy.Invite{Name: s.Config().BBS.Name})))
		}
	}
	w.settle()
	for i, s := range w.Sites {
		s.Settle(empire(i + 1))
	}
	w.settle()
	return w
}

func empire(node int) string { return fmt.Sprint("Empire ", node) }

func (w *war) settle() {
	w.T.Helper()
	for range 30 {
		sent := 0
		for i, s := range w.Sites {
			s.Maint()
			for _, packet := range s.TakeOutbox() {
				sent++
				if to := Got(sealed.Peek(packet)).Dest; to <= len(w.Sites) && w.island[to] == w.island[i+1] {
					w.Node(to).Drop(packet)
				}
			}
		}
		if sent == 0 {
			return
		}
	}
	w.T.Fatal("the league never goes quiet")
}

// close passes midnight, and the longest grace if some board is cut off.
func (w *war) close() {
	w.T.Helper()
	w.Clock.Advance(OneDay - w.Clock.Now().Sub(w.Clock.Now().Truncate(OneDay)))
	w.settle()
	if len(w.island) > 0 {
		w.Clock.Advance(19 * time.Hour)
		w.settle()
	}
}

// fight has some boards, or else all, send troops to the same system each day.
func (w *war) fight(days int, nodes ...int) {
	w.T.Helper()
	for range days {
		for i, s := range w.Sites {
			if len(nodes) == 0 || slices.Contains(nodes, i+1) {
				visit := s.Visit(empire(i + 1))
				s.Must(visit.Order(frontier.Send{System: inReach(visit)[0].ID, Forces: game.Forces{Troops: 40 + w.dice.Int64N(60)}}))
			}
		}
		w.close()
	}
}

// addsUp checks that every board has one map, and that each empire's troops are at home, on it or fallen.
func (w *war) addsUp() {
	w.T.Helper()
	m := oneMap(w.Sites...)
	var all int64
	for i, s := range w.Sites {
		e := s.Empire(empire(i + 1))
		standing, fallen := frontierTroops(m, i+1, e.ID)
		Equal(w.T, e.Name+"'s troops on the Frontier, by its own books", e.Front.Out().Forces.Troops, standing)
		Equal(w.T, e.Name+"'s troops in all", e.Troops-e.Owed.Forces.Troops+standing+fallen+w.settled[i+1], StartingTroops)
		all += fallen
	}
	if all == 0 {
		w.T.Error("nobody fell")
	}
}

func TestNoTroopsAreLostWhenABoardIsSetBack(t *testing.T) {
	t.Parallel()
	for way, setBack := range Setbacks {
		for node := 1; node <= 2; node++ {
			t.Run(fmt.Sprint(way, " on node ", node), func(t *testing.T) {
				w := newWar(t, 2)
				w.fight(1)
				backup := w.Node(node).Snapshot()
				w.fight(2)
				setBack(w.Node(node), backup)
				w.settle()
				w.fight(1)
				w.addsUp()
			})
		}
	}
}

func TestABoardThatRejoinsIsNotChargedTwice(t *testing.T) {
	for name, removed := range map[string]bool{"after its removal": true, "with a new key": false} {
		t.Run(name, func(t *testing.T) {
			w := newWar(t, 3)
			one, three := w.Node(1), w.Node(3)
			w.fight(2)
			_, w.settled[3] = frontierTroops(mapOf(one), 3, three.Empire(empire(3)).ID)
			invite := galaxy.Invite{Name: "Board 3", Replace: true}
			if removed {
				invite = galaxy.Invite{Name: "Board 3", Node: 3}
				one.Must(one.Order(galaxy.Order{Remove: 3}))
				w.fight(1, 1, 2)
				Equal(t, "the removed board is off the map", mapOf(one).Side(3).Gone, true)
			}
			three.Must(three.Leave())
			Equal(t, "troops at home on leaving", three.Empire(empire(3)).Troops, StartingTroops-w.settled[3])
			three.Must(three.Join(w.Invite(invite)))
			w.settle()
			Equal(t, "nights replayed", mapOf(three).Night, mapOf(one).Night)
			Equal(t, "troops at home on rejoining", three.Empire(empire(3)).Troops, StartingTroops-w.settled[3])
			w.fight(2)
			w.addsUp()
		})
	}
}

func TestANewcomerGetsTheMapAndADeletedEmpireLeavesIt(t *testing.T) {
	w := newWar(t, 2)
	w.fight(2)
	s := w.Install()
	s.Must(s.Join(w.Invite(galaxy.Invite{Name: "Board 3"})))
	w.settle()
	s.Settle(empire(3))
	w.fight(2)
	w.addsUp()
	for i, s := range w.Sites {
		id := s.Empire(empire(i + 1)).ID
		if standing, _ := frontierTroops(mapOf(s), i+1, id); standing > 0 {
			s.Must(s.Delete(empire(i + 1)))
			w.close()
			standing, _ = frontierTroops(oneMap(w.Sites...), i+1, id)
			Equal(t, "a deleted empire's troops on the map", standing, 0)
			return
		}
	}
	t.Fatal("nobody held a system")
}

func TestTheMapOutlastsAHandover(t *testing.T) {
	w := newWar(t, 3)
	w.fight(1)
	w.Node(1).Must(w.Node(1).HandOver(3))
	w.fight(2)
	w.close()
	Equal(t, "the referee", Got(w.Node(2).Succession()).Coordinator.Node, 3)
	w.addsUp()
}

func TestNightsThatATakeoverUndoesCostNoTroops(t *testing.T) {
	w := newWar(t, 3)
	w.Node(1).Must(w.Node(1).NameDeputy(2))
	w.fight(1)
	w.island[2] = 1
	w.fight(2)
	w.Node(2).Must(w.Node(2).TakeOver(true))
	w.fight(2)
	clear(w.island)
	w.close()
	w.close()
	Mentions(t, "the log of the board that was cut off", w.Node(3).Logged.String(), "taken back")
	w.addsUp()
}

// The member calls the referee at 06:00 and 18:00, and nothing moves between calls.
func TestTwoPollsADayAreEnoughForNightsOfTwoDays(t *testing.T) {
	w := newWar(t, 2, "[league]", "[league]\nnight_days = 2")
	referee, member := w.Node(1), w.Node(2)
	for range 4 * 8 {
		w.Clock.Advance(6 * time.Hour)
		referee.Maint()
		member.Maint()
		if w.Clock.Now().Hour()%12 == 6 {
			toMember := referee.TakeOutbox()
			referee.Drop(member.TakeOutbox()...)
			member.Drop(toMember...)
			referee.Maint()
			member.Maint()
		}
		if visit := member.Visit(empire(2)); w.Clock.Now().Hour() == 18 {
			f := Got(visit.Frontier())
			Equal(t, "the member's map on each evening, as of night", f.Map.Night, f.Tonight-1)
			member.Must(visit.Order(frontier.Send{System: inReach(visit)[0].ID, Forces: game.Forces{Troops: 50}}))
		}
		if m := mapOf(referee); m.Night > 0 {
			Equal(t, "the member's orders that the referee's last night took", m.Side(2).Heard, m.Night)
		}
	}
	Equal(t, "nights", mapOf(member).Night, 3)
}
