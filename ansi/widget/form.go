package widget

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

const amountLength = 19

// Field is one line of a Form: an amount if it has Most, and otherwise text.
type Field struct {
	Label string
	Unit  string // after an amount's limit, such as "%"

	Most    func() int64 // the largest amount allowed; it may depend on the fields above
	Suggest func() int64 // the amount that Enter alone gives; 0 if not set

	Length  int    // the most characters of text
	Default string // the text that Enter alone gives

	typed string
}

// Text returns what was typed, or else the default.
func (f *Field) Text() string {
	if typed := strings.TrimSpace(f.typed); typed != "" {
		return typed
	}
	return f.Default
}

// Amount returns what was typed, or else the suggestion. It is 0 while what is typed is not allowed.
func (f *Field) Amount() int64 {
	amount, _ := f.parse()
	return amount
}

func (f *Field) parse() (int64, error) {
	switch {
	case f.Most == nil:
		return 0, nil
	case strings.TrimSpace(f.typed) == "":
		return f.suggestion(), nil
	case f.Unit == "%":
		return ParseAmount(strings.TrimSuffix(f.typed, "%"), f.most())
	}
	return ParseAmount(f.typed, f.most())
}

func (f *Field) most() int64 { return max(0, f.Most()) }

func (f *Field) suggestion() int64 {
	if f.Suggest == nil {
		return 0
	}
	return max(0, min(f.Suggest(), f.most()))
}

func (f *Field) length() int {
	if f.Most != nil {
		return amountLength
	}
	return f.Length
}

// offer is what Enter alone gives.
func (f *Field) offer() string {
	if f.Most != nil {
		return Number(f.suggestion())
	}
	return f.Default
}

// edit applies a key to a line of at most limit characters.
func edit(line string, ev ansi.Event, limit int) string {
	switch ev.Key {
	case tcell.KeyRune:
		if utf8.RuneCountInString(line) < limit {
			return line + string(ev.Rune)
		}
	case tcell.KeyBackspace, tcell.KeyDelete:
		_, size := utf8.DecodeLastRuneInString(line)
		return line[:len(line)-size]
	case tcell.KeyCtrlU:
		return ""
	}
	return line
}

// Form asks for one or more values, and shows what they would do while they are typed.
type Form struct {
	Panel
	Intro   []string // paragraphs above the fields
	Fields  []*Field
	Preview func() []string // if set, paragraphs under the fields, made afresh at every key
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
	if f.Preview != nil {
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
	shown := []rune(field.typed)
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
	if f.problem != "" {
		prompt = f.problem + "\n" + prompt
	}
	c.Ask(prompt+": ", field.typed)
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
	}
	lines := ansi.Wrap(r.W, ansi.Drawn(foot))
	c.Lines(below(r, max(0, r.H-len(lines))), lines...)
}
