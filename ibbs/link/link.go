// Package link carries a sealed league's packets over QUIC. One board listens
// as the hub and the others dial it. Packets go on a reliable stream, and the sender keeps
// each until the receiver confirms that it has stored it. State, such as scores, goes in
// datagrams, which the hub passes on to every other board. The package has nothing specific
// to one game, and stores nothing. docs/link.md specifies the protocol.
//
// No method waits for the network. The owner of a Link runs one loop: wait for
// [Link.Ready], then serve each of [Link.Peers] in turn, so that no board holds
// up another.
//
// The package is the program's own and may change.
package link

import (
	"context"
	"crypto/tls"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"galacticdynasty/gd/ibbs/sealed"
)

// Roster says who may use the link.
type Roster struct {
	// Nodes has every member's key. While it is empty the board is joining: it talks to any
	// hub, which is safe because it accepts only what the coordinator has signed.
	Nodes map[sealed.PublicKey]int
	// Request is the packet with which a joining board presents its invitation.
	Request []byte
}

// Config is what either end needs.
type Config struct {
	Key    sealed.PrivateKey
	Roster Roster
	Log    *slog.Logger // may be nil

	limits *limits // nil for the standard ones
}

// Link is this board's end of the live link. It is safe for concurrent use.
type Link struct {
	hub         bool
	address     string
	key         sealed.PublicKey
	certificate tls.Certificate
	log         *slog.Logger
	limits      limits

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	release func() error // frees the hub's socket
	ready   chan struct{}

	mu      sync.Mutex // taken before a Peer's
	roster  Roster
	peers   []*Peer
	trouble error
}

func newLink(c Config, address string) (*Link, error) {
	certificate, err := selfSigned(c.Key)
	if err != nil {
		return nil, err
	}
	l := &Link{address: address, key: c.Key.Public(), certificate: certificate, log: c.Log, limits: standardLimits(),
		roster: c.Roster, ready: make(chan struct{}, 1), release: func() error { return nil }}
	if l.log == nil {
		l.log = slog.New(slog.DiscardHandler)
	}
	if c.limits != nil {
		l.limits = *c.limits
	}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l, nil
}

// Close tells every peer that this board is stopping, and frees the socket.
func (l *Link) Close() error {
	l.cancel()
	l.workers.Wait()
	return l.release()
}

// Address is where the hub listens.
func (l *Link) Address() string { return l.address }

// Ready receives when a peer has come, gone, or has something for the owner.
func (l *Link) Ready() <-chan struct{} { return l.ready }

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Peers returns the open connections: on a board that dials, at most the hub.
func (l *Link) Peers() []*Peer {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.peers)
}

// Trouble is why a board that dials is not connected, or nil.
func (l *Link) Trouble() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.trouble
}

// SetRoster replaces the roster. A peer whose key has left it is cut off, and a
// stranger whose key has entered it becomes a member.
func (l *Link) SetRoster(r Roster) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.roster = r
	for _, p := range slices.Clone(l.peers) {
		switch was, node := p.Node(), r.Nodes[p.key]; {
		case node == 0 && (was != 0 || !l.hub) && len(r.Nodes) > 0:
			l.drop(p, notInRoster)
		case node != was:
			l.seat(p, node)
		}
	}
}

// seat sets a peer's node number from the roster. It needs l.mu.
func (l *Link) seat(p *Peer, node int) {
	p.mu.Lock()
	p.node = node
	p.mu.Unlock()
	if l.hub && node != 0 {
		p.proven()
		l.log.Info("board connected", "node", node, "address", p.conn.RemoteAddr().String())
		l.announce()
	}
	signal(l.ready)
}

// drop ends a connection and forgets it. It needs l.mu.
func (l *Link) drop(p *Peer, why error) {
	p.end(why)
	at := slices.Index(l.peers, p)
	if at < 0 {
		return
	}
	l.peers = slices.Delete(l.peers, at, at+1)
	if node := p.Node(); l.hub && node != 0 {
		l.log.Info("board disconnected", "node", node, "reason", plainly(why).Error())
		l.announce()
	}
	signal(l.ready)
}

// Live returns the round trip to each other board that is on the link.
func (l *Link) Live() map[int]time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hub {
		return l.connected()
	}
	live := map[int]time.Duration{}
	for _, hub := range l.peers {
		if !hub.Member() || hub.Node() == 0 {
			continue
		}
		hub.mu.Lock()
		maps.Copy(live, hub.directory)
		hub.mu.Unlock()
		delete(live, l.roster.Nodes[l.key])
		live[hub.Node()] = 0
		first := hub.roundTrip()
		for node := range live {
			live[node] += first
		}
	}
	return live
}

// Broadcast sends up to MaxDatagram bytes to every other board. Any of them may miss it,
// since it is never sent again.
func (l *Link) Broadcast(state []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.spread(l.roster.Nodes[l.key], state)
}

// spread sends a datagram to every member but its origin. It needs l.mu.
func (l *Link) spread(origin int, state []byte) {
	if origin == 0 {
		return
	}
	datagram := append([]byte{byte(origin)}, state...)
	for _, p := range l.peers {
		if p.Member() && p.Node() != origin {
			p.sendDatagram(datagram)
		}
	}
}
