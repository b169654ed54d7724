package galaxy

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

// dialAsNode2 runs node 1's link as the hub, and connects to it with node 2's key.
func dialAsNode2(t *testing.T, l *star) *link.Link {
	hub := l.node(1)
	hub.config.League.Listen, l.node(2).config.League.Hub = "127.0.0.1:0", "127.0.0.1:0"
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- hub.RunLink(ctx, LinkHooks{Changed: func(LinkStatus, int) {}, Maintain: func() error { return nil }})
	}()
	t.Cleanup(func() { stop(); hub.must(<-ended) })
	awaitLink(t, "the hub listens", func() bool { return got(hub.LinkStatus()).Running })
	var config link.Config
	got(l.node(2).transact(func(t *tx) (err error) {
		config, err = linkConfig(t, got(readLinkSeat(t)))
		return err
	}))
	config.Log = nil
	wire := got(link.Dial(got(hub.LinkStatus()).Address, config))
	t.Cleanup(func() { wire.Close() })
	awaitLink(t, "node 2 is live", func() bool { return len(wire.Live()) == 1 })
	return wire
}

func TestTheLinkSetsAsideBadPacketsUpToALimit(t *testing.T) {
	l := newStar(t, 2)
	hub := l.node(1)
	l.node(2).attack("Empire 2", "Empire 1", 10)
	good := l.node(2).takeOutbox()[0]
	altered := bytes.Clone(good)
	altered[len(altered)-1] ^= 1
	packets := [][]byte{altered}
	for i := range keptAtOnce + 20 {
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
	aside := got(hub.SetAside())
	if len(aside) < keptAtOnce || len(aside) > keptAtOnce+1 || !strings.Contains(aside[0].Reason, "signature") {
		t.Fatalf("%d packets are set aside, want %d, the altered one first", len(aside), keptAtOnce)
	}
	if kept := got(os.ReadFile(filepath.Join(hub.AsideDir(), aside[0].File))); !bytes.Equal(kept, altered) {
		t.Error("the set-aside file is not the packet")
	}
	awaitLink(t, "the good packet is answered", func() bool { return len(peer.Inbound()) > 0 })
}

func TestTheLinkBelievesOnlyABoardsOwnLatestCallers(t *testing.T) {
	l := newStar(t, 3)
	hub := l.node(1)
	listing := func(node int, empire string) []byte {
		var r repeated
		hub.must(r.seal(l.node(node).Engine, got(playingOf([]data.Ruler{{ID: 1, Empire: empire}}))))
		return r.datagrams[0]
	}
	old, latest, borrowed := listing(2, "Old"), listing(2, "\x1b[2JLatest"), listing(3, "Borrowed")
	altered := bytes.Replace(listing(2, "Honest"), []byte("Honest"), []byte("Forged"), 1)
	var marker repeated
	stream := got(wire.StreamOf([]game.Standing{{Ref: game.Ref{ID: 9, Name: "Marker"}, Score: 1}}))
	hub.must(marker.seal(l.node(2).Engine, got(cutStream(stream))...))

	wire := dialAsNode2(t, l)
	awaitLink(t, "the last datagram is taken", func() bool {
		for _, datagram := range [][]byte{latest, old, borrowed, altered, marker.datagrams[0]} {
			wire.Broadcast(datagram)
		}
		return len(got(hub.PlayingElsewhere())) > 0 &&
			slices.ContainsFunc(got(hub.LeagueScores()), func(r Row) bool { return r.Name == "Marker" })
	})
	if callers := got(hub.PlayingElsewhere()); len(callers) != 1 || callers[0].Empire != (game.Ref{Node: 2, ID: 1, Name: "Latest"}) {
		t.Errorf("playing elsewhere: %+v", callers)
	}
}

func TestALargeBoardsStreamFitsDatagrams(t *testing.T) {
	s := newStar(t, 1).node(1)
	dice := rand.New(rand.NewPCG(1, 2))
	var standings []game.Standing
	var rulers []data.Ruler
	for id := int64(1); id <= 1000; id++ {
		name := fmt.Sprintf("%016x", dice.Uint64())
		standings = append(standings, game.Standing{Ref: game.Ref{ID: id, Name: name}, Score: dice.Int64N(1e12)})
		rulers = append(rulers, data.Ruler{ID: id, Empire: name, Since: 2e9})
	}
	var r repeated
	s.must(r.seal(s.Engine, append(got(cutStream(got(wire.StreamOf(standings)))), got(playingOf(rulers)))...))
	entries := 0
	for _, datagram := range r.datagrams {
		if len(datagram) > link.MaxDatagram {
			t.Errorf("a datagram of %d bytes", len(datagram))
		}
		for _, stream := range got(sealed.Inspect(datagram)).Streams {
			entries += len(stream.Entries)
		}
	}
	if entries != len(standings) {
		t.Errorf("the datagrams hold %d standings of %d", entries, len(standings))
	}
}

func TestWhatIsHeldForABoardIsBounded(t *testing.T) {
	s := newStar(t, 1).node(1)
	got(s.transact(func(t *tx) error {
		for i := range heldPackets + 3 {
			s.must(t.Queue(2, fmt.Append(nil, i)))
		}
		s.must(t.Queue(3, []byte("another board's")))
		return t.trimHeld()
	}))
	s.must(s.store.Update(func(db *data.Tx) error {
		if queued, oldest := got(db.Queued()), got(db.NextQueued(2, nil, 1))[0]; queued[2] != heldPackets || queued[3] != 1 || string(oldest.Bytes) != "3" {
			t.Errorf("held: %v, the oldest being %q", queued, oldest.Bytes)
		}
		if got(db.TrimQueue(2, heldPackets, 40)); got(db.Queued())[2] != 10 {
			t.Errorf("40 bytes hold %d packets of 4", got(db.Queued())[2])
		}
		return db.ClearQueue()
	}))
}

func TestAnInvitationNamesTheHub(t *testing.T) {
	l := newStar(t, 1)
	for listen, want := range map[string]string{"127.0.0.1:4021": "127.0.0.1:4021", "0.0.0.0:4021": "", "[::]:4021": "", ":4021": ""} {
		l.node(1).config.League.Listen = listen // nothing is opened
		if inv := l.invite(Invite{Name: "Board 2"}); inv.Hub != want {
			t.Errorf("with listen = %q the invitation names %q, want %q", listen, inv.Hub, want)
		}
	}
}
