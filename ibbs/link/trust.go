package link

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"time"

	"galacticdynasty/gd/ibbs/sealed"
)

// protocol is the ALPN name.
const protocol = "sealed-link/1"

// errImpostor means that what answered at the hub's address is not a member.
var errImpostor = errors.New("the hub's key is not in this league's roster; check the hub's address")

// selfSigned wraps the board's key for TLS. Only the key in it is ever read.
func selfSigned(key sealed.PrivateKey) (tls.Certificate, error) {
	private := ed25519.PrivateKey(key)
	template := &x509.Certificate{NotAfter: time.Date(9999, 12, 31, 23, 59, 59, 0, time.UTC)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, err
}

// provenKey is the key that the handshake shows the other side to hold.
func provenKey(state tls.ConnectionState) (sealed.PublicKey, error) {
	if len(state.PeerCertificates) == 1 {
		if key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey); ok {
			return sealed.PublicKey(key), nil
		}
	}
	return sealed.PublicKey{}, errors.New("the other side did not show one ed25519 key")
}

func (l *Link) tlsConfig() *tls.Config {
	return &tls.Config{
		Certificates: []tls.Certificate{l.certificate},
		NextProtos:   []string{protocol},
		MinVersion:   tls.VersionTLS13,
		// The roster takes the place of certificate authorities and host names.
		InsecureSkipVerify:     true,
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			key, err := provenKey(state)
			if err != nil || l.hub {
				return err
			}
			l.mu.Lock()
			defer l.mu.Unlock()
			return l.checkHub(key)
		},
	}
}

// checkHub needs l.mu.
func (l *Link) checkHub(key sealed.PublicKey) error {
	if key == l.key || len(l.roster.Nodes) > 0 && l.roster.Nodes[key] == 0 {
		return errImpostor
	}
	return nil
}

// isRequestOf reports whether a packet is a request to join, made with key.
func isRequestOf(packet []byte, key sealed.PublicKey) bool {
	join, err := sealed.OpenJoin(packet)
	return err == nil && join.Key == key
}
