package link

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"galacticdynasty/gd/ibbs/sealed"
)

// league is a hub at node 1, and the keys of its members.
type league struct {
	*testing.T
	limits limits
	keys   map[int]sealed.PrivateKey
	hub    *Link
}

func newLeague(t *testing.T, adjust func(*limits)) *league {
	t.Parallel()
	l := &league{T: t, limits: standardLimits(), keys: map[int]sealed.PrivateKey{}}
	l.limits.firstRetry, l.limits.lastRetry = 20*time.Millisecond, 200*time.Millisecond
	if adjust != nil {
		adjust(&l.limits)
	}
	for node := 1; node <= 4; node++ {
		l.keys[node] = sealed.NewKey()
	}
	l.listen("127.0.0.1:0")
	return l
}

func (l *league) roster() Roster {
	r := Roster{Nodes: map[sealed.PublicKey]int{}}
	for node, key := range l.keys {
		r.Nodes[key.Public()] = node
	}
	return r
}

func (l *league) started(link *Link, err error) *Link {
	l.Helper()
	if err != nil {
		l.Fatal(err)
	}
	l.Cleanup(func() { link.Close() })
	return link
}

func (l *league) listen(address string) {
	l.hub = l.started(Listen(address, Config{Key: l.keys[1], Roster: l.roster(), limits: &l.limits}))
}

func (l *league) dial(key sealed.PrivateKey, r Roster) *Link {
	return l.started(Dial(l.hub.Address(), Config{Key: key, Roster: r, limits: &l.limits}))
}

// connect returns a member's link, its peer, and the hub's peer for it.
func (l *league) connect(node int) (board *Link, up, down *Peer) {
	l.Helper()
	board = l.dial(l.keys[node], l.roster())
	l.until("connected", func() bool { return board.Live()[1] > 0 })
	return board, board.Peers()[0], l.peerOf(l.keys[node])
}

func (l *league) peerOf(key sealed.PrivateKey) (peer *Peer) {
	l.Helper()
	l.until("the hub has the peer", func() bool {
		for _, p := range l.hub.Peers() {
			if p.Key() == key.Public() {
				peer = p
			}
		}
		return peer != nil
	})
	return peer
}

func (l *league) until(what string, done func() bool) {
	l.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.Fatalf("never happened: %s", what)
		}
	}
}

func (l *league) untilTrouble(board *Link, want error) {
	l.Helper()
	l.until(want.Error(), func() bool { return errors.Is(board.Trouble(), want) })
}

// carry sends packets from one peer to another, confirming them as they come.
func (l *league) carry(from, to *Peer, packets ...[]byte) {
	l.Helper()
	var got [][]byte
	sent, delivered := 0, 0
	l.until("the packets are delivered", func() bool {
		for sent < len(packets) && from.Send(int64(sent), packets[sent]) {
			sent++
		}
		arrived := to.Inbound()
		got = append(got, arrived...)
		to.Confirm(len(arrived))
		delivered += len(from.Delivered())
		return delivered == len(packets)
	})
	if !slices.EqualFunc(got, packets, bytes.Equal) {
		l.Fatalf("%d packets arrived, and are not the %d that were sent", len(got), len(packets))
	}
}

func numbered(n int) (packets [][]byte) {
	for i := range n {
		packets = append(packets, fmt.Append(nil, "packet ", i))
	}
	return packets
}

func TestPacketsArriveInOrderBothWays(t *testing.T) {
	l := newLeague(t, nil)
	_, up, down := l.connect(2)
	packets := append(numbered(3*Window), bytes.Repeat([]byte{7}, MaxPacket), []byte("after the largest"))
	l.carry(up, down, packets...)
	l.carry(down, up, packets...)
}

func TestAPacketIsTheSendersUntilConfirmed(t *testing.T) {
	l := newLeague(t, nil)
	_, up, down := l.connect(2)
	up.Send(7, []byte("seven"))
	up.Send(7, []byte("seven"))
	up.Send(8, []byte("eight"))
	l.until("both arrive", func() bool { return len(down.Inbound()) >= 2 })
	if got := down.Inbound(); string(got[1]) != "eight" || len(up.Delivered()) != 0 {
		t.Fatalf("arrived %q, or was delivered unconfirmed", got)
	}
	down.Confirm(1)
	var ids []int64
	l.until("one is delivered", func() bool { ids = up.Delivered(); return ids != nil })
	if !slices.Equal(ids, []int64{7}) || !slices.Equal(up.Sending(), []int64{8}) {
		t.Errorf("delivered %v, still sending %v", ids, up.Sending())
	}
}

func TestTheHubPassesOnDatagramsAndWhoIsLive(t *testing.T) {
	l := newLeague(t, nil)
	two, upTwo, downTwo := l.connect(2)
	three, upThree, _ := l.connect(3)
	l.until("2 sees 1 and 3", func() bool { return slices.Equal(slices.Sorted(maps.Keys(two.Live())), []int{1, 3}) })
	if live := two.Live(); live[3] <= live[1] {
		t.Errorf("round trips %v: the way through the hub should be the longer", live)
	}
	state := bytes.Repeat([]byte{9}, MaxDatagram)
	for _, p := range []*Peer{downTwo, upThree} {
		l.until("the datagram arrives", func() bool {
			two.Broadcast(state)
			return slices.ContainsFunc(p.Datagrams(), func(d Datagram) bool { return d.From == 2 && bytes.Equal(d.State, state) })
		})
	}
	if echoed := upTwo.Datagrams(); len(echoed) > 0 {
		t.Errorf("%d datagrams came back to their sender", len(echoed))
	}
	three.Close()
	l.until("3 is gone", func() bool { return len(two.Live()) == 1 })
}

func TestABoardDialsAgainWhenTheHubReturns(t *testing.T) {
	l := newLeague(t, func(m *limits) { m.silence = 4 * time.Second; m.pulse = 100 * time.Millisecond })
	board, _, _ := l.connect(2)
	l.hub.Close()
	l.until("the loss is noticed", func() bool { return board.Trouble() != nil && len(board.Live()) == 0 })
	l.listen(l.hub.Address())
	l.until("connected again", func() bool { return board.Live()[1] > 0 && board.Trouble() == nil })
	l.carry(board.Peers()[0], l.peerOf(l.keys[2]), numbered(2)...)
}

func TestASlowBoardHoldsUpNobodyAndIsDropped(t *testing.T) {
	l := newLeague(t, func(m *limits) { m.stall = 2 * time.Second })
	_, _, slow := l.connect(2)
	_, up, down := l.connect(3)
	taken := 0
	for slow.Send(int64(taken), make([]byte, 100)) {
		taken++
	}
	if taken != Window {
		t.Errorf("the window took %d packets, want %d", taken, Window)
	}
	l.carry(down, up, numbered(2*Window)...)
	l.until("the slow board is dropped", func() bool { return !slices.Contains(l.hub.Peers(), slow) })
}

func TestANoisyBoardIsPaced(t *testing.T) {
	l := newLeague(t, func(m *limits) { m.packets, m.datagrams, m.burst = 100, 5, 1 })
	began := time.Now()
	noisy, up, down := l.connect(2)
	for range 100 {
		noisy.Broadcast([]byte("noise"))
	}
	l.carry(up, down, numbered(130)...)
	took := time.Since(began)
	if took < 290*time.Millisecond {
		t.Errorf("30 packets beyond the burst passed in %v, at 100 a second", took)
	}
	if got, most := len(down.Datagrams()), 6+int(5*took.Seconds()); got == 0 || got > most {
		t.Errorf("%d datagrams were taken, want 1 to %d", got, most)
	}
}
