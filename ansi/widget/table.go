package widget

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

const (
	// maxFilter is the longest filter, in characters.
	maxFilter = 32
	// cellBreak parts the cells of a row for searching. It cannot be typed.
	cellBreak = "\t "
)

// Column describes one column of a Table.
type Column struct {
	Title string
	Width int // 0 takes the room that the others leave
	Right bool
}

// Table is a list of any length, in pages, that narrows as the user types.
// In plain mode its rows are numbered, and a number or a name picks one.
type Table struct {
	Panel
	Intro   []string // paragraphs above the rows
	Columns []Column
	Rows    [][]string
	Empty   string                  // shown in place of no rows
	Start   int                     // the row that the lightbar starts on
	Choose  func(row int) ansi.Step // if set, what Enter does; otherwise it closes
	Detail  func(row int) string    // if set, a line under the rows about the one under the lightbar
	Load    func(*Table)            // if set, fills the table in at each refresh

	filter  string
	typed   string   // plain mode's answer, which takes effect at Enter
	matches []int    // indexes into Rows
	index   []string // of each row, what a filter is looked for in; made when first needed
	at      int      // index into matches
	started bool
	plain   bool
}

// Update implements ansi.Screen.
func (t *Table) Update(ev ansi.Event) ansi.Step {
	if ev.Refresh {
		if t.Load != nil {
			t.Load(t)
			t.index = nil
		}
		if !t.started {
			t.started, t.at = true, t.Start
		}
		t.match()
		return ansi.Stay()
	}
	switch ev.Key {
	case tcell.KeyEscape:
		return ansi.Close()
	case tcell.KeyEnter:
		if t.plain {
			return t.answer()
		}
		return t.choose()
	case tcell.KeyUp:
		t.at--
	case tcell.KeyDown:
		t.at++
	case tcell.KeyPgUp, tcell.KeyLeft:
		t.at -= t.pageSize()
	case tcell.KeyPgDn, tcell.KeyRight:
		t.at += t.pageSize()
	case tcell.KeyHome:
		t.at = 0
	case tcell.KeyEnd:
		t.at = len(t.matches)
	default:
		if ev.Letter() == 'Q' && t.typed == "" && !t.anyWordStartsWithQ() {
			return ansi.Close()
		}
		if typed := edit(t.typed, ev, maxFilter); typed != t.typed {
			t.typed = typed
			if !t.plain {
				t.narrow(typed)
			}
		}
	}
	t.at = max(0, min(t.at, len(t.matches)-1))
	return ansi.Stay()
}

func (t *Table) choose() ansi.Step {
	switch {
	case t.Choose == nil, len(t.Rows) == 0:
		return ansi.Close()
	case len(t.matches) == 0:
		return ansi.Stay()
	}
	return t.Choose(t.matches[t.at])
}

// answer acts on a line typed in plain mode.
func (t *Table) answer() ansi.Step {
	typed := strings.TrimSpace(t.typed)
	t.typed = ""
	number, err := strconv.Atoi(typed)
	switch nextPage := (t.at/t.pageSize() + 1) * t.pageSize(); {
	case typed == "" && nextPage < len(t.matches):
		t.at = nextPage
	case typed == "", strings.EqualFold(typed, "q"):
		return ansi.Close()
	case typed == "-":
		t.at = max(0, t.at-t.pageSize())
	case t.Choose != nil && err == nil && number >= 1 && number <= len(t.matches):
		t.at = number - 1
		return t.choose()
	default:
		t.narrow(typed)
		if t.Choose != nil && (len(t.matches) == 1 || len(t.matches) > 1 && t.named(t.matches[0]) && !t.named(t.matches[1])) {
			row := t.matches[0]
			t.narrow("")
			return t.Choose(row)
		}
	}
	return ansi.Stay()
}

func (t *Table) pageSize() int {
	room := MaxLines - len(spaced(t.width(), t.Intro)) - 3 // the heads, a gap and the filter
	if t.Detail != nil {
		room--
	}
	return max(1, min(room, len(t.Rows)))
}

// Draw implements ansi.Screen.
func (t *Table) Draw(c *ansi.Canvas) {
	t.plain = c.Plain()
	above := spaced(t.width(), t.Intro)
	if len(t.Rows) == 0 {
		above = append(above, ansi.Wrap(t.width(), t.Empty)...)
		c.Lines(t.open(c, len(above), Hint("Enter", "close")), above...)
		c.Ask("Enter to close: ", "")
		return
	}
	size := t.pageSize()
	first := t.at / size * size
	page := t.matches[first:min(first+size, len(t.matches))]
	height := len(above) + size + 3
	if t.Detail != nil {
		height++
	}
	r := t.open(c, height, t.hints()...)
	c.Lines(r, above...)
	r = below(r, len(above))

	heads := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		heads[i] = column.Title
	}
	lines := []string{t.numbered("") + ansi.Accent(t.layOut(heads))}
	for i, row := range page {
		lines = append(lines, t.numbered(strconv.Itoa(first+i+1)+")")+t.layOut(t.Rows[row]))
	}
	if len(page) == 0 {
		lines = append(lines, ansi.Warn("Nothing matches "+strconv.Quote(t.filter)+"."))
	}
	c.Lines(r, lines...)
	if len(page) > 0 {
		c.Highlight(r.X-1, r.Y+1+t.at-first, r.W+2)
		if t.Detail != nil {
			c.Put(r.X, r.Y+r.H-2, ansi.Cut(t.Detail(t.matches[t.at]), r.W))
		}
	}
	t.drawFilter(c, below(r, r.H-1), first, len(page))
}

func (t *Table) drawFilter(c *ansi.Canvas, r ansi.Rect, first, shown int) {
	count := fmt.Sprintf("%d-%d of %s", min(first+1, first+shown), first+shown, Number(int64(len(t.matches))))
	c.Put(r.X, r.Y, ansi.Right(ansi.Accent(count), r.W))
	const label = "Type to find: "
	c.Put(r.X, r.Y, ansi.Accent(label)+ansi.Strong(t.typed))
	c.Cursor(r.X+len(label)+ansi.Len(t.typed), r.Y)

	prompt := "A name to find"
	if t.Choose != nil {
		prompt = "Number or name"
	}
	if first+shown < len(t.matches) {
		prompt += ", Enter for more, Q to leave"
	} else {
		prompt += ", or Enter to go back"
	}
	c.Ask("("+count+") "+prompt+": ", t.typed)
}

func (t *Table) hints() []string {
	var hints []string
	if len(t.matches) > t.pageSize() {
		hints = append(hints, Hint("Left/Right", "page"))
	}
	if t.Choose != nil {
		hints = append(hints, Hint("Enter", "choose"))
	}
	return append(hints, Hint("Esc", "back"))
}

func (t *Table) numbered(number string) string {
	if t.Choose == nil {
		return ""
	}
	return ansi.Spoken(ansi.Right(number, 3) + " ")
}

func (t *Table) layOut(cells []string) string {
	const gap = "  "
	spare := t.width() - len(gap)*(len(t.Columns)-1)
	for _, column := range t.Columns {
		spare -= column.Width
	}
	fitted := make([]string, min(len(cells), len(t.Columns)))
	for i := range fitted {
		width := t.Columns[i].Width
		if width == 0 {
			width = spare
		}
		if t.Columns[i].Right {
			fitted[i] = ansi.Right(cells[i], width)
		} else {
			fitted[i] = ansi.Left(cells[i], width)
		}
	}
	return strings.Join(fitted, gap)
}
