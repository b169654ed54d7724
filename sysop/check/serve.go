package check

import (
	"context"
	"net"
	"slices"
	"time"

	"galacticdynasty/gd/data/config"
)

// checkServe does not listen, since gd serve may be running.
func (c *checker) checkServe() {
	serve := c.Config.Serve
	for _, way := range serve.Ways() {
		host, port, _ := net.SplitHostPort(way.Address) // checked when it was read
		if isThisMachine(host) {
			c.okf("%s: %s", way.Key, way.Address)
		} else {
			c.warningf("%s", c.atLinef(config.Setting{Key: way.Key},
				`%s names %s, which is not an address of this machine, so gd serve cannot listen there; `+
					`write "0.0.0.0:%s" in gd.toml for all of them`, way.Key, host, port))
		}
	}
	if serve.Proxy.IsValid() && serve.Web == "" && len(serve.Ways()) > 0 {
		c.warningf("%s", c.atLinef(config.Setting{Key: "serve.proxy"},
			`serve.proxy does nothing without serve.web; add web = "127.0.0.1:8080" under [serve] in gd.toml`))
	}
}

func isThisMachine(host string) bool {
	own, err := net.InterfaceAddrs()
	if host == "" || err != nil {
		return true
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	found, _ := net.DefaultResolver.LookupIP(ctx, "ip", host) // an unknown name has no addresses
	return slices.ContainsFunc(found, func(ip net.IP) bool {
		return ip.IsUnspecified() || ip.IsLoopback() || slices.ContainsFunc(own, func(a net.Addr) bool {
			network, isIP := a.(*net.IPNet)
			return isIP && network.IP.Equal(ip)
		})
	})
}
