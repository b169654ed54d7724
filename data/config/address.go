package config

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"unicode"
)

// address reads a host and a port. It takes any host, as 1.0.0 did.
func address(field *string, example string) setter {
	return func(value any) error {
		wrong := fmt.Errorf("is %s; write a host and a port in quotes, like %q", show(value), example)
		switch value.(type) {
		case bool:
			return fmt.Errorf("%w, or remove the line to do without", wrong)
		case int64, float64:
			return wrong
		}
		return text(func(s string) error {
			_, port, err := net.SplitHostPort(s)
			if err == nil {
				_, err = strconv.ParseUint(port, 10, 16)
			}
			if err == nil {
				*field = s
				return nil
			}
			if scheme, _, isURL := strings.Cut(s, "://"); isURL {
				return fmt.Errorf("%w, with no %.10s:// in front", wrong, scheme)
			}
			if len(port) > 4 && strings.Trim(port, "0123456789") == "" {
				return fmt.Errorf("%w; the highest port is 65535", wrong)
			}
			return wrong
		})(value)
	}
}

// serveAddress also refuses a host that can be no machine's.
func serveAddress(field *string, example string) setter {
	return func(value any) error {
		if err := address(field, example)(value); err != nil {
			return err
		}
		host, port, _ := net.SplitHostPort(*field)
		if _, err := netip.ParseAddr(host); err == nil || host == "" || isHostName(host) {
			return nil
		}
		return fmt.Errorf("has %.40q for its host, which is no IP address or name; write %q for every address of this machine, "+
			"or %q for calls from itself only", host, "0.0.0.0:"+port, "127.0.0.1:"+port)
	}
}

// isHostName takes digits and dots alone for a mistyped IP address.
func isHostName(host string) bool {
	return strings.Trim(host, "0123456789.") != "" && !strings.ContainsFunc(host, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !strings.ContainsRune("0123456789.-_", r)
	})
}

// sharePort reports whether listening at one of two checked addresses shuts out the other. Port 0 is any free one.
func sharePort(a, b string) bool {
	hostA, portA, _ := net.SplitHostPort(a)
	hostB, portB, _ := net.SplitHostPort(b)
	every := func(host string) bool { return host == "" || net.ParseIP(host).IsUnspecified() }
	return portA == portB && portA != "0" && (hostA == hostB || every(hostA) || every(hostB))
}
