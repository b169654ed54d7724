package link

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// gate counts the connections that have not shown a member's key.
type gate struct {
	limits   limits
	requests *rate.Limiter

	mu    sync.Mutex
	total int
	from  map[netip.Prefix]int
}

func newGate(m limits) *gate {
	return &gate{limits: m, from: map[netip.Prefix]int{}, requests: rate.NewLimiter(rate.Limit(m.requests)/60, m.requests)}
}

// placeKey is the context key of the func that removes a connection from the gate's count.
type placeKey struct{}

func (g *gate) enter(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	site := siteOf(client.RemoteAddr)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.total >= g.limits.unproven || g.from[site] >= g.limits.unprovenEach {
		return nil, tooBusy
	}
	g.total++
	g.from[site]++
	leave := sync.OnceFunc(func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.total--
		if g.from[site]--; g.from[site] == 0 {
			delete(g.from, site)
		}
	})
	context.AfterFunc(ctx, leave)
	return context.WithValue(ctx, placeKey{}, leave), nil
}

// siteOf is an IPv4 address, or the /64 that one IPv6 host has to itself.
func siteOf(address net.Addr) netip.Prefix {
	udp, _ := address.(*net.UDPAddr)
	ip := udp.AddrPort().Addr().Unmap()
	site, _ := ip.Prefix(min(ip.BitLen(), 64)) // the length is in range
	return site
}
