package link

import (
	"context"
	"crypto/sha256"
	"errors"
	"net"
	"slices"
	"time"

	"github.com/quic-go/quic-go"
)

// Listen makes this board the hub, on a UDP host:port.
func Listen(address string, c Config) (*Link, error) {
	l, err := newLink(c, address)
	if err != nil {
		return nil, err
	}
	socket, err := net.ListenPacket("udp", address)
	if err != nil {
		return nil, err
	}
	l.hub, l.address = true, socket.LocalAddr().String()
	// The reset key is the same after a restart, so the hub can tell old connections at once
	// that they are dead.
	resetKey := quic.StatelessResetKey(sha256.Sum256(append([]byte("sealed link reset\x00"), c.Key...)))
	g := newGate(l.limits)
	transport := &quic.Transport{Conn: socket, StatelessResetKey: &resetKey, ConnContext: g.enter,
		// Someone who forges a source address must not use up that address's share of
		// connections.
		VerifySourceAddress: func(net.Addr) bool { return true }}
	l.release = func() error { return errors.Join(transport.Close(), socket.Close()) }
	listener, err := transport.Listen(l.tlsConfig(), l.quicConfig())
	if err != nil {
		return nil, errors.Join(err, l.release())
	}
	l.workers.Go(func() { l.accept(listener, g) })
	l.workers.Go(l.reportRoundTrips)
	return l, nil
}

func (l *Link) accept(listener *quic.Listener, g *gate) {
	for {
		conn, err := listener.Accept(l.ctx)
		if err != nil {
			if l.ctx.Err() == nil {
				l.log.Error("the hub has stopped listening", "error", err)
			}
			return
		}
		l.workers.Go(func() { l.serve(conn, g) })
	}
}

func (l *Link) serve(conn *quic.Conn, g *gate) {
	p := l.newPeer(conn)
	defer p.end(stopping)
	p.proven = conn.Context().Value(placeKey{}).(func())
	err := p.readHello()
	if err == nil {
		err = l.admit(p, g)
	}
	if err != nil {
		hangUp(conn, err)
		return
	}
	stay := time.AfterFunc(l.limits.strangerStay, func() {
		if !p.Member() {
			p.end(unanswered)
		}
	})
	defer stay.Stop()
	_ = p.run() // drop has logged it
}

func (p *Peer) readHello() (err error) {
	ctx, cancel := context.WithTimeout(p.ctx, p.link.limits.silence/2)
	defer cancel()
	defer context.AfterFunc(ctx, func() { hangUp(p.conn, stopping) })()
	if p.stream, err = p.conn.AcceptStream(ctx); err != nil {
		return stopping
	}
	kind, size, err := readHeader(p.stream)
	if err != nil || kind != frameHello {
		return brokeProtocol
	}
	request, err := readBody(p.stream, size)
	if err == nil && isRequestOf(request, p.key) {
		p.request = request
	}
	return err
}

// admit takes a member, or a stranger who asks to join.
func (l *Link) admit(p *Peer, g *gate) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	strangers := 0
	for _, other := range l.peers {
		if !other.Member() {
			strangers++
		}
	}
	node := l.roster.Nodes[p.key]
	switch {
	case p.key == l.key:
		return replaced
	case node == 0 && p.request == nil:
		return notInRoster
	case node == 0 && (strangers >= l.limits.strangers || !g.requests.Allow()):
		return tooBusy
	}
	if at := slices.IndexFunc(l.peers, func(other *Peer) bool { return other.key == p.key }); at >= 0 {
		l.drop(l.peers[at], replaced)
	}
	l.peers = append(l.peers, p)
	l.seat(p, node)
	return nil
}

// connected returns the round trip to each member. It needs l.mu.
func (l *Link) connected() map[int]time.Duration {
	live := map[int]time.Duration{}
	for _, p := range l.peers {
		if node := p.Node(); node != 0 {
			live[node] = p.roundTrip()
		}
	}
	return live
}

// announce sends every member the list of connected boards. It needs l.mu.
func (l *Link) announce() {
	directory := encodeDirectory(l.connected())
	for _, p := range l.peers {
		if p.Member() {
			p.mu.Lock()
			p.newDirectory = directory
			p.mu.Unlock()
			signal(p.writable)
		}
	}
}

func (l *Link) reportRoundTrips() {
	for l.pause(l.limits.directory) {
		l.mu.Lock()
		l.announce()
		l.mu.Unlock()
		signal(l.ready)
	}
}
