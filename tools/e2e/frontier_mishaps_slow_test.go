//go:build slow && unix

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
	"galacticdynasty/gd/tools/rig"
)

const (
	warGame   = "turns_in_protection = 0\ncomputer_empires = 0\n"
	warTroops = 5000
)

func warEmpire(b *rig.Board) string { return fmt.Sprint("Realm ", b.Node) }

func asWarRuler(b *rig.Board, do func(*galaxy.Visit)) {
	g := b.Open()
	defer g.Close()
	do(galaxytest.Got(g.Enter(galaxy.Caller{Alias: "Nova"})))
}

// foundWarRealms gives each board a ruler who can pay and feed an army.
func foundWarRealms(boards []*rig.Board) {
	for _, b := range boards {
		b.Found("Nova", warEmpire(b))
		b.Set(warEmpire(b), fmt.Sprint("troops=", warTroops))
	}
}

// sendToTheEdge sends troops to the map's last system, and returns when its night closes.
func sendToTheEdge(t *testing.T, b *rig.Board, troops int64) (closes time.Time) {
	t.Helper()
	asWarRuler(b, func(v *galaxy.Visit) {
		f := galaxytest.Got(v.Frontier())
		edge := f.Map.Systems[len(f.Map.Systems)-1]
		if err := v.Order(frontier.Send{System: edge.ID, Forces: game.Forces{Troops: troops}}); err != nil {
			t.Fatal(err)
		}
		closes = f.Closes
	})
	return closes
}

// wantOneWar checks that the boards have one map, that every board fought on each night,
// and that each ruler's troops are at home, on the map or fallen.
func wantOneWar(t *testing.T, boards []*rig.Board, nights int64) {
	t.Helper()
	_, sides := frontierSides(t, boards[0])
	for _, b := range boards {
		sysopEqual(t, b.Name+"'s map", fmt.Sprint(frontierSides(t, b)), fmt.Sprint(nights, sides))
		troops := b.Empire(warEmpire(b)).Troops
		asWarRuler(b, func(v *galaxy.Visit) {
			m := galaxytest.Got(v.Frontier()).Map
			for _, own := range m.Systems[len(m.Systems)-1].Own {
				troops += own.Present.Troops
			}
			var fought int64
			for _, night := range galaxytest.Got(v.Nights(0)) {
				for _, battle := range night.Battles {
					if ours := battle.Party(m.Side); ours != nil {
						fought, troops = fought+1, troops+ours.Fleets[0].Lost.Troops
					}
				}
			}
			sysopEqual(t, b.Name+"'s battles", fought, nights)
		})
		sysopEqual(t, b.Name+"'s troops at home, on the map and fallen", troops, warTroops)
	}
}

func TestFrontierOrdersTravelByTheLiveLink(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, warGame)
	l.Grow(3)
	foundWarRealms(l.Boards)
	for night := int64(1); night <= 2; night++ {
		var closes time.Time
		for i, b := range l.Boards {
			b.AwaitScore(l.Boards[(i+1)%3], warEmpire(l.Boards[(i+1)%3]))
			closes = sendToTheEdge(t, b, 40*int64(b.Node))
		}
		for _, b := range l.Boards { // a running link keeps the clock that it began with
			l.Links[b.Node].Kill()
		}
		l.Clock.Set(closes.Add(-2 * time.Second))
		for _, b := range l.Boards {
			l.Start(b.Node)
		}
		for _, b := range l.Boards { // reading the database would close the night in the link's place
			rig.Eventually(t, b.Name+"'s bulletin of the night", func() bool {
				return strings.Contains(strings.ToLower(b.Read("save/frontier.asc")), fmt.Sprint("after night ", night))
			})
		}
		wantOneWar(t, l.Boards, night)
	}
}

// killMaintenance kills each run later than the last, until one finishes. It returns how many died.
func killMaintenance(t *testing.T, b *rig.Board, dice *rand.Rand) (kills int) {
	t.Helper()
	for wait := time.Millisecond; ; wait += wait/8 + time.Duration(dice.IntN(1500))*time.Microsecond {
		maint := b.Command("maint")
		if err := maint.Start(); err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(wait, func() { _ = maint.Process.Kill() }) // fails once it has finished
		err := maint.Wait()
		timer.Stop()
		if err == nil {
			return kills
		}
		if kills++; maint.ProcessState.Exited() {
			t.Fatalf("%s's maintenance, after %d kills: %v", b.Name, kills-1, err)
		}
	}
}

func TestNightsSurviveKillsOfRefereeAndMembers(t *testing.T) {
	t.Parallel()
	l, dice := rig.NewSealedLeague(t, 3, warGame), rand.New(rand.NewPCG(14, 0))
	foundWarRealms(l.Boards)
	l.Settle()
	kills := 0
	for night := int64(1); night <= 3; night++ {
		var closes time.Time
		for _, b := range l.Boards {
			closes = sendToTheEdge(t, b, 20+dice.Int64N(40))
		}
		l.Clock.Set(closes.Add(time.Minute))
		for range 3 { // the orders, the night, and its receipts
			for _, b := range l.Boards {
				kills += killMaintenance(t, b, dice)
			}
			l.Carry()
		}
		l.Settle()
		wantOneWar(t, l.Boards, night)
	}
	if t.Logf("%d runs were killed", kills); kills < 27 {
		t.Error("too few were killed")
	}
}

func TestANewLeaguesComputersHaveTheirOwnNames(t *testing.T) {
	t.Parallel()
	l, boardOf := rig.NewSealedLeague(t, 3, ""), map[string]string{}
	for _, b := range l.Boards {
		for _, e := range b.Empires() {
			if other := boardOf[e.Name]; other != "" {
				t.Errorf("%s and %s both have %s", other, b.Name, e.Name)
			}
			boardOf[e.Name] = b.Name
		}
	}
	sysopEqual(t, "computers", len(boardOf), 12)
}
