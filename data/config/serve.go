package config

import "net"

// The values of serve.sign_up.
const (
	SignUpOpen       = "open"
	SignUpInvitation = "invitation"
	SignUpClosed     = "closed"
)

// Serve is the [serve] section. An address is empty unless set.
type Serve struct {
	SSH, RLogin   string
	SignUp        string
	MaxCallers    int
	MaxPerAddress int
}

func defaultServe() Serve { return Serve{SignUp: SignUpOpen, MaxCallers: 1000, MaxPerAddress: 10} }

// HasAccounts reports whether there is a way in on which callers sign in.
func (s Serve) HasAccounts() bool { return s.SSH != "" }

// SSHPort is the port of the SSH address.
func (s Serve) SSHPort() string {
	_, port, _ := net.SplitHostPort(s.SSH) // checked when it was read
	return port
}
