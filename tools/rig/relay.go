package rig

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"
)

// Relay is a bad UDP path on loopback. It drops a share of the datagrams in each
// direction, and delays each of the rest by its own time, which reorders them.
type Relay struct {
	front  *net.UDPConn
	target *net.UDPAddr
	delay  time.Duration

	mu              sync.Mutex
	dice            *rand.Rand
	loss            float64
	passed, dropped int
}

// NewRelay relays to a host:port on loopback. Each delay is between half of delay and all of it.
func NewRelay(t T, target string, loss float64, delay time.Duration) *Relay {
	t.Helper()
	to, err := netip.ParseAddrPort(target)
	if err != nil || !to.Addr().IsLoopback() {
		t.Fatalf("a relay goes only to loopback, not to %q", target)
	}
	r := &Relay{target: net.UDPAddrFromAddrPort(to), loss: loss, delay: delay, dice: rand.New(rand.NewPCG(7, 21))}
	r.front, err = listenUDP()
	check(t, err)
	t.Cleanup(func() { r.front.Close() })
	go r.run()
	return r
}

func listenUDP() (*net.UDPConn, error) {
	return net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
}

// Address is where to send instead of the target.
func (r *Relay) Address() string { return r.front.LocalAddr().String() }

// SetLoss changes the share that is dropped; 1 cuts the path.
func (r *Relay) SetLoss(loss float64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.loss = loss
}

// Counts returns how many datagrams have been passed on and dropped.
func (r *Relay) Counts() (passed, dropped int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.passed, r.dropped
}

// run gives each client a socket of its own towards the target, as a NAT would.
func (r *Relay) run() {
	backs := map[string]*net.UDPConn{}
	eachDatagram(r.front, func(datagram []byte, client *net.UDPAddr) {
		back := backs[client.String()]
		if back == nil {
			var err error
			if back, err = listenUDP(); err != nil {
				return
			}
			backs[client.String()] = back
			go eachDatagram(back, func(reply []byte, _ *net.UDPAddr) { r.pass(r.front, reply, client) })
		}
		r.pass(back, datagram, r.target)
	})
	for _, back := range backs {
		back.Close()
	}
}

func eachDatagram(socket *net.UDPConn, take func([]byte, *net.UDPAddr)) {
	buffer := make([]byte, 1<<16)
	for {
		n, from, err := socket.ReadFromUDP(buffer)
		if err != nil {
			return
		}
		take(bytes.Clone(buffer[:n]), from)
	}
}

func (r *Relay) pass(socket *net.UDPConn, datagram []byte, to *net.UDPAddr) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.dice.Float64() < r.loss {
		r.dropped++
		return
	}
	r.passed++
	time.AfterFunc(time.Duration(float64(r.delay)*(1+r.dice.Float64())/2), func() {
		_, _ = socket.WriteToUDP(datagram, to) // one more lost
	})
}
