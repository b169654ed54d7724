package sealedleague

import (
	"errors"
	"slices"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// A coordinator that goes back in time may issue a charter before it learns of those that it
// has forgotten. The members then keep the one that they have, and the coordinator joins the two.

// forks reports whether a verified charter and ours are on different branches. A new
// coordinator's key settles that by itself, since the sysop typed it in.
func (s *format) forks(c sealed.Charter) bool {
	return s.me.Version != 0 && s.charter.Forks(c) && s.charter.Head().Key == c.Head().Key
}

// meetFork reports whether the charter in force has changed.
func (s *format) meetFork(other sealed.Charter) (bool, error) {
	if !s.coordinates() {
		s.Warn("a charter that overlooks this board's was not adopted; the coordinator has gone back in time, and is told")
		return false, s.sendEvent(s.coordinator(), sealed.Event{Kind: sealed.KindCharter, Body: s.charter.signed})
	}
	if err := s.noticeSetback(data.Reminded); err != nil {
		return false, err
	}
	s.Warn("a forgotten charter has come back; repeat any order given since this board went back in time")
	own := s.charter.Charter
	return true, s.issueCharter(func(c *sealed.Charter, terms *wire.Terms) error {
		c.Version, c.Lineage = max(c.Version, other.Version+1), sealed.LineageOf(own, other)
		settled, later := other, own
		if own.Version < other.Version {
			settled, later = own, other
		}
		c.Members = slices.Clone(settled.Members)
		for _, m := range later.Members {
			if _, taken := settled.Member(m.Node); !taken && !settled.Follows(m.Since) {
				*c = c.With(m)
			}
		}
		if later.Season > settled.Season {
			settled = later
		}
		c.Season = settled.Season
		return joinTerms(terms, settled, own, other)
	})
}

// joinTerms takes one charter's terms, with the rulings of others too.
func joinTerms(terms *wire.Terms, settled sealed.Charter, others ...sealed.Charter) (err error) {
	*terms, err = wire.TermsOf(settled)
	for _, c := range others {
		theirs, failed := wire.TermsOf(c)
		terms.TakeRulings(theirs.Rulings)
		err = errors.Join(err, failed)
	}
	return err
}

// hearStranger deals with a packet that cannot be verified. If it names a charter
// that the coordinator has forgotten, its sender may be a member by that charter. The charter
// proves itself, so it is taken from the packet, or else asked for. It reports whether it was taken.
func (s *format) hearStranger(packet []byte) (bool, error) {
	frame, corrupt := sealed.Peek(packet)
	if corrupt != nil || frame.From == s.me.Node {
		return false, nil
	}
	if err := s.tellDeposed(frame.From, packet); err != nil || s.charter.Follows(frame.Charter) {
		return false, err
	}
	if p, corrupt := sealed.Inspect(packet); corrupt == nil {
		p.Events = slices.DeleteFunc(p.Events, func(e sealed.Event) bool { return e.Kind != sealed.KindCharter || !s.heeds(e.Body) })
		if adopted, err := s.adoptFrom(p); adopted || err != nil || len(p.Events) > 0 {
			return adopted, err
		}
	}
	if !s.coordinates() {
		return false, nil
	}
	_, noRoute := s.Engine.Routes().Outbox(frame.From)
	queued, err := s.DB.Queued()
	linked, failed := s.Linked()
	if err = errors.Join(err, failed); err != nil || queued[frame.From] > 0 || noRoute != nil && !linked {
		return false, err
	}
	var ids sealed.Numbering
	return false, s.queuePackets(frame.From, []sealed.Packet{{Events: []sealed.Event{
		{ID: ids.Next(s.Now), Kind: sealed.KindCharter, Body: s.charter.signed}, {ID: ids.Next(s.Now), Kind: sealed.KindWant}}}})
}

// heeds reports whether a stranger's charter is worth verifying. To a member only a successor's is, whose key may be new to it.
func (s *format) heeds(signed []byte) bool {
	c, err := sealed.ReadCharter(signed)
	return s.coordinates() || err == nil && c.Rank(s.charter.Charter) > 0
}
