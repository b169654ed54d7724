package galaxy

import (
	"errors"
	"strconv"
	"sync"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs"
	"galacticdynasty/gd/ibbs/sealed"
)

// sealedFormat is the signed, self-repairing format. docs/sealed-format.md
// specifies it.
type sealedFormat struct {
	*tx
	me      data.Membership
	changed bool // me must be saved

	charter *signedCharter // nil until loadCharter
	peers   map[int]*peer
	cache   *sealedCache
}

// signedCharter is a charter with the bytes that it came as.
type signedCharter struct {
	sealed.Charter
	signed []byte
}

// sealedCache spares a process from reading again what seldom changes.
type sealedCache struct {
	charter *signedCharter
	key     sealed.PrivateKey
}

// newSealed returns the format for one transaction of a member.
func newSealed(t *tx, me data.Membership, cache *sealedCache) format {
	return &sealedFormat{tx: t, me: me, cache: cache}
}

// sealedOf returns a transaction's format if it is the sealed one, and otherwise nil.
func sealedOf(t *tx) *sealedFormat {
	s, _ := t.format.(*sealedFormat)
	return s
}

func (s *sealedFormat) seat() Seat {
	return Seat{Format: config.FormatSealed, Number: s.me.League, Node: s.me.Node}
}

func (*sealedFormat) envelope() ibbs.Format { return sealed.Format() }

func (s *sealedFormat) glance(file ibbs.File) glance {
	frame, err := sealed.Peek(file.Bytes)
	if err != nil {
		return glance{what: "unreadable", copies: 1}
	}
	g := glance{created: frame.Serial, what: "sealed, from node " + strconv.Itoa(frame.From), copies: 1,
		alone: frame.Season > s.me.Season && frame.Dest == s.me.Node}
	if s.charter == nil {
		return g
	}
	if sender, listed := s.charter.Member(frame.From); listed {
		g.signer = sync.OnceValue(func() sealed.PublicKey {
			if sealed.Verify(file.Bytes, sender.Key) != nil {
				return sealed.PublicKey{}
			}
			return sender.Key
		})
	}
	return g
}

func (*sealedFormat) Traits() Traits {
	return Traits{OwnsRoster: true, OwnsSeason: true, CarriesAllRules: true, Broadcasts: true, LetterLimit: game.MaxLetter}
}

// BoardName comes from the roster, so that the tables are the same on every board.
func (s *sealedFormat) BoardName() (string, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return "", err
	}
	name := s.g.config.BBS.Name
	if listed, ok := charter.Member(s.me.Node); ok {
		name = listed.Name
	}
	return boardName(s.me.Node, name), nil
}

func (s *sealedFormat) LeagueFame() ([]Honour, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return nil, err
	}
	terms, err := wire.TermsOf(charter.Charter)
	return terms.Honours(), err
}

func (*sealedFormat) fit(action game.Action) game.Action { return action }

// loadCharter returns the charter in force: an empty one before the first.
func (s *sealedFormat) loadCharter() (*signedCharter, error) {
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
		signed, err := s.Charter()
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
func (s *sealedFormat) admitted() (bool, error) {
	charter, err := s.loadCharter()
	if err != nil {
		return false, err
	}
	listed, _ := charter.Member(s.me.Node)
	return listed.Key == s.me.Key.Public(), nil
}

// AfterRestore keeps what the board does from here on apart from what it did after
// its backup was taken, which other boards may remember.
func (s *sealedFormat) AfterRestore() error {
	if err := errors.Join(s.NewEpochs(), s.MakeEventsDue(0), s.SkipEmpireIDs(s.now.Unix()/60)); err != nil {
		return err
	}
	for _, e := range s.empires.All() {
		e.LastFleet = max(e.LastFleet, s.now.Unix())
	}
	board := &s.game.Board
	board.LastArmada = max(board.LastArmada, s.now.Unix())
	// An armada whose hour has passed may have sailed and fought already.
	overdue := map[int64]bool{}
	for _, a := range board.Armadas {
		overdue[a.ID] = !a.Sailed && !a.Target.Local() && !a.Departs.After(s.now)
	}
	if err := s.recall(func(f game.Fleet) bool { return overdue[f.Armada] }, "The galaxy was restored from a backup."); err != nil {
		return err
	}
	return s.wantFromAll()
}
