package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

const (
	// LostAfter is how long a board must have been silent before it may be taken for lost.
	LostAfter = 3 * 24 * time.Hour
	// versionLeap is in milliseconds, like a charter's version.
	versionLeap = 100
)

func nameOf(m sealed.Member) string {
	return fmt.Sprintf("%s (node %d)", engine.BoardName(m.Node, m.Name), m.Node)
}

// Succession is who coordinates a sealed league, and who may next. A board that there is none of has node 0.
type Succession struct {
	Coordinator, Deputy engine.RosterEntry
	// Heir has been handed the league, and has yet to be heard to accept.
	Heir engine.RosterEntry
	// Silence is how long the coordinator has not been heard.
	Silence time.Duration
	// Nightly says that it writes every night, which one on 1.0.0 does not.
	Nightly bool
	// Behind names the boards on 1.0.0, which follow no coordinator but node 1.
	Behind []string
	// Inherits says that this board coordinates with its predecessor's settings, and not those of its gd.toml.
	Inherits bool
}

// Succession returns that. It is the zero value on a board that is no member of a sealed league.
func (g *Commands) Succession() (Succession, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (is Succession, err error) {
		s := sealedOf(t)
		if s == nil {
			return is, nil
		}
		if admitted, err := s.admitted(); err != nil || !admitted {
			return is, err
		}
		entry := func(node int) engine.RosterEntry {
			m, _ := s.charter.Member(node)
			return engine.RosterEntry{Node: node, Name: engine.BoardName(node, m.Name)}
		}
		is.Coordinator, is.Inherits, is.Nightly = entry(s.coordinator()), t.Inherits(), t.OnLeagueClock()
		if w := s.charter.Deputy; w != nil {
			is.Deputy = entry(w.To)
		}
		if w := s.charter.Heir; w != nil {
			is.Heir = entry(w.To)
		}
		if is.Behind, err = s.boardsOnFirstLevel(); err == nil && !s.coordinates() {
			is.Silence, err = s.silenceOf(s.coordinator())
		}
		return is, err
	})
}

// candidate returns another member that could coordinate.
func (s *format) candidate(node int) (sealed.Member, error) {
	m, listed := s.charter.Member(node)
	if !listed || node == s.me.Node {
		return m, fmt.Errorf("node %d is not another board of this league; gd league status lists them", node)
	}
	if len(s.charter.Successions) >= sealed.MaxSuccessions {
		return m, fmt.Errorf("a league can change its coordinator %d times; found a new one", sealed.MaxSuccessions)
	}
	level, err := s.levelOf(node)
	if err == nil && level == sealed.FirstLevel {
		err = fmt.Errorf("%s runs version 1.0.0, and must upgrade first. %s", nameOf(m), upgradeUnheard)
	}
	return m, err
}

// NameDeputy names the board that may take the league over. With node 0, none may.
func (g *Commands) NameDeputy(node int) error {
	return g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		return s.amendCharter(func(c *sealed.Charter, _ *wire.Terms) (err error) {
			if c.Deputy = nil; node == 0 {
				return nil
			}
			deputy, err := s.candidate(node)
			if err == nil {
				c.Deputy, err = s.warrant(*c, deputy, false)
			}
			return err
		})
	})
}

func (s *format) warrant(c sealed.Charter, to sealed.Member, handover bool) (*sealed.Warrant, error) {
	key, err := s.key()
	if err != nil {
		return nil, err
	}
	return c.Warrant(to, handover, key)
}

// renewed keeps a warrant good through a change of either key, and ends it when its board leaves.
func (s *format) renewed(w *sealed.Warrant, next sealed.Charter) (*sealed.Warrant, error) {
	if w == nil {
		return nil, nil
	}
	switch m, listed := next.Member(w.To); {
	case !listed || m.Since > w.Version || m.Node == s.me.Node:
		return nil, nil
	case m.Key != w.Key || w.By != s.me.Key.Public() || w.Place != len(next.Successions):
		return s.warrant(next, m, w.Handover)
	}
	return w, nil
}

// HandOver passes the league to a member. This board gives no order from here on, except
// to name another heir if that one never answers.
func (g *Commands) HandOver(node int) error {
	return g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		heir, err := s.heir(node)
		if err != nil {
			return err
		}
		invitations, err := s.sealInvitations(heir)
		if err != nil {
			return err
		}
		t.Info("handing the league over", slog.Int("node", node))
		return s.issueCharter(func(c *sealed.Charter, _ *wire.Terms) (err error) {
			c.Invitations = invitations
			c.Heir, err = s.warrant(*c, heir, true)
			return err
		})
	})
}

// heir returns a member that the league can be handed to.
func (s *format) heir(node int) (sealed.Member, error) {
	heir, unfit := s.candidate(node)
	behind, err := s.boardsOnFirstLevel()
	if len(behind) > 0 {
		return heir, fmt.Errorf("the league cannot be handed over while a board runs version 1.0.0, which follows only node 1. "+
			"These must upgrade first: %s. %s", strings.Join(behind, ", "), upgradeUnheard)
	}
	silence, failed := s.silenceOf(node)
	if err = cmp.Or(err, unfit, failed, s.mustHearFirst()); err == nil && silence >= LostAfter {
		err = fmt.Errorf("%s has been silent for %d days; hand over to a board that is heard", nameOf(heir), silence/(24*time.Hour))
	}
	return heir, err
}

// handingOver returns why a coordinator that has named its heir gives no orders, or nil.
func (s *format) handingOver() error {
	charter, err := s.loadCharter()
	if err != nil || charter.Heir == nil || !s.coordinates() {
		return err
	}
	heir, _ := charter.Member(charter.Heir.To)
	return fmt.Errorf("the league has been handed to %s, whose sysop gives the orders once the mail has reached it", nameOf(heir))
}

// passedInvitation is an open invitation on its way to the heir.
type passedInvitation struct {
	Node    int           `cbor:"1,keyasint"`
	Name    string        `cbor:"2,keyasint"`
	Secret  sealed.Secret `cbor:"3,keyasint"`
	Expires int64         `cbor:"4,keyasint"`
}

// invitationCover has a season that no night's orders have.
func (s *format) invitationCover(from int) sealed.Cover {
	return sealed.Cover{League: s.me.League, From: from}
}

func (s *format) sealInvitations(heir sealed.Member) ([]byte, error) {
	latest, err := s.latestInvitations()
	var open []passedInvitation
	for _, inv := range latest {
		if !inv.Admitted && inv.Withdrawn == "" {
			open = append(open, passedInvitation{inv.Node, inv.Name, inv.Secret, inv.Expires.Unix()})
		}
	}
	if err != nil || len(open) == 0 {
		return nil, err
	}
	body, err := sealed.Marshal(open)
	if err != nil {
		return nil, err
	}
	return s.invitationCover(s.me.Node).Encrypt(heir.Key, body)
}

func (s *format) takeInvitations() error {
	key, err := s.key()
	if err != nil || len(s.charter.Invitations) == 0 {
		return err
	}
	var open []passedInvitation
	body, why := s.invitationCover(s.coordinator()).Decrypt(key, s.charter.Invitations)
	if why == nil {
		why = sealed.Unmarshal(body, &open)
	}
	if why != nil {
		s.Warn("the former coordinator's invitations cannot be read; invite those boards again", slog.String("reason", why.Error()))
		return nil
	}
	for _, inv := range open {
		err = errors.Join(err, s.DB.PutInvitation(data.Invitation{Node: inv.Node, Name: engine.BoardName(inv.Node, inv.Name),
			Secret: inv.Secret, Expires: time.Unix(inv.Expires, 0).UTC()}))
	}
	return err
}

// acceptHandover is the heir's share of maintenance. One that has gone back in time first hears what has become of the league.
func (s *format) acceptHandover() error {
	w := s.charter.Heir
	if w == nil || w.To != s.me.Node || w.Key != s.me.Key.Public() || s.coordinates() {
		return nil
	}
	setback, err := s.DB.Setback()
	wanted, failed := s.DB.HasEvents(sealed.KindWant)
	if err = errors.Join(err, failed); err != nil || wanted && s.recovering(setback) {
		return err
	}
	return s.accede(*w)
}

// TakeOver makes the deputy the coordinator. Force does so although the coordinator has lately been heard.
func (g *Commands) TakeOver(force bool) error {
	return g.engine.Update(func(t *engine.Tx) error {
		s := sealedOf(t)
		if s == nil {
			return errNotSealed
		}
		if err := s.mayTakeOver(force); err != nil {
			return err
		}
		lost := s.coordinator()
		return errors.Join(s.accede(*s.charter.Deputy), closing.GiveUpOn(t, lost))
	})
}

// MayTakeOver returns what TakeOver would refuse with, or nil.
func (g *Commands) MayTakeOver(force bool) error {
	_, err := engine.Query(g.engine, func(t *engine.Tx) (struct{}, error) {
		if s := sealedOf(t); s != nil {
			return struct{}{}, s.mayTakeOver(force)
		}
		return struct{}{}, errNotSealed
	})
	return err
}

func (s *format) mayTakeOver(force bool) error {
	admitted, err := s.admitted()
	if err != nil {
		return err
	}
	silence, err := s.silenceOf(s.coordinator())
	switch w := s.charter.Deputy; {
	case err != nil:
		return err
	case !admitted:
		return errors.New(`this board is not a member of the league; see "gd league status"`)
	case s.coordinates():
		return cmp.Or(s.handingOver(), errors.New("this board is the coordinator already"))
	case w == nil:
		return errors.New(`only a deputy can take over, and the coordinator has named none; if it is gone for good, ` +
			`every board runs "gd league leave", and one founds a new league with "gd league create"`)
	case w.To != s.me.Node || w.Key != s.me.Key.Public():
		deputy, _ := s.charter.Member(w.To)
		return fmt.Errorf("only the deputy, %s, can take over", nameOf(deputy))
	case s.ClockInDoubt():
		return s.ClockDoubt()
	case silence < LostAfter && !force:
		return fmt.Errorf(`the coordinator, %s, has been heard in the last %d days; ask its sysop for "gd league handover %d", `+
			"or add --force if you know that it is gone for good", nameOf(s.charter.Head()), LostAfter/(24*time.Hour), s.me.Node)
	}
	return nil
}

// accede issues this board's first charter as the coordinator.
func (s *format) accede(w sealed.Warrant) error {
	err := s.withdraw(0, "the league has changed its coordinator since")
	if w.Handover {
		err = errors.Join(err, s.takeInvitations())
	}
	for _, m := range s.charter.Members { // members seldom hear each other, so the charter knows their levels best
		if m.Node != s.me.Node {
			p, failed := s.peer(m.Node)
			p.Level, err = max(p.Level, m.Level), errors.Join(err, failed)
		}
	}
	if err != nil {
		return err
	}
	s.issuing = true
	defer func() { s.issuing = false }()
	return s.issueCharter(func(c *sealed.Charter, _ *wire.Terms) error {
		// Lineages name charters by version, so this one keeps clear of any that a rival counts up to from the same parent.
		c.Version += versionLeap * int64(w.To)
		c.Successions, c.Acceded = append(slices.Clone(c.Successions), w), c.Version
		c.Heir, c.Invitations = nil, nil
		return nil
	})
}
