//go:build unix && slow

package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

func TestLinkThroughALossyRelay(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, linkGame)
	relay := rig.NewRelay(t, l.Hub, 0.2, 40*time.Millisecond)
	l.Via = relay.Address()
	w := newLinkWar(t, l)
	vega, draco := w.home.Resume(rig.Caller{Alias: "Vega"}), w.far.Resume(rig.Caller{Alias: "Draco"})
	linkAim(vega)
	vega.Press("y", "You took 5,000 credits")
	vega.Dismiss("You took")
	draco.WaitFor("attacked you and won")
	const letters = 10
	unread := w.far.Empire("Draco Hold").UnreadMail
	for i := range letters {
		vega.Write("Draco Hold", fmt.Sprint("Letter ", i))
	}
	draco.WaitFor(fmt.Sprint("Letter ", letters-1))
	vega.Press("w", "Cinder Gate BBS")
	w.foughtOnce()
	w.far.AwaitScore(w.home, "Vega Union")
	if got := w.far.Empire("Draco Hold").UnreadMail - unread; got != letters {
		t.Errorf("%d letters arrived, want %d", got, letters)
	}
	// Each of the two hops is delayed by at least 20 ms each way.
	rig.Eventually(t, "the round trip to show the delay", func() bool { return w.home.Status().Of(3).RoundTripMS >= 60 })
	if passed, dropped := relay.Counts(); passed == 0 || dropped == 0 {
		t.Errorf("the relay passed %d datagrams and dropped %d", passed, dropped)
	}
}

// The hub dies with the armada sent on to its target, and no word back.
func TestLinkHubKilledMidBattle(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	linkAim(vega)
	w.settled()
	linkSignal(t, w.Links[3], syscall.SIGSTOP)
	vega.Press("y", "on its way")
	rig.Eventually(t, "the hub to take the armada", func() bool { return w.home.Status().Of(3).Waiting == 0 })
	w.Links[1].Kill()
	linkSignal(t, w.Links[3], syscall.SIGCONT)
	w.Links[2].WaitFor("no answer")
	if s := w.home.Status(); s.Of(3).Live || w.home.Empire("Vega Union").FleetsAway != 1 {
		t.Errorf("with the hub dead: %+v", s)
	}
	w.Start(1)
	vega.WaitFor("Victory over Draco Hold")
	w.foughtOnce()
}

func linkSignal(t *testing.T, l *rig.Link, signal syscall.Signal) {
	t.Helper()
	if err := l.Cmd.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestLinkLosesNothingWhoeverIsKilled(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	dice := rand.New(rand.NewPCG(7, 7))
	const letters = 12
	for i := range letters {
		w.WaitLive()
		vega.Press("mwDraco\r", "To Draco Hold")
		vega.Type(fmt.Sprint("Letter ", i, "\r/s\r "))
		time.Sleep(time.Duration(dice.IntN(40)) * time.Millisecond) // to land at different steps of its way
		node := 1 + i%3
		w.Links[node].Kill()
		w.Start(node)
		vega.WaitUntil("the dashboard", func(screen string) bool { return !strings.Contains(screen, "To Draco Hold") })
	}
	rig.Eventually(t, "the letters", func() bool { return w.far.Empire("Draco Hold").UnreadMail >= letters })
	w.WaitLive()
	w.settled()
	if got := w.far.Empire("Draco Hold").UnreadMail; got != letters {
		t.Errorf("%d letters arrived, want %d", got, letters)
	}
}

func TestLinkAFrozenBoardHoldsUpNobody(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	w.Grow(4)
	w.Node(4).Found("Lyra", "Lyra Reach")
	w.home.AwaitScore(w.Node(4), "Lyra Reach")
	linkSignal(t, w.Links[4], syscall.SIGSTOP)
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	const letters = 80 // more than the window
	for i := range letters {
		vega.Write("Lyra Reach", fmt.Sprint("Letter ", i))
	}
	linkAim(vega)
	vega.Press("y", "Victory over Draco Hold")
	linkSignal(t, w.Links[4], syscall.SIGCONT)
	rig.Eventually(t, "the held letters", func() bool { return w.Node(4).Empire("Lyra Reach").UnreadMail == letters })
}

func TestLinkHubNeedNotBeTheCoordinator(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, linkGame)
	l.Grow(2)
	l.Links[2].Stop()
	l.Links[1].Stop()
	l.Node(1).Edit("gd.toml", "listen =", "hub =")
	l.Node(2).Write("gd.toml", l.Node(2).Read("gd.toml")+fmt.Sprintf("listen = %q\n", l.Hub))
	l.Start(2)
	l.Start(1)
	w := newLinkWar(t, l)
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	linkAim(vega)
	vega.Press("y", "Victory over Draco Hold")
	w.foughtOnce()

	// A member's new key, the coordinator's, and a new season all pass through it.
	w.far.Run("league", "join", strings.TrimSpace(l.Node(1).Run("league", "invite", "3", "--replace")))
	rekey := func() string { return strings.TrimSpace(l.Node(1).Run("league", "rekey")) }
	w.far.Set("Draco Hold", "troops=777")
	w.home.AwaitScore(w.far, "Draco Hold")
	l.Node(1).AwaitScore(w.far, "Draco Hold")
	line := rekey()
	w.home.Run("league", "join", line)
	w.far.Run("league", "join", line)
	l.Node(1).Run("reset")
	rig.Eventually(t, "the new season", func() bool { return len(w.home.Empires())+len(w.far.Empires()) == 0 })
}

// Nobody calls, and nothing else runs, as midnight passes.
func TestLinkBeginsTheDayAndADynastyBattleComesBack(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, "turns_in_protection = 0\ncomputer_empires = 0"))
	w.Links[3].Stop()
	w.Clock.Set(time.Date(2030, 1, 15, 23, 59, 57, 0, time.UTC))
	w.Start(3)
	rig.Eventually(t, "the new day", func() bool { return strings.Contains(w.far.Read("save/gd.log"), "day=2030-01-16") })

	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	vega.Press("a", "attacks left today")
	vega.Press("\rDraco\r", "against Draco Hold")
	vega.Press("\r\r\r", "Choose a plan")
	vega.Press("s", "You lost")
	if screen := vega.Screen(); !strings.Contains(screen, "Draco Hold") || w.home.Empire("Vega Union").FleetsAway != 0 {
		t.Errorf("the armada is not home:\n%s", screen)
	}
}
