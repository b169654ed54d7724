package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// Stepper is an amount for a screen with a layout of its own. It is typed as in a Form, or stepped with the arrows.
type Stepper struct {
	Field
	Step func() int64

	stepped bool // what is in the field came from an arrow, so typing replaces it
}

// Value returns the amount, or why what is typed is not allowed.
func (s *Stepper) Value() (int64, error) { return s.parse() }

// Reset goes back to the suggestion.
func (s *Stepper) Reset() { s.typed, s.stepped = "", false }

// Update takes a key.
func (s *Stepper) Update(ev ansi.Event) {
	step, now := max(1, s.Step()), s.Amount()
	switch {
	case ev.Key == tcell.KeyUp, ev.Key == tcell.KeyRight, ev.Letter() == '+':
		s.typed, s.stepped = Number(min(now-now%step+step, s.most())), true
	case ev.Key == tcell.KeyDown, ev.Key == tcell.KeyLeft, ev.Letter() == '-':
		s.typed, s.stepped = Number(max(0, (now-1)/step*step)), true
	default:
		if s.stepped && ev.Key == tcell.KeyRune {
			s.typed = ""
		}
		s.typed, s.stepped = edit(s.typed, ev, s.length()), false
	}
}

// Draw shows the label, the amount and its limit on one row, and asks for the amount in plain mode.
func (s *Stepper) Draw(c *ansi.Canvas, x, y, indent int) {
	const room = 14
	shown := []rune(s.typed)
	shown = shown[max(0, len(shown)-room+1):]
	value := ansi.Strong(string(shown))
	if strings.TrimSpace(s.typed) == "" {
		value = ansi.Strong(s.offer())
	}
	limit := "up to " + Number(s.most())
	c.Put(x, y, ansi.Accent(ansi.Left(s.Label, indent))+ansi.Left(value, room)+s.Unit+", "+limit)
	c.Highlight(x+indent, y, room)
	c.Cursor(x+indent+len(shown), y)
	c.Ask(s.Label+" ("+limit+s.Unit+", Q to go back) ["+s.offer()+"]: ", s.typed)
}
