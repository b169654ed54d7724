package config

import (
	"fmt"
	"net"
	"net/netip"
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
