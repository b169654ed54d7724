package sealedleague

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

const maxRefusal = 200

// Join asks to join the league that an invitation is for, with a new key. A
// member uses it too: to replace its own key, or to trust the coordinator's new one.
func (g *Commands) Join(inv sealed.Invitation) error {
	return g.engine.Update(func(t *engine.Tx) error {
		if t.Now.Unix() > inv.Expires {
			return fmt.Errorf("that invitation expired on %s; ask the coordinator for a new one",
				time.Unix(inv.Expires, 0).In(t.Now.Location()).Format(time.DateOnly))
		}
		if inv.Node == 0 {
			return trustNewKey(t, inv)
		}
		s, afresh, err := g.seatFor(t, inv)
		if err != nil {
			return err
		}
		s.me.Successor = inv.Successor
		s.me.Request, s.me.Hub = data.Request{Secret: inv.Secret, Afresh: afresh}, cmp.Or(inv.Hub, s.me.Hub)
		t.Info("asking to join a league", slog.Uint64("league", uint64(inv.League)), slog.Int("node", inv.Node))
		return s.askToJoin()
	})
}

// seatFor gives the board the seat and the key with which to ask.
func (g *Commands) seatFor(t *engine.Tx, inv sealed.Invitation) (s *format, afresh bool, err error) {
	afresh = t.InLeague()
	s = sealedOf(t)
	if s != nil {
		charter, err := s.loadCharter()
		if err != nil {
			return nil, false, err
		}
		_, listed := charter.Member(s.me.Node)
		same := s.me.League == inv.League && s.me.Node == inv.Node
		afresh = s.me.Request.Afresh
		switch {
		case same && s.me.Request.Secret == inv.Secret:
			return s, afresh, nil // typed twice
		case same && bytes.Equal(s.me.Joined, inv.Secret[:]):
			return nil, false, errors.New("this board has used that invitation already")
		case same && listed && !inv.Replaces:
			return nil, false, fmt.Errorf(`this board is node %d of %s already; if it has been removed, run "gd league leave" first`,
				inv.Node, charter.title())
		case same && listed:
			s.me.Coordinator, s.me.Joined = data.KeyOf(inv.Coordinator), inv.Secret[:]
			return s, false, s.newKey()
		case listed:
			return nil, false, fmt.Errorf(`this board is node %d of %s; to join another league, run "gd league leave" first`,
				s.me.Node, charter.title())
		}
	}
	s, err = g.takeSeat(t, inv.League, inv.Node)
	if err != nil {
		return nil, false, err
	}
	s.me.Coordinator, s.me.Joined = data.KeyOf(inv.Coordinator), inv.Secret[:]
	return s, afresh, nil
}

// takeSeat leaves whatever league the board was in, for a sealed one.
func (g *Commands) takeSeat(t *engine.Tx, league uint32, node int) (*format, error) {
	s := &format{Tx: t, me: data.Membership{League: league, Node: node}, charter: &signedCharter{}, cache: g.cache}
	t.Format = s
	t.LeaveLeagueClock()
	t.Game.League.Inherited = ""
	t.Game.League.ConfigSnapshot.GameID, t.Game.League.ConfigSnapshot.Boards = 0, nil
	return s, errors.Join(s.dropAllBoards(), t.DB.ForgetSealedLeague(), s.newKey())
}

// trustNewKey takes the coordinator's new key on the sysop's word.
func trustNewKey(t *engine.Tx, inv sealed.Invitation) error {
	s := sealedOf(t)
	if s == nil || s.me.League != inv.League || s.me.Node == max(inv.Successor, engine.Coordinator) {
		return fmt.Errorf("that line gives the other members of league %d its coordinator's new key; to join, ask for an invitation",
			inv.League)
	}
	s.me.Coordinator, s.me.Successor, s.changed = data.KeyOf(inv.Coordinator), inv.Successor, true
	t.Info("the coordinator's new key is trusted", slog.String("key", inv.Coordinator.String()))
	return t.DB.RetryEarly()
}

// joinPacket seals the request afresh.
func (s *format) joinPacket() ([]byte, error) {
	return s.seal(s.coordinator(), sealed.Packet{Join: new(s.me.Request.Secret.Join(s.me.Key.Public()))})
}

func (s *format) askToJoin() error {
	s.me.Request.Asked = s.Now.Unix()
	s.me.Request.Times++
	packet, err := s.joinPacket()
	if err != nil {
		return err
	}
	return s.QueuePacket(s.coordinator(), packet)
}

func (s *format) resendJoinRequest() error {
	r := s.me.Request
	if r.Times == 0 || r.Refusal != "" || s.Now.Sub(time.Unix(r.Asked, 0)).Abs() < sealed.Wait(0, r.Times-1) {
		return nil
	}
	return s.askToJoin()
}

func (s *format) refused(v sealed.Verdict) error {
	if v.Key != s.me.Key.Public() || s.me.Request.Times == 0 {
		return engine.ErrDuplicate // for an earlier request, or another board with our number
	}
	s.me.Request.Refusal, s.changed = text.CleanLine(v.Refusal, maxRefusal), true
	s.Warn("the coordinator refused this board", slog.String("reason", s.me.Request.Refusal))
	return nil
}

// Leave takes the board out of its sealed league. Its fleets come home, and the
// game goes on alone. The others learn nothing of it.
func (g *Commands) Leave() error {
	return g.engine.Update(func(t *engine.Tx) error {
		s := sealedOf(t)
		if s == nil {
			return errNotSealed
		}
		past, err := t.PastSeasons()
		if err = errors.Join(err, s.dropAllBoards(), t.DB.ForgetSealedLeague(), t.DB.ClearQueue(), t.ForgetNights()); err != nil {
			return err
		}
		t.PlayAlone()
		t.Game.League.Sanctions = nil
		if t.Game.Rules, err = t.ChartAlone(t.Game.Rules); err != nil {
			return err
		}
		t.Info("left the league", slog.Uint64("league", uint64(s.me.League)))
		return errors.Join(t.KeepSeasons(past), t.Announce(game.Newsf(game.NewsLeagueLeft, "This galaxy has left the league.")))
	})
}

// Membership is this board's standing in a sealed league.
type Membership struct {
	engine.Seat
	Name   string // the league's; empty until the board is admitted
	Season uint32
	Hub    string
	Key    sealed.PublicKey
	// Coordinator is the key that this board trusts.
	Coordinator sealed.PublicKey
	Admitted    bool
	// Waiting says that a request to join has had no answer.
	Waiting bool
	// Directions are the coordinator's, and may be empty.
	Directions wire.Directions
	// Trouble is what the sysop must mend, with its cure.
	Trouble error
}

// Membership returns that; its Seat is in no league outside a sealed one.
func (g *Commands) Membership() (Membership, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (Membership, error) {
		s := sealedOf(t)
		if s == nil {
			return Membership{}, nil
		}
		admitted, err := s.admitted()
		if err != nil {
			return Membership{}, err
		}
		request := s.me.Request
		m := Membership{Seat: s.Seat(), Name: s.charter.title(), Season: s.me.Season, Hub: s.hub(), Key: s.me.Key.Public(),
			Coordinator: s.me.Coordinator.Public(), Admitted: admitted, Waiting: request.Times > 0 && request.Refusal == ""}
		terms, _ := wire.TermsOf(s.charter.Charter) // it was read when it was adopted
		m.Directions = terms.Directions.Cleaned()
		switch {
		case request.Refusal != "":
			m.Trouble = fmt.Errorf(`the coordinator refused this board: %s; join with a new invitation, or run "gd league leave"`,
				request.Refusal)
		case !admitted && !m.Waiting:
			m.Trouble = errors.New(`the coordinator has removed this board; join with a new invitation, or run "gd league leave"`)
		default:
			_, m.Trouble = s.key()
		}
		return m, nil
	})
}

// hub is the live link's address, as the league gives it. The charter must be loaded.
func (s *format) hub() string { return cmp.Or(s.me.Hub, s.charter.Hub) }
