package game

import (
	"cmp"
	"fmt"

	"galacticdynasty/gd/game/text"
)

// Limits on news from another board, in characters.
const (
	maxNewsText = 120
	maxNewsKind = 32
	maxNewsKey  = 64
)

var newsKey = register[*News]("headline")

func (*News) key() bodyKey        { return newsKey }
func (*News) role() Role          { return Role{} }
func (*News) bounce(Message) Body { return nil }

// receive adds another board's news to this board's.
func (n *News) receive(s *step, m Message, _ *Empire) error {
	line := text.CleanLine(n.Text, maxNewsText)
	if line == "" {
		return nil
	}
	s.announce(News{
		Kind: NewsKind(text.CleanLine(string(n.Kind), maxNewsKind)), Text: line, Node: m.From.Node,
		Key:   cmp.Or(text.CleanLine(n.Key, maxNewsKey), fmt.Sprint(m.Sent.Unix(), " ", line)), // 1.0.0 sends none
		Actor: s.receiveParty(n.Actor, m.From.Node, line), Target: s.receiveParty(n.Target, m.From.Node, line),
	})
	return nil
}

// receiveParty gives a party its node as this board sees it. One whom the line does not name is dropped.
func (s *step) receiveParty(p Party, sender int, line string) Party {
	if p.Node < 0 || !p.standsIn(line) || p.Name != text.CleanLine(p.Name, MaxName) {
		return Party{}
	}
	switch {
	case p.Local():
		p.Node = sender
	case s.League != nil && p.Node == s.League.Node:
		p.Node = 0
	}
	p.Raw = ""
	return p
}
