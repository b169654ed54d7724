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

// Envoy is a step in a treaty. Each step names the treaty, so one that is
// overtaken by a later step finds no record, and binds nobody.
type Envoy struct {
	Treaty int64      `json:"treaty"`
	Word   Word       `json:"word"`
	Kind   TreatyKind `json:"kind,omitempty"`
	Until  Day        `json:"until,omitempty"`
}

func (s *step) sendEnvoy(e *Empire, t Treaty, word Word) {
	s.post(Message{From: e.Ref(), To: t.With, Envoy: &Envoy{Treaty: t.ID, Word: word, Kind: t.Kind, Until: t.Until}})
}

func (v *Envoy) receive(s *step, m Message, to *Empire) error {
	at := -1
	if to != nil {
		at = to.treaty(m.From)
	}
	known := at >= 0 && to.Treaties[at].ID == v.Treaty
	switch {
	case v.Word == Proposes && to != nil && at < 0 && s.addProposal(m.From, v, to):
	case v.Word == Accepts && known && to.Treaties[at].Stage == Proposed:
		t := &to.Treaties[at]
		t.Stage, t.Until = InForce, min(v.Until, s.Board.Day+Day(s.Rules.Diplomacy.TreatyDays)+1)
		s.signed(to, *t)
		s.notify(to, Notice{Kind: Report, Tone: Good, From: m.From, Text: m.From.Name + " signs your " + s.Rules.Pact(t.Kind).Name})
	case v.Word == Proposes || v.Word == Accepts:
		if !known {
			return s.answer(m, Message{Envoy: &Envoy{Treaty: v.Treaty, Word: Declines}})
		}
	case known && v.Word == Breaks:
		to.dropTreaty(at)
		s.notify(to, Notice{Kind: Alert, Tone: Bad, From: m.From, Text: m.From.Name + " has broken your treaty"})
	case known && v.Word == Declines:
		text := "Your treaty with " + m.From.Name + " is void"
		if to.dropTreaty(at).Stage == Proposed {
			text = m.From.Name + " declines your treaty"
		}
		s.notify(to, Notice{Kind: Report, From: m.From, Text: text})
	}
	return nil
}

// addProposal lays a proposal before the empire, unless it cannot be heard.
func (s *step) addProposal(from Ref, v *Envoy, to *Empire) bool {
	d, pact := s.Rules.Diplomacy, s.Rules.Pact(v.Kind)
	if pact == nil || to.HasMuted(from) || s.Finale() || len(to.Treaties) >= d.MostTreaties+maxPending {
		return false
	}
	to.Treaties = append(to.Treaties, Treaty{ID: v.Treaty, With: from, Kind: v.Kind, Stage: Received, Until: s.Board.Day + Day(d.AnswerDays)})
	s.notify(to, Notice{Kind: Report, From: from, Text: from.Name + " proposes " + text.WithArticle(pact.Name),
		Detail: fmt.Sprintf("For %d days: %s. You have %d days to answer.", d.TreatyDays, pact.Gain(), d.AnswerDays)})
	return true
}
