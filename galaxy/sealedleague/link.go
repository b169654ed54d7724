package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"net"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/link"
	"galacticdynasty/gd/ibbs/sealed"
)

// LinkSeat is what the link needs to know of the board's membership.
type LinkSeat struct {
	LinkEnd
	LinkRoster
	Charter sealed.Charter
	Refusal string        // of its request to join
	Format  engine.Format // only for its Envelope and Inspect
}

// LinkEnd is what a connection is made from.
type LinkEnd struct {
	Hub     bool // this board listens
	Address string
	key     sealed.PublicKey
}

// LinkRoster changes whenever the link's roster would.
type LinkRoster struct {
	league, season uint32
	version        int64
	coordinator    sealed.PublicKey
	asking         sealed.Secret // of a request to join that awaits its answer
}

// Joining reports whether the board has asked to join, and awaits the answer.
func (s LinkSeat) Joining() bool { return s.asking != sealed.Secret{} }

// hubAddress returns where this board listens or dials; empty if nothing says.
func (s *format) hubAddress() (string, error) {
	if _, err := s.loadCharter(); err != nil {
		return "", err
	}
	return cmp.Or(s.Engine.Config.League.Listen, s.Engine.Config.League.Hub, s.hub()), nil
}

// dialable returns an address to listen on if others could dial it as it is written.
func dialable(listen string) string {
	host, port, _ := net.SplitHostPort(listen)
	if host == "" || port == "0" || net.ParseIP(host).IsUnspecified() {
		return ""
	}
	return listen
}

// ReadLinkSeat returns the seat, or a LinkFault if the board is not set up for the link.
func ReadLinkSeat(t *engine.Tx) (LinkSeat, error) {
	s := sealedOf(t)
	if s == nil {
		return LinkSeat{}, LinkFault{Err: fmt.Errorf("the live link is for sealed leagues, and %w", errNotSealed)}
	}
	address, err := s.hubAddress()
	if err != nil {
		return LinkSeat{}, err
	}
	if address == "" {
		return LinkSeat{}, LinkFault{Err: errors.New(`no hub is known; under [league] in gd.toml, set listen = "0.0.0.0:4021" ` +
			`if this board is the hub, or else hub = "HOST:PORT"`)}
	}
	seat := LinkSeat{Refusal: s.me.Request.Refusal, Format: s, Charter: s.charter.Charter,
		LinkEnd: LinkEnd{Hub: t.Engine.Config.League.Listen != "", Address: address, key: s.me.Key.Public()},
		LinkRoster: LinkRoster{league: s.me.League, season: s.me.Season, version: s.me.Version,
			coordinator: s.me.Coordinator.Public()}}
	if seat.Refusal == "" {
		seat.asking = s.me.Request.Secret
	}
	return seat, nil
}

// LinkConfig returns what the link connects with. It follows ReadLinkSeat, and needs
// a writing transaction, in which it may seal a request to join.
func LinkConfig(t *engine.Tx, seat LinkSeat) (c link.Config, err error) {
	s := sealedOf(t)
	if c.Key, err = s.key(); err != nil {
		return c, LinkFault{Err: err}
	}
	c.Log, c.Roster.Nodes = s.Engine.Log, map[sealed.PublicKey]int{}
	for _, m := range s.charter.Members {
		if m.Node == s.coordinator() {
			m.Key = seat.coordinator // the sysop's word comes before the charter's
		}
		c.Roster.Nodes[m.Key] = m.Node
	}
	if seat.Joining() {
		c.Roster.Request, err = s.joinPacket()
	}
	return c, err
}

// LinkFault is a reason that the link cannot run until the sysop acts.
type LinkFault struct{ Err error }

func (f LinkFault) Error() string { return f.Err.Error() }
func (f LinkFault) Unwrap() error { return f.Err }

// Linked reports whether the board is set up for the live link, running or not.
func (s *format) Linked() (bool, error) {
	address, err := s.hubAddress()
	return address != "", err
}

// SealDatagrams makes a packet for every board of each record. They share one
// serial, so that they may arrive in any order.
func SealDatagrams(t *engine.Tx, records []sealed.Record) (datagrams [][]byte, err error) {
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

// OpenDatagram reads a datagram, or rejects it unless the board that sent it
// signed it for every board of this league.
func OpenDatagram(t *engine.Tx, d link.Datagram) (sealed.Packet, error) {
	s := sealedOf(t)
	if s == nil {
		return sealed.Packet{}, engine.Reject("this board is in no sealed league")
	}
	frame, err := s.authenticate(engine.Arrival{File: ibbs.File{Bytes: d.State}})
	if err != nil {
		return sealed.Packet{}, err
	}
	if frame.From != d.From || frame.Dest != sealed.Everyone || frame.League != s.me.League {
		return sealed.Packet{}, engine.Reject("it is not node %d's word to this league", d.From)
	}
	p, err := sealed.Inspect(d.State)
	if err != nil {
		return p, engine.Reject("corrupt: %v", err)
	}
	return p, nil
}
