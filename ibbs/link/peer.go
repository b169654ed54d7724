package link

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"

	"galacticdynasty/gd/ibbs/sealed"
)

// Datagram is what another board broadcast. From is supplied by the hub, and is not signed.
type Datagram struct {
	From  int
	State []byte
}

// Peer is one connection. What it holds is lost when it ends, which is safe:
// the sender keeps each packet until it is confirmed.
type Peer struct {
	link   *Link
	conn   *quic.Conn
	stream *quic.Stream
	key    sealed.PublicKey
	ctx    context.Context
	end    context.CancelCauseFunc
	proven func() // stops counting it against the hub's limit on unproven connections

	writable     chan struct{} // there is something to write
	readable     chan struct{} // there is room for another packet
	outDatagrams chan []byte

	mu      sync.Mutex
	node    int
	request []byte

	directory    map[int]time.Duration // the latest from the hub; nil until it accepts us as a member
	newDirectory []byte                // a directory that the hub has yet to send

	inbound   [][]byte
	receipts  int // stored packets that the peer has yet to be told of
	datagrams []Datagram

	unconfirmed []parcel
	written     int // how many of those have been written to the stream
	delivered   []int64
	stall       *time.Timer
}

type parcel struct {
	id     int64
	packet []byte
}

func (l *Link) newPeer(conn *quic.Conn) *Peer {
	key, _ := provenKey(conn.ConnectionState().TLS) // the handshake has checked it
	p := &Peer{link: l, conn: conn, key: key, proven: func() {}, writable: make(chan struct{}, 1),
		readable: make(chan struct{}, 1), outDatagrams: make(chan []byte, datagramQueue)}
	p.ctx, p.end = context.WithCancelCause(l.ctx)
	p.stall = time.AfterFunc(l.limits.stall, func() { p.end(stalled) })
	p.stall.Stop()
	return p
}

// Key is the key that the peer has proved it holds.
func (p *Peer) Key() sealed.PublicKey { return p.key }

// Node is the peer's number in the roster, or 0.
func (p *Peer) Node() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.node
}

// Member reports whether the hub knows the dialling board's key. Until then the
// hub takes nothing from it but a Request.
func (p *Peer) Member() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.link.hub {
		return p.node != 0
	}
	return p.directory != nil
}

// Request returns the request to join that the peer presented to this hub, and forgets it.
// It is signed with the peer's key, but the caller must check its invitation.
func (p *Peer) Request() (packet []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	packet, p.request = p.request, nil
	return packet
}

// Inbound returns the packets that have arrived and are not confirmed, in order.
func (p *Peer) Inbound() [][]byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.inbound)
}

// Confirm tells the peer that the first n of Inbound are safely stored.
func (p *Peer) Confirm(n int) {
	if n == 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.inbound = slices.Delete(p.inbound, 0, n)
	p.receipts += n
	signal(p.writable)
	signal(p.readable)
}

// Datagrams returns what other boards have broadcast since the last call.
func (p *Peer) Datagrams() (datagrams []Datagram) {
	p.mu.Lock()
	defer p.mu.Unlock()
	datagrams, p.datagrams = p.datagrams, nil
	return datagrams
}

// Send hands over a packet of at most MaxPacket bytes under an id that the caller chooses.
// It reports false if the window is full. A packet that is on its way already is not sent
// again.
func (p *Peer) Send(id int64, packet []byte) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	size := 0
	for _, sent := range p.unconfirmed {
		if sent.id == id {
			return true
		}
		size += len(sent.packet)
	}
	switch {
	case slices.Contains(p.delivered, id):
		return true
	case len(p.unconfirmed) >= Window || size >= windowBytes:
		return false
	case len(p.unconfirmed) == 0:
		p.stall.Reset(p.link.limits.stall)
	}
	p.unconfirmed = append(p.unconfirmed, parcel{id, packet})
	signal(p.writable)
	return true
}

// Sending returns the ids that have been sent and not yet returned by Delivered.
func (p *Peer) Sending() []int64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	ids := slices.Clone(p.delivered)
	for _, sent := range p.unconfirmed {
		ids = append(ids, sent.id)
	}
	return ids
}

// Delivered returns the ids of the packets that the peer has stored since the last call.
func (p *Peer) Delivered() (ids []int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	ids, p.delivered = p.delivered, nil
	return ids
}

func (p *Peer) roundTrip() time.Duration {
	return max(p.conn.ConnectionStats().SmoothedRTT, time.Microsecond)
}

func (p *Peer) sendDatagram(datagram []byte) {
	select {
	case p.outDatagrams <- datagram:
	default: // a slow board misses some
	}
}
