package game

import "slices"

const maxMuted = 200

// Letter is mail from one ruler to another.
type Letter struct {
	Text string `json:"text"`
}

// Write sends a letter.
type Write struct {
	To   Ref
	Text string
}

func (a Write) apply(s *step, e *Empire) error {
	text := CleanText(a.Text, len(a.Text))
	switch {
	case text == "":
		return refuse("The letter is empty.")
	case len([]rune(text)) > MaxLetter:
		return refuse("A letter has at most %s characters.", Commas(MaxLetter))
	case a.To.Local() && s.Empires.Find(a.To) == nil:
		return errGone(a.To)
	}
	return s.send(Message{From: e.Ref(), To: a.To, Letter: &Letter{Text: text}})
}

func (l *Letter) receive(s *step, m Message, to *Empire) error {
	if to == nil {
		return ErrNoAddressee
	}
	if !to.HasMuted(m.From) {
		s.notify(to, Notice{Kind: Mail, From: m.From, Text: CleanText(l.Text, MaxLetter)})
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
