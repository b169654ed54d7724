package live_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/engine"
	. "galacticdynasty/gd/galaxy/galaxytest"
	"galacticdynasty/gd/galaxy/live"
	"galacticdynasty/gd/galaxy/sealedleague"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

func awaitLink(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

// runLink runs a board's link, without its maintenance, until the test ends.
func runLink(t *testing.T, s *Site) {
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- s.RunLink(ctx, galaxy.LinkHooks{Changed: func(galaxy.LinkStatus, int) {}, Maintain: func() error { return nil }})
	}()
	t.Cleanup(func() { stop(); s.Must(<-ended) })
	awaitLink(t, "the link runs", func() bool { return Got(s.LinkStatus()).Running })
}

// dialAsNode2 runs node 1's link as the hub, and connects to it with node 2's key.
func dialAsNode2(t *testing.T, l *Star) *link.Link {
	hub := l.Node(1)
	hub.Config().League.Listen, l.Node(2).Config().League.Hub = "127.0.0.1:0", "127.0.0.1:0"
	runLink(t, hub)
	var config link.Config
	Got(l.Node(2).Engine().Write(func(t *engine.Tx) (err error) {
		config, err = sealedleague.LinkConfig(t, Got(sealedleague.ReadLinkSeat(t)))
		return err
	}))
	config.Log = nil
	wire := Got(link.Dial(Got(hub.LinkStatus()).Address, config))
	t.Cleanup(func() { wire.Close() })
	awaitLink(t, "node 2 is live", func() bool { return len(wire.Live()) == 1 })
	return wire
}

func TestTheLinkSetsAsideBadPacketsUpToALimit(t *testing.T) {
	l := NewStar(t, 2)
	hub := l.Node(1)
	l.Node(2).Attack("Empire 2", "Empire 1", 10)
	good := l.Node(2).TakeOutbox()[0]
	altered := bytes.Clone(good)
	altered[len(altered)-1] ^= 1
	packets := [][]byte{altered}
	for i := range live.KeptAtOnce + 20 {
		packets = append(packets, fmt.Append(nil, "not a packet ", i))
	}
	packets = append(packets, good)

	peer := dialAsNode2(t, l).Peers()[0]
	sent, confirmed := 0, 0
	awaitLink(t, "every packet is confirmed", func() bool {
		for sent < len(packets) && peer.Send(int64(sent), packets[sent]) {
			sent++
		}
		confirmed += len(peer.Delivered())
		return confirmed == len(packets)
	})
	aside := Got(hub.SetAside())
	if len(aside) < live.KeptAtOnce || len(aside) > live.KeptAtOnce+1 || !strings.Contains(aside[0].Reason, "signature") {
		t.Fatalf("%d packets are set aside, want %d, the altered one first", len(aside), live.KeptAtOnce)
	}
	if kept := Got(os.ReadFile(filepath.Join(hub.AsideDir(), aside[0].File))); !bytes.Equal(kept, altered) {
		t.Error("the set-aside file is not the packet")
	}
	awaitLink(t, "the good packet is answered", func() bool { return len(peer.Inbound()) > 0 })
}

func TestTheLinkBelievesOnlyABoardsOwnLatestCallers(t *testing.T) {
	l := NewStar(t, 3)
	hub := l.Node(1)
	listing := func(node int, empire string) []byte {
		return Got(live.Datagrams(l.Node(node).Engine(), Got(live.PlayingOf([]data.PlayingEmpire{{ID: 1, Empire: empire}}))))[0]
	}
	old, latest, borrowed := listing(2, "Old"), listing(2, "\x1b[2JLatest"), listing(3, "Borrowed")
	altered := bytes.Replace(listing(2, "Honest"), []byte("Honest"), []byte("Forged"), 1)
	stream := Got(wire.StreamOf([]game.Standing{{Ref: game.Ref{ID: 9, Name: "Marker"}, Score: 1}}))
	marker := Got(live.Datagrams(l.Node(2).Engine(), Got(live.CutStream(stream))...))

	wire := dialAsNode2(t, l)
	awaitLink(t, "the last datagram is taken", func() bool {
		for _, datagram := range [][]byte{latest, old, borrowed, altered, marker[0]} {
			wire.Broadcast(datagram)
		}
		return len(Got(hub.PlayingElsewhere())) > 0 &&
			slices.ContainsFunc(Got(hub.LeagueScores()), func(r galaxy.Row) bool { return r.Name == "Marker" })
	})
	if callers := Got(hub.PlayingElsewhere()); len(callers) != 1 ||
		callers[0].Empire != (game.Ref{Node: 2, ID: 1, Name: "Latest"}) {
		t.Errorf("playing elsewhere: %+v", callers)
	}
}

func TestScoresAfterTheLastCloseDoNotOvertakeTheFinalOnes(t *testing.T) {
	l := &Star{T: t, Clock: NewClock()}
	hub := NewSite(t, l.Clock, strings.Replace(SealedTOML(1), "season_days = 90", "season_days = 2", 1))
	l.Sites = append(l.Sites, hub)
	member := l.Install()
	Got(hub.CreateLeague(galaxy.Founding{Name: "the Rim", Number: TestLeague}))
	member.Must(member.Join(l.Invite(galaxy.Invite{Name: "Board 2"})))
	l.Settle()
	member.Settle("Empire 2")
	for range 2 {
		l.Settle()
		l.Clock.Advance(OneDay)
	}
	member.Maint()
	report, final := member.TakeOutbox(), member.ScoreOf("Empire 2") // a mailer has it, and is slower than the link
	member.Set("Empire 2", func(e *game.Empire) { e.Troops += 1e6 })

	visit := member.Visit("Empire 2")
	hub.Config().League.Listen = "127.0.0.1:0"
	runLink(t, hub)
	member.Config().League.Hub = Got(hub.LinkStatus()).Address
	runLink(t, member)
	// Any scores are sent between these two lists of callers.
	awaitLink(t, "the caller is listed", func() bool { return len(Got(hub.PlayingElsewhere())) == 1 })
	member.Must(visit.Leave())
	awaitLink(t, "the caller has gone", func() bool { return len(Got(hub.PlayingElsewhere())) == 0 })
	hub.Drop(report...)
	hub.Maint()
	results := Got(engine.Query(hub.Engine(), func(t *engine.Tx) (data.Results, error) {
		r, _, err := t.DB.Results(data.SeasonKey{League: TestLeague, Season: 1})
		return r, err
	}))
	Equal(t, "empires in the results", len(results.Empires), 1)
	Equal(t, "the final score", results.Empires[0].Score, final)
}

func TestALargeBoardsStreamFitsDatagrams(t *testing.T) {
	s := NewStar(t, 1).Node(1)
	dice := rand.New(rand.NewPCG(1, 2))
	var standings []game.Standing
	var rulers []data.PlayingEmpire
	for id := int64(1); id <= 1000; id++ {
		name := fmt.Sprintf("%016x", dice.Uint64())
		standings = append(standings, game.Standing{Ref: game.Ref{ID: id, Name: name}, Score: dice.Int64N(1e12)})
		rulers = append(rulers, data.PlayingEmpire{ID: id, Empire: name, Since: 2e9})
	}
	datagrams := Got(live.Datagrams(s.Engine(),
		append(Got(live.CutStream(Got(wire.StreamOf(standings)))), Got(live.PlayingOf(rulers)))...))
	entries := 0
	for _, datagram := range datagrams {
		if len(datagram) > link.MaxDatagram {
			t.Errorf("a datagram of %d bytes", len(datagram))
		}
		for _, stream := range Got(sealed.Inspect(datagram)).Streams {
			entries += len(stream.Entries)
		}
	}
	if entries != len(standings) {
		t.Errorf("the datagrams hold %d standings of %d", entries, len(standings))
	}
}

func TestWhatIsHeldForABoardIsBounded(t *testing.T) {
	s := NewStar(t, 1).Node(1)
	Got(s.Engine().Write(func(t *engine.Tx) error {
		for i := range live.HeldPackets + 3 {
			s.Must(t.DB.Queue(2, fmt.Append(nil, i)))
		}
		s.Must(t.DB.Queue(3, []byte("another board's")))
		return live.TrimHeld(t)
	}))
	s.Must(s.Engine().Store.Update(func(db *data.Tx) error {
		if queued, oldest := Got(db.Queued()), Got(db.NextQueued(2, nil, 1))[0]; queued[2] != live.HeldPackets || queued[3] != 1 ||
			string(oldest.Bytes) != "3" {
			t.Errorf("held: %v, the oldest being %q", queued, oldest.Bytes)
		}
		if Got(db.TrimQueue(2, live.HeldPackets, 40)); Got(db.Queued())[2] != 10 {
			t.Errorf("40 bytes hold %d packets of 4", Got(db.Queued())[2])
		}
		return db.ClearQueue()
	}))
}

func TestAnInvitationNamesTheHub(t *testing.T) {
	l := NewStar(t, 1)
	for listen, want := range map[string]string{"127.0.0.1:4021": "127.0.0.1:4021", "0.0.0.0:4021": "", "[::]:4021": "",
		":4021": ""} {
		l.Node(1).Config().League.Listen = listen // nothing is opened
		if inv := l.Invite(galaxy.Invite{Name: "Board 2"}); inv.Hub != want {
			t.Errorf("with listen = %q the invitation names %q, want %q", listen, inv.Hub, want)
		}
	}
}
