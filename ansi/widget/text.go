package widget

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// Text is paragraphs to read, wrapped and paged. Enter turns the page, and closes the last.
type Text struct {
	Panel
	Body []string
	Keys []Item      // further actions, named on the lower edge
	Load func(*Text) // if set, fills the text in at each refresh

	top int
}

// Message is a Text with only a title and paragraphs.
func Message(title string, body ...string) *Text {
	return &Text{Panel: Panel{Title: title}, Body: body}
}

// Update implements ansi.Screen.
func (t *Text) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh && t.Load != nil {
		t.Load(t)
	}
	if i := find(t.Keys, ev); i >= 0 {
		return t.Keys[i].Do()
	}
	last := max(0, len(ansi.Wrap(t.width(), t.Body...))-MaxLines)
	turnsPage := ev.Key == tcell.KeyEnter || ev.Letter() == ' '
	switch {
	case goesBack(ev):
		return ansi.Close()
	case turnsPage && t.top >= last:
		return ansi.Close()
	case turnsPage, ev.Key == tcell.KeyPgDn && t.top < last:
		t.top += MaxLines // a whole page, so that no line is read twice
	case ev.Key == tcell.KeyPgUp, ev.Letter() == '-':
		t.top -= MaxLines
	case ev.Key == tcell.KeyDown && t.top < last:
		t.top++
	case ev.Key == tcell.KeyUp:
		t.top--
	case ev.Key == tcell.KeyHome:
		t.top = 0
	case ev.Key == tcell.KeyEnd:
		t.top = last
	}
	t.top = max(0, t.top)
	return ansi.Stay()
}

// Draw implements ansi.Screen.
func (t *Text) Draw(c *ansi.Canvas) {
	lines := ansi.Wrap(t.width(), t.Body...)
	t.top = max(0, min(t.top, len(lines)-1))
	var hints, spoken []string
	for _, it := range t.Keys {
		hints = append(hints, it.caption())
	}
	spoken = append(spoken, hints...)
	if left := len(lines) - t.top - MaxLines; left > 0 {
		noun := "lines"
		if left == 1 {
			noun = "line"
		}
		hints = append(hints, Hint("Enter", fmt.Sprintf("%d more %s", left, noun)), Hint("Esc", "back"))
		spoken = append(spoken, "Enter for more, Q to go back")
	} else {
		hints = append(hints, Hint("Enter", "close"))
		spoken = append(spoken, "Enter to close")
	}
	c.Lines(t.open(c, len(lines), hints...), lines[t.top:]...)
	c.Ask(strings.Join(spoken, ", ")+": ", "")
}
