// Package sealedleague plays in leagues of the sealed format, which is signed and
// repairs lost mail. docs/sealed-format.md specifies it.
//
// The package is the program's own and may change.
package sealedleague

import (
	"strconv"
	"sync"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// format is the signed, self-repairing format. docs/sealed-format.md
// specifies it.
type format struct {
	*engine.Tx
	me      data.Membership
	changed bool // me must be saved
	relayed bool // the standings being written go by way of the referee
	issuing bool // the charter being adopted is this board's own new one

	charter *signedCharter // nil until loadCharter
	peers   map[int]*peer
	cache   *Cache
}

// signedCharter is a charter with the bytes that it came as.
type signedCharter struct {
	sealed.Charter
	signed []byte
}

// Cache spares a process from reading again what seldom changes.
type Cache struct {
	charter *signedCharter
	key     sealed.PrivateKey
	lastID  map[int]sealed.ID // by node: the last that this process gave an event
}

// New returns the format for one transaction of a member.
func New(t *engine.Tx, me data.Membership, cache *Cache) engine.Format {
	return &format{Tx: t, me: me, cache: cache}
}

// sealedOf returns a transaction's format if it is the sealed one, and otherwise nil.
func sealedOf(t *engine.Tx) *format {
	s, _ := t.Format.(*format)
	return s
}

func (s *format) Seat() engine.Seat {
	return engine.Seat{Format: config.FormatSealed, Number: s.me.League, Node: s.me.Node, Successor: s.me.Successor}
}

func (*format) Envelope() ibbs.Format { return sealed.Format() }

func (s *format) Inspect(file ibbs.File) engine.PacketInfo {
	frame, err := sealed.Peek(file.Bytes)
	if err != nil {
		return engine.PacketInfo{What: "unreadable", Copies: 1}
	}
	g := engine.PacketInfo{Created: frame.Serial, What: "sealed, from node " + strconv.Itoa(frame.From), Copies: 1,
		Alone: frame.Season > s.me.Season && frame.Dest == s.me.Node}
	if s.charter == nil {
		return g
	}
	if sender, listed := s.charter.Member(frame.From); listed {
		g.Signer = sync.OnceValue(func() sealed.PublicKey {
			if sealed.Verify(file.Bytes, sender.Key) != nil {
				return sealed.PublicKey{}
			}
			return sender.Key
		})
	}
	return g
}

func (*format) Traits() engine.Traits {
	return engine.Traits{OwnsRoster: true, OwnsSeason: true, CarriesAllRules: true, Broadcasts: true, LetterLimit: game.MaxLetter}
}

// BoardName comes from the roster, so that the tables are the same on every board.
func (s *format) BoardName() (string, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return "", err
	}
	name := s.Engine.Config.BBS.Name
	if listed, ok := charter.Member(s.me.Node); ok {
		name = listed.Name
	}
	return engine.BoardName(s.me.Node, name), nil
}

func (s *format) LeagueFame() ([]data.Honour, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return nil, err
	}
	terms, err := wire.TermsOf(charter.Charter)
	return terms.Honours(), err
}

// FitAction has nothing to cut. It keeps the ids of shipments up with the clock, so that a board
// that has gone back in time unawares gives none the id of an offer that is still open elsewhere.
func (s *format) FitAction(action game.Action) game.Action {
	switch action.(type) {
	case game.Offer, game.Aid:
		if e := s.Empires.ByID(s.Actor); e != nil {
			e.LastFleet = max(e.LastFleet, s.Now.UnixMilli())
		}
	}
	return action
}

// loadCharter returns the charter in force: an empty one before the first.
func (s *format) loadCharter() (*signedCharter, error) {
	if s.charter != nil {
		return s.charter, nil
	}
	cache := s.cache
	switch c := cache.charter; {
	case s.me.Version == 0:
		s.charter = &signedCharter{}
	case c != nil && c.League == s.me.League && c.Season == s.me.Season && c.Version == s.me.Version:
		s.charter = c
	default:
		signed, err := s.DB.Charter()
		if err != nil {
			return nil, err
		}
		charter, err := sealed.ReadCharter(signed)
		if err != nil {
			return nil, err
		}
		s.charter = &signedCharter{charter, signed}
		cache.charter = s.charter
	}
	return s.charter, nil
}

// admitted reports whether the charter lists this board with its present key.
func (s *format) admitted() (bool, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return false, err
	}
	listed, _ := charter.Member(s.me.Node)
	return listed.Key == s.me.Key.Public(), nil
}
