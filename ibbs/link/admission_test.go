package link

import (
	"context"
	"encoding/binary"
	"errors"
	"net"
	"slices"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"galacticdynasty/gd/ibbs/sealed"
)

func (l *league) request(key sealed.PrivateKey) Roster {
	join := sealed.NewSecret().Join(key.Public())
	packet, err := sealed.Packet{Frame: sealed.Frame{League: 1, From: 9, Dest: 1}, Join: &join}.Seal(key)
	if err != nil {
		l.Fatal(err)
	}
	return Roster{Request: packet}
}

func (l *league) untilEnded(p *Peer, want farewell) {
	l.Helper()
	l.until("the connection ends", func() bool { return p.ctx.Err() != nil })
	if got := plainly(context.Cause(p.ctx)); !errors.Is(got, want) {
		l.Errorf("it ended with %q, want %q", got, want)
	}
}

func TestAStrangerNeedsARequestOfItsOwn(t *testing.T) {
	l := newLeague(t, nil)
	for _, r := range []Roster{{}, {Request: []byte("let me in")}, l.request(sealed.NewKey())} {
		l.untilTrouble(l.dial(sealed.NewKey(), r), notInRoster)
	}
	if n := len(l.hub.Peers()); n > 0 {
		t.Errorf("the hub has %d peers", n)
	}
}

func TestAStrangerIsToldNothingUntilAdmitted(t *testing.T) {
	l := newLeague(t, nil)
	_, member, _ := l.connect(2)
	key := sealed.NewKey()
	asking := l.request(key)
	newcomer := l.dial(key, asking)
	down := l.peerOf(key)
	if got := down.Request(); !slices.Equal(got, asking.Request) || down.Request() != nil || down.Member() {
		t.Fatal("the request should be handed over once, from a stranger")
	}
	l.until("the newcomer has its peer", func() bool { return len(newcomer.Peers()) == 1 })
	up := newcomer.Peers()[0]
	up.sendDatagram([]byte{2, 'x'})
	l.until("members hear the hub", func() bool { l.hub.Broadcast([]byte("state")); return len(member.Datagrams()) > 0 })
	l.carry(down, up, []byte("verdict"))
	if up.Member() || len(up.Datagrams())+len(down.Datagrams()) > 0 {
		t.Fatal("a stranger was welcomed, or shared in the stream")
	}

	l.keys[9] = key
	l.hub.SetRoster(l.roster())
	newcomer.SetRoster(l.roster())
	l.until("it is a member", func() bool { return len(newcomer.Live()) == 2 })
	l.carry(up, down, []byte("want"))
}

func TestAStrangerWhoSendsAPacketIsCutOff(t *testing.T) {
	l := newLeague(t, nil)
	key := sealed.NewKey()
	stranger := l.dial(key, l.request(key))
	down := l.peerOf(key)
	l.until("it has its peer", func() bool { return len(stranger.Peers()) == 1 })
	stranger.Peers()[0].Send(1, []byte("an invasion"))
	l.untilEnded(down, notInRoster)
	if len(down.Inbound()) > 0 {
		t.Error("the packet was taken")
	}
}

func TestStrangersAreLimitedAndMembersStillGetIn(t *testing.T) {
	l := newLeague(t, func(m *limits) { m.strangers = 1 })
	first, second := sealed.NewKey(), sealed.NewKey()
	l.dial(first, l.request(first))
	l.peerOf(first)
	l.untilTrouble(l.dial(second, l.request(second)), tooBusy)
	l.connect(2)
}

func TestAStrangerDoesNotStay(t *testing.T) {
	l := newLeague(t, func(m *limits) { m.strangerStay = 50 * time.Millisecond })
	key := sealed.NewKey()
	l.untilTrouble(l.dial(key, l.request(key)), unanswered)
}

func TestTheGateCountsEachSite(t *testing.T) {
	g := newGate(limits{unproven: 3, unprovenEach: 2})
	enter := func(last byte) (context.Context, error) {
		return g.enter(t.Context(), &quic.ClientInfo{RemoteAddr: &net.UDPAddr{IP: net.IPv4(127, 0, 0, last)}})
	}
	first, _ := enter(1)
	for i, step := range []struct {
		site byte
		want error
	}{{1, nil}, {1, tooBusy}, {2, nil}, {3, tooBusy}} {
		if _, err := enter(step.site); !errors.Is(err, step.want) {
			t.Errorf("connection %d: %v, want %v", i+2, err, step.want)
		}
	}
	first.Value(placeKey{}).(func())()
	if _, err := enter(1); err != nil {
		t.Errorf("after a place was freed: %v", err)
	}
}

func TestARemovedBoardIsCutOff(t *testing.T) {
	l := newLeague(t, nil)
	removed, _, down := l.connect(2)
	other, _, _ := l.connect(3)
	delete(l.keys, 2)
	l.hub.SetRoster(l.roster())
	if slices.Contains(l.hub.Peers(), down) {
		t.Error("the hub still serves it")
	}
	l.untilTrouble(removed, notInRoster)
	l.until("the others see it gone", func() bool { return len(other.Live()) == 1 })
}

func TestAHubOutsideTheRosterIsRefused(t *testing.T) {
	l := newLeague(t, nil)
	connected, _, _ := l.connect(3)
	l.keys[1] = sealed.NewKey()
	l.untilTrouble(l.dial(l.keys[2], l.roster()), errImpostor)
	connected.SetRoster(l.roster())
	l.untilTrouble(connected, errImpostor)
}

func TestABoardCannotSpeakForAnother(t *testing.T) {
	l := newLeague(t, nil)
	board, up, down := l.connect(2)
	l.until("its own datagram arrives", func() bool {
		up.sendDatagram([]byte{3, 'x'})
		board.Broadcast([]byte("mine"))
		got := down.Datagrams()
		if slices.ContainsFunc(got, func(d Datagram) bool { return d.From != 2 }) {
			t.Fatalf("the hub took %v", got)
		}
		return len(got) > 0
	})
}

func TestABadFrameEndsTheConnection(t *testing.T) {
	l := newLeague(t, nil)
	for i, frame := range [][]byte{
		binary.BigEndian.AppendUint32([]byte{framePacket}, MaxPacket+1),
		appendFrame(nil, frameReceipt, []byte{0, 0, 0, 1}),
		appendFrame(nil, frameReceipt, nil),
	} {
		_, up, down := l.connect(2 + i)
		if _, err := up.stream.Write(appendFrame(nil, 99, []byte("from a later version"))); err != nil {
			t.Fatal(err)
		}
		l.carry(up, down, []byte("an unknown kind is skipped"))
		if _, err := up.stream.Write(frame); err != nil {
			t.Fatal(err)
		}
		l.untilEnded(down, brokeProtocol)
	}
}
