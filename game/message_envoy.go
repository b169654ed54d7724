package game

import (
	"fmt"
	"galacticdynasty/gd/game/text"
)

// Word is what an envoy says. The values travel in packets.
type Word int

// The words.
const (
	Proposes Word = iota
	Accepts
	Declines // a proposal; or lets a treaty lapse, with no blame
	Breaks
)

// Envoy is a step in a treaty. Each step carries the treaty's id, so a step that
// arrives after the treaty has ended matches no record and changes nothing.
type Envoy struct {
	Treaty int64      `json:"treaty"`
	Word   Word       `json:"word"`
	Kind   TreatyKind `json:"kind,omitempty"`
	Until  Day        `json:"until,omitempty"`
}

var envoyKey = register[*Envoy]("envoy")

func (*Envoy) key() bodyKey { return envoyKey }
func (*Envoy) role() Role   { return Role{} }

func (v *Envoy) bounce(Message) Body {
	if v.Word != Proposes {
		return nil
	}
	return &Envoy{Treaty: v.Treaty, Word: Declines}
}

func (s *step) sendEnvoy(e *Empire, t Treaty, word Word) {
	s.rememberEnvoy(e, t, word)
	ids := []int64{t.ID}
	if t.OwnID != 0 && word != Accepts {
		ids = append(ids, t.OwnID)
	}
	for _, id := range ids {
		s.post(Message{From: e.Ref(), To: t.With, Body: &Envoy{Treaty: id, Word: word, Kind: t.Kind, Until: t.Until}})
	}
}

func (v *Envoy) receive(s *step, m Message, to *Empire) error {
	var held *Treaty // the addressee's record with the sender
	if to != nil && to.treaty(m.From) >= 0 {
		held = &to.Treaties[to.treaty(m.From)]
	}
	var expected bool
	switch v.Word {
	case Proposes:
		expected = to != nil && v.receiveProposal(s, m.From, to, held)
	case Accepts:
		expected = v.receiveAcceptance(s, m.From, to, held)
	default:
		v.receiveEnd(s, m.From, to, held)
		return nil
	}
	if expected {
		return nil
	}
	return s.answer(m, &Envoy{Treaty: v.Treaty, Word: Declines})
}

// names reports whether the envoy speaks of the treaty, under either of its ids.
func (v *Envoy) names(t *Treaty) bool {
	return t != nil && (t.ID == v.Treaty || t.OwnID != 0 && t.OwnID == v.Treaty)
}

// receiveProposal reports false for a proposal that is to be declined.
func (v *Envoy) receiveProposal(s *step, from Ref, to *Empire, held *Treaty) bool {
	switch {
	case held == nil:
		return s.addProposal(from, v, to)
	case held.Stage != Proposed:
		return v.names(held)
	case held.Kind == v.Kind:
		// Each proposed the same treaty, so both have agreed. Accepting theirs also
		// works with a board on 1.0.0, which declines ours.
		held.ID, held.OwnID = v.Treaty, held.ID
		s.sign(to, held)
		s.notifySigned(to, from, held)
		return true
	case v.Kind < held.Kind && s.addProposal(from, v, to):
		// The proposals differ. The lesser stands, and the other side declines ours.
		to.dropTreaty(to.treaty(from))
		return true
	}
	return false
}

// receiveAcceptance reports false when the addressee has no such proposal out.
func (v *Envoy) receiveAcceptance(s *step, from Ref, to *Empire, held *Treaty) bool {
	switch {
	case !v.names(held):
		return false
	case held.Stage == Proposed:
		held.Stage, held.Until = InForce, min(v.Until, s.Board.Day+Day(s.Rules.Diplomacy.TreatyDays)+1)
		s.recordAlliance(to, *held)
		s.notifySigned(to, from, held)
	case held.OwnID != 0:
		// Both sides signed, perhaps on different days. Each keeps the earlier end.
		held.Until = min(held.Until, v.Until)
	}
	return true
}

func (s *step) notifySigned(e *Empire, from Ref, t *Treaty) {
	s.notify(e, Notice{Kind: Report, Tone: Good, From: from, Text: from.Name + " signs your " + s.Rules.Pact(t.Kind).Name})
}

// receiveEnd drops a treaty that the other side has broken or declined. A refusal
// of OwnID does not count: a board on 1.0.0 sends one whenever proposals cross.
func (v *Envoy) receiveEnd(s *step, from Ref, to *Empire, held *Treaty) {
	switch {
	case v.Word == Breaks && v.names(held):
		to.dropTreaty(to.treaty(from))
		s.notify(to, Notice{Kind: Alert, Tone: Bad, From: from, Text: from.Name + " has broken your treaty"})
	case v.Word == Declines && held != nil && held.ID == v.Treaty:
		headline := "Your treaty with " + from.Name + " is void"
		if held.Stage == Proposed {
			headline = from.Name + " declines your treaty"
		}
		to.dropTreaty(to.treaty(from))
		s.notify(to, Notice{Kind: Report, From: from, Text: headline})
	}
}

// addProposal gives the empire a proposal to answer, and reports false if it cannot take one.
func (s *step) addProposal(from Ref, v *Envoy, to *Empire) bool {
	d, pact := s.Rules.Diplomacy, s.Rules.Pact(v.Kind)
	if pact == nil || to.HasMuted(from) || s.Finale() || len(to.Treaties) >= d.MostTreaties+maxPending {
		return false
	}
	until := s.Board.Day + Day(d.AnswerDays)
	to.Treaties = append(to.Treaties, Treaty{ID: v.Treaty, With: from, Kind: v.Kind, Stage: Received, Until: until})
	s.notify(to, Notice{Kind: Report, From: from, Text: from.Name + " proposes " + text.WithArticle(pact.Name),
		Detail: fmt.Sprintf("%s: %s. Answer by %s.", s.TreatyTerm(), pact.Gain(), s.TreatyDeadline(until).Spoken())})
	return true
}
