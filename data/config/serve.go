package config

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// The values of serve.sign_up.
const (
	SignUpOpen       = "open"
	SignUpInvitation = "invitation"
	SignUpClosed     = "closed"
)

// Serve is the [serve] section. An address is empty unless set.
type Serve struct {
	Web, SSH, RLogin string
	// Proxy is where the reverse proxy calls from, whose word is taken for a browser's address.
	Proxy         netip.Prefix
	SignUp        string
	MaxCallers    int
	MaxPerAddress int
}

func defaultServe() Serve { return Serve{SignUp: SignUpOpen, MaxCallers: 1000, MaxPerAddress: 10} }

// HasAccounts reports whether there is a way in on which callers sign in.
func (s Serve) HasAccounts() bool { return s.Web != "" || s.SSH != "" }

// SSHPort is the port of the SSH address.
func (s Serve) SSHPort() string {
	_, port, _ := net.SplitHostPort(s.SSH) // checked when it was read
	return port
}

// A Way is an address at which gd serve listens, and the key that gives it.
type Way struct{ Key, Address string }

// Ways returns the addresses that are set.
func (s Serve) Ways() []Way {
	all := []Way{{"serve.web", s.Web}, {"serve.ssh", s.SSH}, {"serve.rlogin", s.RLogin}}
	return slices.DeleteFunc(all, func(w Way) bool { return w.Address == "" })
}

func (p *parser) checkServe() {
	ways := p.config.Serve.Ways()
	for i, way := range ways {
		if at := slices.IndexFunc(ways[:i], func(w Way) bool { return sharePort(w.Address, way.Address) }); at >= 0 {
			p.fail(way.Key, "%s has the same port as %s; give each its own", way.Key, ways[at].Key)
		}
	}
}

// addressOrNetwork reads "127.0.0.1" or "172.17.0.0/16".
func addressOrNetwork(field *netip.Prefix) setter {
	return text(func(s string) error {
		network, err := netip.ParsePrefix(s)
		if one, oneErr := netip.ParseAddr(s); oneErr == nil {
			network, err = one.Unmap().Prefix(one.Unmap().BitLen())
		}
		switch {
		case err != nil:
			return fmt.Errorf(`is %q; write the proxy's IP address with no port, like "127.0.0.1", or a network like "172.17.0.0/16"`, s)
		case network.Bits() == 0:
			return fmt.Errorf(`is %q, which would let every caller choose their address; write only the proxy's, like "127.0.0.1"`, s)
		}
		*field = network.Masked()
		return nil
	})
}
