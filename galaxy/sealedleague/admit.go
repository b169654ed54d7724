package sealedleague

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/ibbs/sealed"
)

// receiveJoin admits or refuses a board. Whoever cannot show an invitation gets
// no answer.
func (s *format) receiveJoin(packet []byte) error {
	frame, _ := sealed.Peek(packet)
	join, err := sealed.OpenJoin(packet)
	if err != nil {
		return engine.Reject("a request to join, but %v", err)
	}
	invitations, err := s.DB.Invitations()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(invitations, func(i data.Invitation) bool { return i.Node == frame.From && join.Proves(i.Secret) })
	if at < 0 {
		return engine.Reject("a request to join as node %d, with no invitation of this board's", frame.From)
	}
	charter, err := s.loadCharter()
	if err != nil {
		return err
	}
	inv := invitations[at]
	if member, _ := charter.Member(inv.Node); member.Key != join.Key && (!s.coordinates() || charter.Heir != nil) {
		return s.passOnApplicant(inv, join.Key)
	} else if member.Key == join.Key {
		return errors.Join(s.welcome(member), s.sendEvent(inv.Node, sealed.Event{Kind: sealed.KindCharter, Body: charter.signed}))
	}
	if s.mayOrder() != nil {
		return engine.RejectForNow("a request to join, which waits until this board has recovered; it will come again")
	}
	refusal := inv.Withdrawn
	if inv.Admitted {
		refusal = cmp.Or(refusal, "the invitation has been used")
	} else {
		inv.Applicant = data.KeyOf(join.Key)
	}
	if refusal == "" && s.Now.After(inv.Expires) {
		refusal = "the invitation expired on " + inv.Expires.Format(time.DateOnly)
	}
	if refusal == "" {
		return errors.Join(s.noteApplicant(packet), s.admit(inv))
	}
	if err := errors.Join(s.DB.PutInvitation(inv), s.refuse(inv.Node, join.Key, refusal)); err != nil {
		return err
	}
	return engine.Reject("the request of %s to join was refused: %s", inv.Name, refusal)
}

func (s *format) refuse(node int, key sealed.PublicKey, why string) error {
	return s.queuePackets(node, []sealed.Packet{{Verdict: &sealed.Verdict{Key: key, Refusal: why}}})
}

// admit puts an invitation's applicant on the roster.
func (s *format) admit(inv data.Invitation) error {
	member := sealed.Member{Node: inv.Node, Name: inv.Name, Key: inv.Applicant.Public()}
	err := s.amendCharter(func(c *sealed.Charter, _ *wire.Terms) error {
		member.Since = c.Version
		if old, listed := c.Member(inv.Node); listed {
			member.Since = old.Since
		}
		*c = c.With(member)
		return nil
	})
	if err != nil {
		return err
	}
	inv.Admitted, inv.Withdrawn = true, ""
	s.Info("board admitted", slog.Int("node", inv.Node), slog.String("name", inv.Name), slog.String("key", member.Key.String()))
	return errors.Join(s.DB.PutInvitation(inv), s.welcome(member))
}

func (s *format) welcome(member sealed.Member) error {
	p, err := s.peer(member.Node)
	p.verdict = &sealed.Verdict{Key: member.Key}
	return err
}

// withdraw makes a node's unused invitations worthless; with node 0, everyone's.
func (s *format) withdraw(node int, why string) error {
	invitations, err := s.DB.Invitations()
	for _, inv := range invitations {
		if (node == 0 || inv.Node == node) && !inv.Admitted && inv.Withdrawn == "" {
			inv.Withdrawn = why
			err = errors.Join(err, s.DB.PutInvitation(inv))
		}
	}
	return err
}

// Invited is the latest invitation of one board.
type Invited struct {
	engine.RosterEntry
	Expires time.Time
	// State is "invited", "expired", "withdrawn", "refused", "admitted" or "removed".
	State string
	Key   string // the fingerprint of the key that presented it, if any did
}

// Open reports whether the board may yet join with it.
func (i Invited) Open() bool { return i.State == "invited" }

// Refused reports whether a request has come and was refused, so that Admit can grant it.
func (i Invited) Refused() bool { return i.State == "refused" }

// Invitations lists the boards that the coordinator has invited, in order of node.
func (g *Commands) Invitations() ([]Invited, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (list []Invited, err error) {
		s, err := coordinatorOf(t)
		if err != nil {
			return nil, err
		}
		latest, err := s.latestInvitations()
		for _, inv := range latest {
			row := Invited{RosterEntry: engine.RosterEntry{Node: inv.Node, Name: inv.Name}, Expires: inv.Expires, State: "invited"}
			if inv.Applicant != nil {
				row.Key = inv.Applicant.Public().String()
			}
			switch member, listed := s.charter.Member(inv.Node); {
			case inv.Admitted && listed:
				row.Name, row.State = engine.BoardName(inv.Node, member.Name), "admitted"
			case inv.Admitted:
				row.State = "removed"
			case inv.Applicant != nil:
				row.State = "refused"
			case inv.Withdrawn != "":
				row.State = "withdrawn"
			case t.Now.After(inv.Expires):
				row.State = "expired"
			}
			list = append(list, row)
		}
		return list, err
	})
}

func (s *format) latestInvitations() ([]data.Invitation, error) {
	all, err := s.DB.Invitations()
	slices.SortFunc(all, func(a, b data.Invitation) int { return cmp.Or(a.Node-b.Node, cmp.Compare(b.ID, a.ID)) })
	return slices.CompactFunc(all, func(a, b data.Invitation) bool { return a.Node == b.Node }), err
}

// Admit lets in a board whose request was refused, named by name or node.
func (g *Commands) Admit(board string) error {
	return g.decide(board, func(s *format, inv data.Invitation) error {
		switch {
		case inv.Admitted:
			return nil
		case inv.Applicant == nil:
			return fmt.Errorf("no request from %s has come; with a good invitation it is admitted when one does", inv.Name)
		}
		return s.admit(inv)
	})
}

// Refuse withdraws a board's invitation. Its request gets the reason as an answer.
func (g *Commands) Refuse(board, reason string) error {
	return g.decide(board, func(s *format, inv data.Invitation) error {
		if inv.Admitted {
			return fmt.Errorf(`%s has been admitted; see "gd league remove"`, inv.Name)
		}
		inv.Withdrawn = cmp.Or(text.CleanLine(reason, maxRefusal), "the invitation was withdrawn")
		return s.DB.PutInvitation(inv)
	})
}

func (g *Commands) decide(board string, decision func(*format, data.Invitation) error) error {
	return g.engine.Update(func(t *engine.Tx) error {
		s, err := coordinatorOf(t)
		if err != nil {
			return err
		}
		latest, err := s.latestInvitations()
		if err != nil {
			return err
		}
		at := slices.IndexFunc(latest, func(i data.Invitation) bool {
			return sameName(i.Name, board) ||
				strconv.Itoa(i.Node) == board
		})
		if at < 0 {
			return fmt.Errorf(`no board called %q has been invited; "gd league admit" lists them`, board)
		}
		return decision(s, latest[at])
	})
}

func sameName(a, b string) bool {
	return text.Fold(text.CleanLine(a, game.MaxBoardName)) == text.Fold(text.CleanLine(b, game.MaxBoardName))
}
