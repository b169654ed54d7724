package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

const maxMuted = 200

// Letter is mail from one ruler to another.
type Letter struct {
	Text  string `json:"text"`
	ToAll bool   `json:"to_all,omitempty"` // for everyone on the board
}

// Write sends a letter.
type Write struct {
	To   Ref
	Text string
}

func letterText(letter string) (string, error) {
	switch letter = text.Clean(letter, len(letter)); {
	case letter == "":
		return "", refuse("The letter is empty.")
	case len([]rune(letter)) > MaxLetter:
		return "", refuse("A letter has at most %s characters.", text.Commas(MaxLetter))
	}
	return letter, nil
}

func (a Write) apply(s *step, e *Empire) error {
	text, err := letterText(a.Text)
	if err != nil {
		return err
	}
	if a.To.Local() && s.Empires.Find(a.To) == nil {
		return errGone(a.To)
	}
	return s.send(Message{From: e.Ref(), To: a.To, Letter: &Letter{Text: text}})
}

// BroadcastsPerDay bounds one empire's letters to whole boards.
const BroadcastsPerDay = 3

// Broadcast sends a letter to everyone on a board: this one, with node 0.
type Broadcast struct {
	Node int
	Text string
}

func (a Broadcast) apply(s *step, e *Empire) error {
	text, err := letterText(a.Text)
	switch {
	case err != nil:
		return err
	case a.Node < 0 || a.Node > 0 && s.League == nil:
		return refuse("This league cannot carry mail to a whole board.")
	case e.Today.Broadcasts >= BroadcastsPerDay:
		return refuse("You can write to a whole board %d times a day.", BroadcastsPerDay)
	}
	e.Today.Broadcasts++
	return s.send(Message{From: e.Ref(), To: Ref{Node: a.Node}, Letter: &Letter{Text: text, ToAll: true}})
}

func (l *Letter) receive(s *step, m Message, to *Empire) error {
	readers := []*Empire{to}
	if l.ToAll {
		readers = slices.DeleteFunc(slices.Clone(s.Empires.All()), func(e *Empire) bool { return e.Computer != "" || e.Ref().Is(m.From) })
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

// Headline is news from another board.
type Headline struct {
	Text string `json:"text"`
}

func (h *Headline) receive(s *step, _ Message, _ *Empire) error {
	const maxHeadline = 120
	if text := text.CleanLine(h.Text, maxHeadline); text != "" {
		s.announce("%s", text)
	}
	return nil
}

// HasMuted reports whether the empire discards the sender's mail.
func (e *Empire) HasMuted(sender Ref) bool { return slices.ContainsFunc(e.Muted, sender.Is) }

// Mute discards a sender's mail from now on, or with Undo accepts it again.
// The sender is not told.
type Mute struct {
	Sender Ref
	Undo   bool
}

func (a Mute) apply(_ *step, e *Empire) error {
	switch {
	case a.Undo:
		e.Muted = slices.DeleteFunc(e.Muted, a.Sender.Is)
	case e.HasMuted(a.Sender):
	case len(e.Muted) >= maxMuted:
		return refuse("You have muted %d empires. Unmute one first.", maxMuted)
	default:
		e.Muted = append(e.Muted, a.Sender)
	}
	return nil
}
