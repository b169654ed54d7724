package widget

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// Form asks for one or more values, and shows what they would do while they are typed.
type Form struct {
	Panel
	Intro   []string // paragraphs above the fields
	Fields  []*Field
	Preview func() []string // if set, paragraphs under the fields, made afresh at every key while all are valid
	Confirm string          // if set, a question that takes a yes before Submit
	// Submit acts on the values. An error is shown, and the form stays open.
	Submit func() (ansi.Step, error)
	Load   func(*Form) // if set, called at each refresh

	at      int // a field, or len(Fields) for the question
	problem string
	tallest int // of the previews so far, so that the frame does not jump about
}

// Update implements ansi.Screen.
func (f *Form) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		if f.Load != nil {
			f.Load(f)
		}
		return ansi.Stay()
	}
	f.problem = ""
	switch {
	case ev.Key == tcell.KeyEscape:
		return ansi.Close()
	case ev.Key == tcell.KeyUp, ev.Key == tcell.KeyBacktab:
		f.at = max(0, f.at-1)
	case f.at == len(f.Fields):
		if ev.Key == tcell.KeyEnter || ev.Letter() == 'Y' {
			return f.submit()
		} else if ev.Letter() == 'N' || goesBack(ev) {
			return ansi.Close()
		}
	case ev.Key == tcell.KeyDown, ev.Key == tcell.KeyTab:
		f.at = min(len(f.Fields)-1, f.at+1)
	case ev.Key == tcell.KeyEnter:
		if !f.valid(f.at + 1) {
			break
		}
		if f.at == len(f.Fields)-1 && f.Confirm == "" {
			return f.submit()
		}
		f.at++
	case f.Fields[f.at].Most != nil && goesBack(ev):
		return ansi.Close()
	default:
		field := f.Fields[f.at]
		field.typed = edit(field.typed, ev, field.length())
	}
	return ansi.Stay()
}

// valid checks the first n fields, and goes back to one that is wrong.
func (f *Form) valid(n int) bool {
	for i, field := range f.Fields[:n] {
		if _, err := field.parse(); err != nil {
			f.at, f.problem, field.typed = i, Sentence(err), ""
			return false
		}
	}
	return true
}

func (f *Form) submit() ansi.Step {
	if !f.valid(len(f.Fields)) {
		return ansi.Stay()
	}
	step, err := f.Submit()
	if err == nil {
		return step
	}
	f.at, f.problem = max(0, min(f.at, len(f.Fields)-1)), Sentence(err)
	if len(f.Fields) == 1 {
		f.Fields[0].typed = ""
	}
	return ansi.Stay()
}

// Sentence writes an error with a capital and a full stop.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(err.Error()[size:], ".") + "."
}

// Draw implements ansi.Screen.
func (f *Form) Draw(c *ansi.Canvas) {
	const footLines = 2
	above := spaced(f.width(), f.Intro)
	var preview []string
	if f.Preview != nil && !slices.ContainsFunc(f.Fields, (*Field).wrong) {
		preview = ansi.Wrap(f.width(), f.Preview()...)
		if len(f.Fields) > 0 {
			preview = append([]string{""}, preview...)
		}
	}
	f.tallest = max(f.tallest, len(preview))
	r := f.open(c, len(above)+len(f.Fields)+f.tallest+footLines, Hint("Enter", "accept"), Hint("Esc", "back"))
	c.Lines(r, above...)
	r = below(r, len(above))

	labels := 0
	for _, field := range f.Fields {
		labels = max(labels, ansi.Len(field.Label))
	}
	for i := range f.Fields {
		f.drawField(c, below(r, i), i, labels+2)
	}
	r = below(r, len(f.Fields))
	c.Lines(ansi.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - footLines}, preview...)
	f.drawFoot(c, below(r, r.H-footLines))
}

func (f *Form) drawField(c *ansi.Canvas, r ansi.Rect, i, indent int) {
	field := f.Fields[i]
	room := min(field.length()+1, r.W-indent)
	shown := []rune(field.echo())
	shown = shown[max(0, len(shown)-room+1):]
	value := ansi.Strong(string(shown))
	if field.typed == "" {
		value = ansi.Accent(field.offer())
	}
	line, prompt := ansi.Left(field.Label, indent)+ansi.Left(value, room), field.Label
	if field.Most != nil {
		limit := "up to " + Number(field.most()) + field.Unit
		line += "  " + ansi.Accent(limit)
		prompt += " (" + limit + ", Q to go back)"
	}
	c.Put(r.X, r.Y, ansi.Cut(line, r.W))
	if i != f.at {
		return
	}
	c.Highlight(r.X+indent, r.Y, room)
	c.Cursor(r.X+indent+ansi.Len(string(shown)), r.Y)
	if offer := field.offer(); offer != "" {
		prompt += " [" + offer + "]"
	}
	c.Ask(prompt+": ", field.echo())
}

// drawFoot shows a problem, the question or a tip, on the last line if one is enough.
func (f *Form) drawFoot(c *ansi.Canvas, r ansi.Rect) {
	var foot string
	if f.at == len(f.Fields) {
		foot = ansi.Strong(f.Confirm) + "  " + ansi.Key("[Y]") + "es  " + ansi.Key("[N]") + "o"
		c.Ask(f.Confirm+" [Y]es, [N]o: ", "")
	} else if field := f.Fields[f.at]; field.Most != nil {
		if field.Unit == "" {
			foot = ansi.Dim("Enter takes the suggestion; or type 250, 12k, 50% or max.")
		}
		if _, err := field.parse(); err != nil {
			foot = ansi.Bad(Sentence(err))
		}
	}
	if f.problem != "" {
		foot = ansi.Bad(f.problem)
		c.Reply(f.problem)
	}
	lines := ansi.Wrap(r.W, ansi.Drawn(foot))
	c.Lines(below(r, max(0, r.H-len(lines))), lines...)
}
