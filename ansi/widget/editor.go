package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

const editorLines = 10

// Editor takes a message, wrapping words as they are typed. A line holding
// only /s, or Ctrl-Z, sends it; one holding /a, or Esc, abandons it.
type Editor struct {
	Panel
	Intro  []string // paragraphs above the text
	Budget int      // the most characters
	Unit   string   // what the user is told they are: "bytes" where each takes one
	// Submit acts on the text. An error is shown, and the editor stays open.
	Submit func(text string) (ansi.Step, error)

	text    []rune
	at      int // the cursor, as an index into text
	problem string
	leaving bool // Esc has been pressed once
}

// row is one line on the screen, as a range of the text.
type row struct{ start, end int }

func (e *Editor) rows() []row {
	width := e.width() - 1
	var rows []row
	start, space := 0, -1
	for i, r := range e.text {
		switch {
		case r == '\n', r == ' ' && i-start == width:
			rows, start = append(rows, row{start, i}), i+1
		case r == ' ':
			space = i
		case i-start == width && space >= start:
			rows, start = append(rows, row{start, space}), space+1
		case i-start == width:
			rows, start = append(rows, row{start, i}), i
		}
	}
	return append(rows, row{start, len(e.text)})
}

func (e *Editor) cursorRow(rows []row) int {
	i := len(rows) - 1
	for rows[i].start > e.at {
		i--
	}
	return i
}

func (e *Editor) left(text []rune) int { return e.Budget - len(text) }

// Update implements ansi.Screen.
func (e *Editor) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		return ansi.Stay()
	}
	leaving := e.leaving
	e.problem, e.leaving = "", false
	rows := e.rows()
	i := e.cursorRow(rows)
	toRow := func(to int) {
		if to >= 0 && to < len(rows) {
			e.at = min(rows[to].start+e.at-rows[i].start, rows[to].end)
		}
	}
	switch ev.Key {
	case tcell.KeyEscape:
		if leaving || len(e.text) == 0 {
			return ansi.Close()
		}
		e.leaving, e.problem = true, "Press Esc again to throw this message away."
	case tcell.KeyCtrlZ:
		return e.send()
	case tcell.KeyEnter:
		return e.enter(rows[i])
	case tcell.KeyRune:
		e.insert(ev.Rune)
	case tcell.KeyTab:
		e.insert(' ')
	case tcell.KeyBackspace, tcell.KeyDelete:
		e.erase(ev.Key)
	case tcell.KeyLeft:
		e.at = max(0, e.at-1)
	case tcell.KeyRight:
		e.at = min(len(e.text), e.at+1)
	case tcell.KeyUp:
		toRow(i - 1)
	case tcell.KeyDown:
		toRow(i + 1)
	case tcell.KeyHome:
		e.at = rows[i].start
	case tcell.KeyEnd:
		e.at = rows[i].end
	}
	return ansi.Stay()
}

// erase takes Delete for Backspace at the end of the text, because terminals disagree on which is which.
func (e *Editor) erase(key tcell.Key) {
	if key == tcell.KeyBackspace || e.at == len(e.text) {
		if e.at == 0 {
			return
		}
		e.at--
	}
	e.text = slices.Delete(e.text, e.at, e.at+1)
}

func (e *Editor) enter(current row) ansi.Step {
	switch strings.ToLower(string(e.text[current.start:current.end])) {
	case "/a":
		return ansi.Close()
	case "/s":
		e.text, e.at = slices.Delete(e.text, current.start, current.end), current.start
		return e.send()
	}
	e.insert('\n')
	return ansi.Stay()
}

func (e *Editor) insert(r rune) {
	text := slices.Insert(slices.Clone(e.text), e.at, r)
	if e.left(counted(text)) < 0 {
		e.problem = "The message is full. Send it, or shorten it."
		return
	}
	e.text = text
	e.at++
}

// counted is the text without a last line that is, or may become, a command: a full message can still be sent.
func counted(text []rune) []rune {
	for _, ending := range []string{"\n", "\n/", "\n/s", "\n/a"} {
		if n := len(text) - len(ending); n >= 0 && strings.EqualFold(string(text[n:]), ending) {
			return text[:n]
		}
	}
	return text
}

func (e *Editor) send() ansi.Step {
	text := strings.TrimSpace(string(counted(e.text)))
	if text == "" {
		e.problem = "There is nothing to send yet."
		return ansi.Stay()
	}
	step, err := e.Submit(text)
	if err != nil {
		e.problem = Sentence(err)
		return ansi.Stay()
	}
	return step
}

// Draw implements ansi.Screen.
func (e *Editor) Draw(c *ansi.Canvas) {
	above := spaced(e.width(), e.Intro)
	r := e.open(c, len(above)+editorLines+1,
		Hint("/s", "on a new line, or")+" "+Hint("Ctrl-Z", "sends"), Hint("Esc", "abandons"))
	c.Lines(r, above...)
	c.Say(fmt.Sprintf("Type up to %s %s. On a line by itself, /s sends and /a abandons.", Number(int64(e.Budget)), e.Unit))
	r = below(r, len(above))

	rows := e.rows()
	i := e.cursorRow(rows)
	first := max(0, i-(r.H-2))
	for y, row := range rows[first:min(len(rows), first+r.H-1)] {
		c.Put(r.X, r.Y+y, ansi.Strong(string(e.text[row.start:row.end])))
	}
	c.Cursor(r.X+ansi.Len(string(e.text[rows[i].start:e.at])), r.Y+i-first)

	left := fmt.Sprintf("%s of %s %s left", Number(int64(e.left(counted(e.text)))), Number(int64(e.Budget)), e.Unit)
	c.Put(r.X, r.Y+r.H-1, ansi.Right(ansi.Accent(left), r.W))
	if e.problem != "" {
		c.Put(r.X, r.Y+r.H-1, ansi.Left(ansi.Bad(e.problem), r.W))
		c.Announce(e.problem)
	}
	c.Ask(fmt.Sprintf("%d left> ", max(0, e.left(e.text[:rows[i].start]))), string(e.text[rows[i].start:rows[i].end]))
}
