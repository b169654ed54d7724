package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

const (
	wrongOrigin = "The game takes calls only from its own page. " +
		"If this is that page, the sysop must have the proxy pass on the Host header."
	unnamedProxy = "This game answers only its own machine, as localhost. " +
		"To reach it through a proxy, the sysop must set serve.proxy in gd.toml."
	noUpgrade = "The game is running, but a proxy on the way does not pass WebSocket connections. " +
		"The sysop must have it pass on the Upgrade and Connection headers. If it is your own network's, try another network."
)

// fromOwnPage keeps other sites' pages from acting with a caller's cookie.
func (s *site) fromOwnPage(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		origin, err := url.Parse(r.Header.Get("Origin"))
		if err != nil || origin.Host == "" || !strings.EqualFold(origin.Host, r.Host) {
			s.refuse(w, r, http.StatusForbidden, wrongOrigin)
			return
		}
		next(w, r)
	}
}

func (s *site) explainNoUpgrade(w http.ResponseWriter, r *http.Request) {
	s.refuse(w, r, http.StatusUpgradeRequired, noUpgrade)
}

// namesNoSite reports whether a host is localhost or a number. Any other name may be a stranger's, pointed at loopback.
func namesNoSite(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	_, err := netip.ParseAddr(name)
	return err == nil || strings.EqualFold(name, "localhost")
}

func addressOf(hostAndPort string) netip.AddrPort {
	at, _ := netip.ParseAddrPort(hostAndPort) // a TCP socket's always parses
	return netip.AddrPortFrom(at.Addr().Unmap().WithZone(""), at.Port())
}

// callerAddress believes only the sysop's own proxy, and only the last address, which is the one that it added.
func callerAddress(r *http.Request, proxy netip.Prefix) netip.Addr {
	peer := addressOf(r.RemoteAddr).Addr()
	if !proxy.Contains(peer) {
		return peer
	}
	list := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	last := strings.TrimSpace(list[strings.LastIndexByte(list, ',')+1:])
	if caller, err := netip.ParseAddr(last); err == nil {
		return caller.Unmap().WithZone("")
	}
	if caller := addressOf(last).Addr(); caller.IsValid() { // some proxies add the port
		return caller
	}
	return peer
}
