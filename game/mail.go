package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

const maxMuted = 200

// Write sends a letter.
type Write struct {
	To   Ref
	Text string
}

func letterText(letter string) (string, error) {
	letter = text.Clean(letter, len(letter))
	switch {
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
	return s.send(Message{From: e.Ref(), To: a.To, Body: &Letter{Text: text}})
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
	return s.send(Message{From: e.Ref(), To: Ref{Node: a.Node}, Body: &Letter{Text: text, ToAll: true}})
}

// HasMuted reports whether the empire discards the sender's mail. A mute follows the player to their next empire.
func (e *Empire) HasMuted(sender Ref) bool { return slices.ContainsFunc(e.Muted, sender.SamePlayer) }

// Mute discards a sender's mail from now on, or with Undo accepts it again.
// The sender is not told.
type Mute struct {
	Sender Ref
	Undo   bool
}

func (a Mute) apply(_ *step, e *Empire) error {
	switch {
	case a.Undo:
		e.Muted = slices.DeleteFunc(e.Muted, a.Sender.SamePlayer)
	case e.HasMuted(a.Sender):
	case len(e.Muted) >= maxMuted:
		return refuse("You have muted %d empires. Unmute one first.", maxMuted)
	default:
		e.Muted = append(e.Muted, a.Sender)
	}
	return nil
}
