package link

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"
)

// pulseSize makes a packet large enough for a restarted hub to answer with a reset.
const pulseSize = 48

// Dial keeps a connection to the hub at host:port until Close, trying again
// whenever it fails.
func Dial(address string, c Config) (*Link, error) {
	l, err := newLink(c, address)
	if err == nil {
		l.workers.Go(l.redial)
	}
	return l, err
}

func (l *Link) redial() {
	wait := l.limits.firstRetry
	for attempt := 0; ; attempt++ {
		stayed, err := l.call(attempt)
		if l.ctx.Err() != nil {
			return
		}
		l.noteTrouble(err)
		if stayed > l.limits.silence/4 {
			wait = l.limits.firstRetry
		}
		// A random wait keeps all the boards from calling a restarted hub at once.
		if !l.pause(wait/2 + rand.N(wait/2)) {
			return
		}
		wait = min(2*wait, l.limits.lastRetry)
	}
}

// pause reports false if the link was closed first.
func (l *Link) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-l.ctx.Done():
		return false
	}
}

// noteTrouble logs each cause once, not at every attempt.
func (l *Link) noteTrouble(err error) {
	if err = plainly(err); errors.Is(err, errNoAnswer) {
		err = fmt.Errorf("%w; check that gd link runs on the hub, and that its firewall lets that UDP port in", err)
	} else if errors.Is(err, stopping) {
		err = errors.New("the hub has stopped")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.trouble == nil || l.trouble.Error() != err.Error() {
		l.log.Warn("not connected to the hub", "hub", l.address, "reason", err.Error())
	}
	l.trouble = err
	signal(l.ready)
}

// welcomed notes that the hub has taken this board as a member.
func (l *Link) welcomed() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.trouble = nil
	l.log.Info("connected to the hub", "hub", l.address)
}

// resolve looks the hub up afresh, since its address may be dynamic, and takes
// each of its addresses in turn.
func (l *Link) resolve(attempt int) (netip.AddrPort, error) {
	host, service, err := net.SplitHostPort(l.address)
	if err != nil {
		return netip.AddrPort{}, err
	}
	port, err := net.DefaultResolver.LookupPort(l.ctx, "udp", service)
	if err != nil {
		return netip.AddrPort{}, err
	}
	ips, err := net.DefaultResolver.LookupNetIP(l.ctx, "ip", host)
	if err != nil {
		return netip.AddrPort{}, err
	}
	return netip.AddrPortFrom(ips[attempt%len(ips)].Unmap(), uint16(port)), nil
}

// socketFor opens a socket that can reach the hub. If the hub is on this machine, the
// socket is bound to loopback.
func socketFor(hub netip.Addr) (*net.UDPConn, error) {
	network, local := "udp6", &net.UDPAddr{}
	if hub.Is4() {
		network = "udp4"
	}
	if hub.IsLoopback() {
		local.IP = hub.AsSlice()
	}
	return net.ListenUDP(network, local)
}

// call makes one connection, and returns how long it lasted and why it ended.
func (l *Link) call(attempt int) (time.Duration, error) {
	hub, err := l.resolve(attempt)
	if err != nil {
		return 0, err
	}
	socket, err := socketFor(hub.Addr())
	if err != nil {
		return 0, err
	}
	defer socket.Close()
	transport := &quic.Transport{Conn: socket}
	defer transport.Close()
	conn, err := transport.Dial(l.ctx, net.UDPAddrFromAddrPort(hub), l.tlsConfig(), l.quicConfig())
	if err != nil {
		return 0, err
	}
	began := time.Now()
	p := l.newPeer(conn)
	defer p.end(stopping)
	if err := l.greet(p); err != nil {
		hangUp(conn, stopping)
		return 0, err
	}
	l.workers.Go(p.pulse)
	err = p.run()
	return time.Since(began), err
}

func (l *Link) greet(p *Peer) (err error) {
	if p.stream, err = p.conn.OpenStream(); err != nil {
		return err
	}
	l.mu.Lock()
	request := l.roster.Request
	l.mu.Unlock()
	if err := p.stream.SetWriteDeadline(time.Now().Add(l.limits.silence / 4)); err != nil {
		return err
	}
	if _, err := p.stream.Write(appendFrame(nil, frameHello, request)); err != nil {
		return err
	}
	if err := p.stream.SetWriteDeadline(time.Time{}); err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// The roster may have changed since the handshake.
	if err := l.checkHub(p.key); err != nil {
		return err
	}
	l.peers = append(l.peers, p)
	l.seat(p, l.roster.Nodes[p.key])
	return nil
}

// pulse keeps the path through a NAT open, and measures the round trip.
func (p *Peer) pulse() {
	for {
		select {
		case <-time.After(p.link.limits.pulse):
			p.sendDatagram(make([]byte, pulseSize))
		case <-p.ctx.Done():
			return
		}
	}
}
