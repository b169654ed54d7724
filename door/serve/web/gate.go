package web

import (
	"net"
	"net/http"
	"net/netip"
	"sync"

	"galacticdynasty/gd/door/serve"
)

// The most connections that are not calls. A browser opens up to six to fetch a page.
const (
	maxFetching          = 512
	maxFetchingByAddress = 32
)

const tooManyConnections = "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n" +
	"There are too many connections. Please try again in a moment.\n"

// gate is a listener that limits connections until they become calls, which serve.Server.Admit counts.
type gate struct {
	net.Listener
	proxy    netip.Prefix
	turnAway func(net.Conn, []byte)

	mu        sync.Mutex
	all       int
	byNetwork map[netip.Prefix]int
}

func newGate(listener net.Listener, proxy netip.Prefix, turnAway func(net.Conn, []byte)) *gate {
	return &gate{Listener: listener, proxy: proxy, turnAway: turnAway, byNetwork: map[netip.Prefix]int{}}
}

func (g *gate) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil || g.enter(addressOf(conn.RemoteAddr().String()).Addr()) {
			return conn, err
		}
		g.turnAway(conn, []byte(tooManyConnections))
	}
}

func (g *gate) enter(from netip.Addr) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	home := serve.Network(from)
	if g.all >= maxFetching || g.byNetwork[home] >= maxFetchingByAddress && !g.proxy.Contains(from) {
		return false
	}
	g.all++
	g.byNetwork[home]++
	return true
}

// track is an http.Server's ConnState. Every connection ends in one of the two states, once.
func (g *gate) track(conn net.Conn, state http.ConnState) {
	if state != http.StateClosed && state != http.StateHijacked {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	home := serve.Network(addressOf(conn.RemoteAddr().String()).Addr())
	g.all--
	if g.byNetwork[home]--; g.byNetwork[home] == 0 {
		delete(g.byNetwork, home)
	}
}
