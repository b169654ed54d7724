package serve

import (
	"net/netip"
	"sync"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

// maxHandshakes is how many connections may have yet to reach a screen.
const maxHandshakes = 256

const (
	errFull        = game.Refusal("The server is full. Please call again later.")
	errAddressFull = game.Refusal("There are too many calls from your address. End one, and call again.")
	errBusy        = game.Refusal("The server is busy. Please try again in a moment.")
)

// room counts the connections.
type room struct {
	limits config.Serve

	mu              sync.Mutex
	all, handshakes int
	byNetwork       map[netip.Prefix]int
}

func newRoom(limits config.Serve) *room {
	return &room{limits: limits, byNetwork: map[netip.Prefix]int{}}
}

// Network is what limits take for one address. A home has a whole /64 of IPv6.
func Network(from netip.Addr) netip.Prefix {
	from = from.Unmap()
	prefix, _ := from.Prefix(min(from.BitLen(), 64)) // no address gives the zero prefix
	return prefix
}

// Place is one connection's share of the limits. Each of its methods may be called again.
type Place struct {
	From netip.Addr
	// Begin says that the handshake is over.
	Begin func()
	// Vouched stops counting it against its address, from which a guest BBS sends all its callers.
	Vouched func()
	// Leave gives up the place.
	Leave func()
}

// Admit gives a place to a connection whose handshake is over. The error is a game.Refusal.
func (s *Server) Admit(from netip.Addr) (*Place, error) { return s.admit(from, false) }

func (s *Server) admit(from netip.Addr, inHandshake bool) (*Place, error) {
	place, err := s.room.admit(from, inHandshake)
	if err != nil {
		s.seldom.Do(func() { s.log.Warn("calls are being refused", "from", from.String(), "why", err.Error()) })
	}
	return place, err
}

func (r *room) admit(from netip.Addr, inHandshake bool) (*Place, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	home := Network(from)
	switch {
	case r.all >= r.limits.MaxCallers:
		return nil, errFull
	case r.byNetwork[home] >= r.limits.MaxPerAddress:
		return nil, errAddressFull
	case inHandshake && r.handshakes >= maxHandshakes:
		return nil, errBusy
	}
	r.all++
	r.byNetwork[home]++
	p := &Place{From: from.Unmap(), Begin: func() {}}
	if inHandshake {
		r.handshakes++
		p.Begin = r.once(func() { r.handshakes-- })
	}
	p.Vouched = r.once(func() {
		if r.byNetwork[home]--; r.byNetwork[home] == 0 {
			delete(r.byNetwork, home)
		}
	})
	leave := r.once(func() { r.all-- })
	p.Leave = func() {
		p.Begin()
		p.Vouched()
		leave()
	}
	return p, nil
}

func (r *room) once(change func()) func() {
	return sync.OnceFunc(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		change()
	})
}
