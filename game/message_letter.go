package game

import "galacticdynasty/gd/game/text"

// Letter is mail from one ruler to another.
type Letter struct {
	Text  string `json:"text"`
	ToAll bool   `json:"to_all,omitempty"` // for everyone on the board
	// Returned marks a letter on its way back to its writer. Its text says why, so
	// that a program which does not know the mark can show it as ordinary mail.
	Returned bool `json:"returned,omitempty"`
}

// maxReturned leaves room for the reason before a returned letter's text.
const maxReturned = MaxLetter + 100

var letterKey = register[*Letter]("letter")

func (*Letter) key() bodyKey { return letterKey }
func (*Letter) role() Role   { return Role{} }

func (l *Letter) bounce(m Message) Body { return l.sendBack(m, BarUndelivered) }

// sendBack returns nil for a letter that is already going back, or was for nobody in particular.
func (l *Letter) sendBack(m Message, why Bar) Body {
	if l.Returned || l.ToAll {
		return nil
	}
	back := &Letter{Text: "Returned unread. " + why.Explain(m.To.Name), Returned: true}
	// A writer known only by name may have lost that name to a stranger by now.
	if m.From.ID != 0 {
		back.Text += " You wrote: " + text.Clean(l.Text, MaxLetter)
	}
	return back
}

func (l *Letter) receive(s *step, m Message, to *Empire) error {
	switch {
	case l.ToAll:
		for _, e := range s.Empires.All() {
			if e.Computer == "" && !e.Ref().Is(m.From) {
				l.handTo(s, e, m.From)
			}
		}
	case to != nil && !forEarlierNamesake(m, to):
		l.handTo(s, to, m.From)
	case !l.Returned:
		return s.answer(m, l.sendBack(m, BarGone))
	}
	return nil
}

// forEarlierNamesake reports a message that was addressed by name alone, before
// the empire took that name over from another player.
func forEarlierNamesake(m Message, e *Empire) bool {
	return !m.From.Local() && m.To.ID == 0 && m.Sent.Before(e.Origin.NameTaken)
}

func (l *Letter) handTo(s *step, reader *Empire, from Ref) {
	muted := reader.HasMuted(from)
	switch {
	case l.Returned:
		notice := Notice{Kind: Report, Tone: Bad, From: from, Text: "Your letter to " + from.Name + " came back"}
		if !muted { // or the mark would be a way around a mute
			notice.Detail = text.CleanLine(l.Text, maxReturned)
		}
		s.notify(reader, notice)
	case !muted:
		s.notify(reader, Notice{Kind: Mail, From: from, Text: text.Clean(l.Text, MaxLetter)})
	}
}
