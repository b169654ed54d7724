package sealedleague

import (
	"slices"

	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/ibbs/sealed"
)

// levelOf returns a member's level: the higher of what it last told this board, and what the charter lists.
func (s *format) levelOf(node int) (sealed.Level, error) {
	if node == s.me.Node {
		return sealed.OwnLevel, nil
	}
	charter, err := s.loadCharter()
	if err != nil {
		return 0, err
	}
	listed, _ := charter.Member(node)
	p, err := s.peer(node)
	return max(p.Level, listed.Level), err
}

// Upgraded reports whether a member is known to run something later than 1.0.0.
// It is false outside a sealed league.
func Upgraded(t *engine.Tx, node int) (bool, error) {
	s := sealedOf(t)
	if s == nil {
		return false, nil
	}
	level, err := s.levelOf(node)
	return level > sealed.FirstLevel, err
}

// Upgraded is the function of that name, in a transaction of its own.
func (g *Commands) Upgraded(node int) (bool, error) {
	return engine.Query(g.engine, func(t *engine.Tx) (bool, error) { return Upgraded(t, node) })
}

// TakesNotes is for package moderation.
func (s *format) TakesNotes(node int) (bool, error) { return Upgraded(s.Tx, node) }

// noteApplicant takes a board's level from its request to join, which has been verified.
func (s *format) noteApplicant(request []byte) error {
	packet, unreadable := sealed.Inspect(request)
	if unreadable != nil {
		return nil // only its first record has to be sound
	}
	p, err := s.peer(packet.From)
	p.Level = packet.Status.Level
	return err
}

// withLevels returns a roster with the levels that the coordinator has heard.
func (s *format) withLevels(members []sealed.Member) ([]sealed.Member, error) {
	members = slices.Clone(members)
	for i := range members {
		m := &members[i]
		if m.Node == s.me.Node {
			m.Level = sealed.OwnLevel
			continue
		}
		p, err := s.peer(m.Node)
		if err != nil {
			return nil, err
		}
		if p.Heard != 0 || p.Level != sealed.FirstLevel {
			m.Level = p.Level
		}
	}
	return members, nil
}

// publishLevels has the coordinator issue a charter when a board's level has changed.
func (s *format) publishLevels() error {
	if !s.coordinates() || !s.CanSend() {
		return nil
	}
	members, err := s.withLevels(s.charter.Members)
	if err != nil || slices.Equal(members, s.charter.Members) {
		return err
	}
	return s.amendCharter(func(*sealed.Charter, *wire.Terms) error { return nil })
}
