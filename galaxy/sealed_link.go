package galaxy

import (
	"cmp"
	"errors"
	"fmt"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
	"net"
)

// linkSeat is what the link needs to know of the board's membership.
type linkSeat struct {
	linkEnd
	linkRoster
	refusal string // of its request to join
	format  format // only for the intake's envelope and glance
}

// linkEnd is what a connection is made from.
type linkEnd struct {
	hub     bool // this board listens
	address string
	key     sealed.PublicKey
}

// linkRoster changes whenever the link's roster would.
type linkRoster struct {
	league, season uint32
	version        int64
	coordinator    sealed.PublicKey
	asking         sealed.Secret // of a request to join that awaits its answer
}

func (s linkSeat) joining() bool { return s.asking != sealed.Secret{} }

// hubAddress returns where this board listens or dials; empty if nothing says.
func (s *sealedFormat) hubAddress() (string, error) {
	if _, err := s.loadCharter(); err != nil {
		return "", err
	}
	return cmp.Or(s.g.config.League.Listen, s.g.config.League.Hub, s.hub()), nil
}

// dialable returns an address to listen on if others could dial it as it is written.
func dialable(listen string) string {
	host, port, _ := net.SplitHostPort(listen)
	if host == "" || port == "0" || net.ParseIP(host).IsUnspecified() {
		return ""
	}
	return listen
}

// readLinkSeat returns the seat, or a linkFault if the board is not set up for the link.
func readLinkSeat(t *tx) (linkSeat, error) {
	s := sealedOf(t)
	if s == nil {
		return linkSeat{}, linkFault{fmt.Errorf("the live link is for sealed leagues, and %w", errNotSealed)}
	}
	address, err := s.hubAddress()
	if err != nil {
		return linkSeat{}, err
	}
	if address == "" {
		return linkSeat{}, linkFault{errors.New(`no hub is known; under [league] in gd.toml, set listen = "0.0.0.0:4021" ` +
			`if this board is the hub, or else hub = "HOST:PORT"`)}
	}
	seat := linkSeat{refusal: s.me.Request.Refusal, format: s,
		linkEnd:    linkEnd{hub: t.g.config.League.Listen != "", address: address, key: s.me.Key.Public()},
		linkRoster: linkRoster{league: s.me.League, season: s.me.Season, version: s.me.Version, coordinator: s.me.Coordinator.Public()}}
	if seat.refusal == "" {
		seat.asking = s.me.Request.Secret
	}
	return seat, nil
}

// linkConfig returns what the link connects with. It follows readLinkSeat, and needs
// a writing transaction, in which it may seal a request to join.
func linkConfig(t *tx, seat linkSeat) (c link.Config, err error) {
	s := sealedOf(t)
	if c.Key, err = s.key(); err != nil {
		return c, linkFault{err}
	}
	c.Log, c.Roster.Nodes = s.g.log, map[sealed.PublicKey]int{}
	for _, m := range s.charter.Members {
		if m.Node == coordinator {
			m.Key = seat.coordinator // the sysop's word comes before the charter's
		}
		c.Roster.Nodes[m.Key] = m.Node
	}
	if seat.joining() {
		c.Roster.Request, err = s.joinPacket()
	}
	return c, err
}

// linkFault is a reason that the link cannot run until the sysop acts.
type linkFault struct{ error }

func (f linkFault) Unwrap() error { return f.error }

// Linked reports whether the board is set up for the live link, running or not.
func (s *sealedFormat) Linked() (bool, error) {
	address, err := s.hubAddress()
	return address != "", err
}

// sealDatagrams makes a packet for every board of each record. They share one
// serial, so that they may arrive in any order.
func sealDatagrams(t *tx, records []sealed.Record) (datagrams [][]byte, err error) {
	s := sealedOf(t)
	if s == nil {
		return nil, errNotSealed
	}
	key, err := s.key()
	if err != nil {
		return nil, err
	}
	frame := s.nextFrame(sealed.Everyone)
	for _, record := range records {
		datagram, err := sealed.Packet{Frame: frame, Other: []sealed.Record{record}}.Seal(key)
		if err != nil {
			return nil, err
		}
		datagrams = append(datagrams, datagram)
	}
	return datagrams, nil
}

// openDatagram reads a datagram, or rejects it unless the board that sent it
// signed it for every board of this league.
func openDatagram(t *tx, d link.Datagram) (sealed.Packet, error) {
	s := sealedOf(t)
	if s == nil {
		return sealed.Packet{}, reject("this board is in no sealed league")
	}
	frame, err := s.authenticate(Arrival{File: ibbs.File{Bytes: d.State}})
	if err != nil {
		return sealed.Packet{}, err
	}
	if frame.From != d.From || frame.Dest != sealed.Everyone || frame.League != s.me.League {
		return sealed.Packet{}, reject("it is not node %d's word to this league", d.From)
	}
	p, err := sealed.Inspect(d.State)
	if err != nil {
		return p, reject("corrupt: %v", err)
	}
	return p, nil
}
