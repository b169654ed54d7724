package sealedleague

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/ibbs/sealed"
)

// This file has how a board follows a change of coordinator. succession.go has the commands that make one.

func (s *format) coordinator() int { return s.Seat().CoordinatorNode() }

func (s *format) coordinates() bool { return s.me.Node == s.coordinator() }

// trust takes a verified charter's word for who coordinates.
func (s *format) trust(c sealed.Charter) {
	s.me.Coordinator, s.me.Successor, s.changed = data.KeyOf(c.Head().Key), c.Successor(), true
}

func (s *format) sendCharter(node int) error {
	if _, listed := s.charter.Member(node); !listed || node == s.me.Node {
		return nil
	}
	return s.sendEvent(node, sealed.Event{Kind: sealed.KindCharter, Body: s.charter.signed})
}

// sendCharterOnce is for a board that is not on the roster, and so acknowledges nothing.
func (s *format) sendCharterOnce(node int, signed []byte) error {
	event := sealed.Event{ID: new(sealed.Numbering).Next(s.Now), Kind: sealed.KindCharter, Body: signed}
	return s.queuePackets(node, []sealed.Packet{{Events: []sealed.Event{event}}})
}

// overlooks reports whether a successor's charter was written without knowledge of ours. A member then hands
// ours in, and waits for one that follows both. A coordinator gives way at once, so that there are never two.
func (s *format) overlooks(c sealed.Charter) bool {
	listed, _ := s.charter.Member(s.me.Node)
	return listed.Key == s.me.Key.Public() && !s.coordinates() && c.CoordinatorNode() != s.me.Node && !c.Follows(s.me.Version)
}

func (s *format) handIn(c sealed.Charter) error {
	if _, listed := s.charter.Member(c.CoordinatorNode()); !listed {
		return s.sendCharterOnce(c.CoordinatorNode(), s.charter.signed)
	}
	return s.sendCharter(c.CoordinatorNode())
}

// meetOutranked deals with the charter of a coordinator that has been succeeded. Orders that it gave before
// then stand if a member heard them, and so does its verdict. It reports whether our charter has changed.
func (s *format) meetOutranked(from int, other sealed.Charter) (bool, error) {
	own := s.charter.Charter
	if !s.coordinates() || from == other.CoordinatorNode() || own.Follows(other.Version) {
		return false, s.sendCharter(from)
	}
	if !s.CanSend() {
		return false, engine.RejectForNow("a former coordinator's charter, which waits until this board can give orders")
	}
	missed := own.Continues(other) && other.Version < own.Acceded && other.Season >= own.Season
	stands := missed || other.Season > own.Season && s.AwaitsVerdict()
	return true, s.issueCharter(func(c *sealed.Charter, terms *wire.Terms) error {
		c.Version, c.Lineage = max(c.Version, other.Version+1), sealed.LineageOf(own, other)
		if !stands {
			return nil
		}
		s.Warn("a member had later orders from the former coordinator, which stand; repeat any order given here since")
		c.Season, c.Members = other.Season, mergeRosters(own, other)
		return joinTerms(terms, other, own)
	})
}

// mergeRosters keeps each charter's admissions and removals. Where they gave one number to two boards, own stands.
func mergeRosters(own, other sealed.Charter) []sealed.Member {
	merged := own
	for _, m := range own.Members {
		switch theirs, listed := other.Member(m.Node); {
		case m.Node == own.CoordinatorNode() || m.Since >= own.Acceded:
		case listed:
			merged = merged.With(theirs)
		case other.Follows(m.Since):
			merged = merged.Without(m.Node)
		}
	}
	for _, m := range other.Members {
		if _, listed := own.Member(m.Node); !listed && !own.Follows(m.Since) {
			merged = merged.With(m)
		}
	}
	return merged.Members
}

// noteFollower has the coordinator note a member that holds its latest charter, and so knows who the deputy is.
func (s *format) noteFollower(p sealed.Packet) {
	if !s.coordinates() || p.Charter != s.me.Version {
		return
	}
	s.me.Upheld, s.changed = data.Upheld{Version: s.me.Version, At: min(p.Created, s.Now.Unix())}, true
	if w := s.charter.Deputy; w != nil {
		s.me.Upheld.Version = w.Version
	}
}

// usurps reports whether a charter rests on a deputy's warrant that this coordinator had withdrawn, while its league still
// follows it. A coordinator that has been away, or whose change of deputy no member heard, gives way instead.
func (s *format) usurps(c sealed.Charter) bool {
	own, upheld := s.charter.Charter, s.me.Upheld
	if !s.coordinates() || !c.Continues(own) || s.Now.Sub(time.Unix(upheld.At, 0)).Abs() >= LostAfter || !s.CanSend() {
		return false
	}
	w := c.Successions[len(own.Successions)]
	return !w.Handover && w.To != s.me.Node && w.Version < upheld.Version && (own.Deputy == nil || own.Deputy.To != w.To)
}

// stayInOffice has the coordinator succeed itself, by a warrant that outranks the usurper's.
func (s *format) stayInOffice(usurper sealed.Charter) error {
	s.Warn("a board that is not the deputy has tried to take over; this board stays the coordinator",
		slog.Int("node", usurper.CoordinatorNode()))
	err := s.issueCharter(func(c *sealed.Charter, _ *wire.Terms) error {
		w, err := s.warrant(*c, c.Head(), false)
		if err == nil {
			c.Successions, c.Acceded = append(slices.Clone(c.Successions), *w), c.Version
		}
		return err
	})
	if _, listed := s.charter.Member(usurper.CoordinatorNode()); listed || err != nil {
		return err
	}
	return s.sendCharterOnce(usurper.CoordinatorNode(), s.charter.signed)
}

// holdsOutranked reports whether a packet's sender seems not to have heard of a succession.
// A bare acknowledgement or charter shows nothing, or two boards could answer each other for ever.
func (s *format) holdsOutranked(p sealed.Packet) bool {
	speaks := len(p.Streams) > 0 || slices.ContainsFunc(p.Events, func(e sealed.Event) bool { return e.Kind != sealed.KindCharter })
	if len(s.charter.Successions) == 0 || !speaks || !s.coordinates() && !s.charter.HasCoordinated(p.From) {
		return false
	}
	return p.Charter < s.charter.Acceded || !s.charter.Follows(p.Charter) && p.From != s.coordinator()
}

// tellDeposed answers a former coordinator that has since been removed, which would otherwise go on as one.
func (s *format) tellDeposed(from int, packet []byte) error {
	signed := func(w sealed.Warrant) bool { return w.From == from && sealed.Verify(packet, w.By) == nil }
	if _, listed := s.charter.Member(from); listed || !slices.ContainsFunc(s.charter.Successions, signed) {
		return nil
	}
	if queued, err := s.DB.Queued(); err != nil || queued[from] > 0 {
		return err
	}
	return s.sendCharterOnce(from, s.charter.signed)
}

// partWith runs before a successor's charter is adopted. It tells the boards that only we admitted.
func (s *format) partWith(next *signedCharter) (err error) {
	if !s.coordinates() || next.CoordinatorNode() == s.me.Node {
		return nil
	}
	for _, m := range s.charter.Members {
		if _, stays := next.Member(m.Node); !stays && m.Node != s.me.Node {
			err = errors.Join(err, s.sendCharterOnce(m.Node, next.signed))
		}
	}
	s.Warn("this board is a member; the league has another coordinator", slog.Int("node", next.CoordinatorNode()))
	if heir := s.charter.Heir; heir != nil && heir.To == next.CoordinatorNode() {
		return err // it has our invitations
	}
	return errors.Join(err, s.withdraw(0, nameOf(next.Head())+" coordinates the league; ask its sysop for an invitation"))
}

// followSuccessor runs once a charter of another coordinator is in force.
func (s *format) followSuccessor(old sealed.Charter) error {
	head := s.charter.Head()
	if head.Node == old.CoordinatorNode() {
		return nil
	}
	boards, err := s.OtherBoards()
	for _, b := range boards { // they were for, or from, another referee
		p, failed := s.peer(b.Node)
		err = errors.Join(err, failed, s.supersede(p, sealed.KindReport), s.supersede(p, sealed.KindResult))
	}
	if s.coordinates() {
		s.Inherit()
	}
	s.Info("the league has a new coordinator", slog.Int("node", head.Node))
	return errors.Join(err, s.Announce(game.Newsf(game.NewsCalendar, "%s now coordinates the league.",
		engine.BoardName(head.Node, head.Name))))
}

// beginsSeason reports whether a charter starts the game afresh. Two coordinators may each have begun a season of one number.
func beginsSeason(old, next sealed.Charter) bool {
	if next.Season != old.Season || next.Rank(old) == 0 {
		return next.Season != old.Season
	}
	was, wasErr := wire.TermsOf(old)
	now, err := wire.TermsOf(next)
	return wasErr == nil && err == nil && was.FirstDay != now.FirstDay
}

// redirect sends a request to join on to a successor of the coordinator that invited this board.
func (s *format) redirect(c sealed.Charter) error {
	if c.Head().Key == s.me.Coordinator.Public() || s.me.Request.Refusal != "" {
		return nil
	}
	s.trust(c)
	return s.askToJoin()
}

// passOnApplicant answers a request to join with an invitation that this board made while it coordinated.
func (s *format) passOnApplicant(inv data.Invitation, key sealed.PublicKey) error {
	switch {
	case inv.Withdrawn != "":
		return s.refuse(inv.Node, key, inv.Withdrawn)
	case s.coordinates():
		return engine.RejectForNow("a request to join, which waits until the handover is done; it will come again")
	}
	return s.sendCharterOnce(inv.Node, s.charter.signed)
}

// silenceOf returns how long a board has not been heard. One never heard counts from our charter.
func (s *format) silenceOf(node int) (time.Duration, error) {
	b, _, err := s.OtherBoard(node)
	if b.LastHeard.IsZero() {
		b.LastHeard = time.UnixMilli(s.me.Version)
	}
	return s.Now.Sub(b.LastHeard), err
}
