package game

import (
	"galacticdynasty/gd/game/text"
	"slices"
)

// Letter is mail from one ruler to another.
type Letter struct {
	Text  string `json:"text"`
	ToAll bool   `json:"to_all,omitempty"` // for everyone on the board
}

var letterKey = register[*Letter]("letter")

func (*Letter) key() bodyKey        { return letterKey }
func (*Letter) role() Role          { return Role{} }
func (*Letter) bounce(Message) Body { return nil }

func (l *Letter) receive(s *step, m Message, to *Empire) error {
	readers := []*Empire{to}
	if l.ToAll {
		skipped := func(e *Empire) bool { return e.Computer != "" || e.Ref().Is(m.From) }
		readers = slices.DeleteFunc(slices.Clone(s.Empires.All()), skipped)
	} else if to == nil {
		return ErrNoAddressee
	}
	for _, reader := range readers {
		if !reader.HasMuted(m.From) {
			s.notify(reader, Notice{Kind: Mail, From: m.From, Text: text.Clean(l.Text, MaxLetter)})
		}
	}
	return nil
}
