//go:build unix

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/tools/rig"
)

const linkGame = "rules = \"classic\"\nturns_in_protection = 0"

// linkWar is a league in which Vega Union, on node 2, can reach Draco Hold, on
// node 3, only through the hub. Draco has no defence, so Vega loses nothing.
type linkWar struct {
	*rig.LiveLeague
	t              *testing.T
	hub, home, far *rig.Board
}

func newLinkWar(t *testing.T, l *rig.LiveLeague) linkWar {
	l.Grow(3)
	w := linkWar{l, t, l.Node(1), l.Node(2), l.Node(3)}
	w.home.Found("Vega", "Vega Union")
	w.far.Found("Draco", "Draco Hold")
	w.far.Set("Draco Hold", "troops=0", "credits=50000")
	w.home.AwaitScore(w.far, "Draco Hold")
	w.far.AwaitScore(w.home, "Vega Union")
	return w
}

func linkAim(c *rig.Call) {
	c.Press("aDraco\r", "Armada against Draco Hold")
	c.Press("60\r\r\r", "Launch the armada?")
}

// foughtOnce checks that one armada's plunder has moved once, and nothing is left over.
func (w linkWar) foughtOnce() {
	w.t.Helper()
	w.settled()
	victor, victim := w.home.Empire("Vega Union"), w.far.Empire("Draco Hold")
	if victor.Troops != 100 || victor.FleetsAway != 0 || victim.Credits != 45_000 {
		w.t.Errorf("after one victory:\n%+v\n%+v", victor, victim)
	}
}

func (w linkWar) settled() {
	w.t.Helper()
	for _, b := range w.Boards {
		rig.Eventually(w.t, b.Name+" to empty its queue", func() bool {
			waiting := 0
			for _, other := range b.Status().Boards {
				waiting += other.Waiting
			}
			return waiting == 0
		})
	}
}

func TestLinkABattleComesBackWhileTheCallerWatches(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	vega, draco := w.home.Resume(rig.Caller{Alias: "Vega"}), w.far.Resume(rig.Caller{Alias: "Draco"})
	linkAim(vega)
	vega.Press("y", "You took 5,000 credits")
	vega.Dismiss("You took")
	draco.WaitFor("attacked you and won")
	draco.Write("Vega Union", "You will regret that.")
	vega.WaitFor("You will regret that.")
	w.foughtOnce()
	w.hub.AwaitScore(w.home, "Vega Union")

	vega.Press("w", "Who is playing now")
	vega.WaitFor("Cinder Gate BBS")
	draco.Quit()
	vega.WaitUntil("Draco to have gone", func(screen string) bool { return !strings.Contains(screen, "Cinder Gate BBS") })
	vega.Dismiss("Who is playing now")

	vega.Press("g", "Round trip")
	vega.WaitUntil("two live galaxies", func(screen string) bool { return strings.Count(screen, " live ") == 2 })
	if far := w.home.Status().Of(3); !far.Live || far.RoundTripMS < 1 {
		t.Errorf("gd league status says of node 3: %+v", far)
	}
	w.Links[3].Stop()
	vega.WaitFor("by mail")
	vega.Leave()
	if s := w.far.Status(); s.LinkRunning || s.Of(1).Live || !strings.Contains(fmt.Sprint(s.Warnings), "gd link is not running") {
		t.Errorf("with its link stopped, node 3 says %+v", s)
	}
	for _, b := range w.Boards {
		if check := b.Try("check"); check.Status != 0 {
			t.Errorf("gd check on %s: %v", b.Name, check)
		}
	}
}

func TestLinkHoldsPacketsThroughKill9(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	w.Links[2].Kill()
	w.Links[3].Kill()
	if s := w.home.Status(); s.LinkRunning || s.Of(1).Live {
		t.Errorf("a killed link still shows: %+v", s)
	}
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	linkAim(vega)
	vega.Press("y", "The mail is held up")
	if got := w.home.Maint(); got.Sent != 0 || w.home.Status().Of(3).Waiting == 0 {
		t.Fatalf("with no link and no filebox the armada should wait: %+v", got)
	}

	// The hub is killed with the armada in its keeping, and the others call it again.
	w.Start(2)
	rig.Eventually(t, "the hub to hold the armada", func() bool {
		return w.home.Status().Of(1).Live && w.home.Status().Of(3).Waiting == 0 && w.hub.Status().Of(3).Waiting > 0
	})
	w.Links[1].Kill()
	w.Start(1)
	w.Start(3)
	vega.WaitFor("Victory over Draco Hold")
	vega.Leave()
	w.foughtOnce()
}

func TestLinkFallsBackOnFileboxesAndCountsAPacketOnce(t *testing.T) {
	t.Parallel()
	w := newLinkWar(t, rig.NewLiveLeague(t, linkGame))
	for _, b := range []*rig.Board{w.home, w.far} {
		w.Links[b.Node].Stop()
		b.Write("gd.toml", b.Read("gd.toml")+"inbox = \"in\"\ndefault_outbox = \"out\"\n")
		for _, folder := range []string{"in", "out"} {
			if err := os.Mkdir(b.Path(folder), 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	vega := w.home.Resume(rig.Caller{Alias: "Vega"})
	linkAim(vega)
	vega.Press("y", "on its way")
	if len(w.home.Files("out")) == 0 {
		t.Fatal("with the link down, nothing is in the outbox")
	}

	// The link comes back before the mailer does.
	w.Start(3)
	w.Start(2)
	vega.Dismiss("You took 5,000 credits")
	w.WaitLive()
	w.settled()
	mailed := rig.Carry(w.home, "out", w.far)
	vega.Write("Draco Hold", "By the link.")
	vega.Leave()
	if files := w.home.Files("out"); len(files) > 0 {
		t.Errorf("with every board live, the outbox has %q", files)
	}
	w.far.Maint()
	if left := w.far.Files("in"); mailed == 0 || len(left) > 0 {
		t.Errorf("of %d mailed packets, %q are unread", mailed, left)
	}
	w.foughtOnce()
}

func TestLinkAdmission(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, linkGame)
	hub, member, copycat := l.Node(1), l.Install(), l.Install()
	line := l.Invite(member)
	member.Run("league", "join", line)
	l.Start(2).WaitLive(1)

	copycat.Run("league", "join", line)
	l.Start(3).WaitFor("the invitation has been used")
	if s := hub.Status(); len(s.Boards) != 1 || !s.Of(2).Live || s.SetAside != 0 || len(copycat.Status().Boards) != 0 {
		t.Errorf("after a used invitation the hub says %+v", s)
	}

	if second := member.Try("link"); second.Status != 1 || !strings.Contains(second.Stderr, "running for this game already") {
		t.Errorf("a second link: %v", second)
	}

	hub.Run("league", "remove", "2")
	l.Links[2].WaitFor("not in the roster")
	l.Links[1].WaitLive(0)
	if status := member.Try("check").Stdout; !strings.Contains(status, "has removed this board") {
		t.Errorf("the removed board says:\n%s", status)
	}

	// A new invitation is all that the running link needs.
	copycat.Run("league", "join", l.Invite(copycat))
	l.Links[3].WaitLive(1)
}

func TestLinkFightsANightUnderANewCoordinator(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, "computer_empires = 1")
	l.Grow(2)
	l.Node(1).Run("league", "handover", "2")
	hubSays := func(words string) {
		t.Helper()
		rig.Eventually(t, "the hub to say "+words, func() bool { return strings.Contains(l.Node(1).Run("league", "status"), words) })
	}
	hubSays("The coordinator is " + l.Node(2).Name)
	l.Clock.Advance(24 * time.Hour)
	for _, b := range l.Boards {
		l.Links[b.Node].Stop()
		l.Start(b.Node)
	}
	hubSays("Night 1 is resolved")
}

func TestLinkSaysWhatItLacks(t *testing.T) {
	t.Parallel()
	l := rig.NewLiveLeague(t, linkGame)
	b := l.Install()
	fails := func(want string) {
		t.Helper()
		if got := b.Try("link"); got.Status != 1 || !strings.Contains(got.Stderr, want) {
			t.Errorf("want %q, got %v", want, got)
		}
	}
	fails("gd league create")
	b.Run("league", "create")
	fails("no hub is known")
	b.Write("gd.toml", b.Read("gd.toml")+fmt.Sprintf("listen = %q\n", l.Hub))
	fails("a UDP port that nothing else uses")
}
