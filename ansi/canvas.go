package ansi

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// The size of every canvas. Layouts keep to Width, which leaves column 80 to art.
const (
	Columns = 80
	Rows    = 24
	Width   = Columns - 1
)

// Rect is an area of a canvas, in cells from its top left corner.
type Rect struct{ X, Y, W, H int }

// Cell is one character and its colours: any of the sixteen in front, the first eight behind.
type Cell struct {
	Rune  rune
	Style tcell.Style
}

// Canvas is one frame. It holds what is drawn, and beside that what plain mode
// says instead; each terminal presents one of the two.
type Canvas struct {
	cells            [Rows][Columns]packedCell
	cursorX, cursorY int
	cursorShown      bool
	fold             int
	lifeline         bool
	plain            bool
	speech           speech
}

// NewCanvas returns a blank canvas. Widgets number their choices on a plain one.
func NewCanvas(plain bool) *Canvas {
	c := new(Canvas)
	c.reset(plain)
	return c
}

func (c *Canvas) reset(plain bool) {
	c.plain, c.speech = plain, speech{}
	c.cursorShown, c.fold, c.lifeline = false, 0, false
	c.Clear(Rect{W: Columns, H: Rows})
}

// Plain reports whether the frame will be presented as lines and prompts.
func (c *Canvas) Plain() bool { return c.plain }

// SetFold asks panels to open at a row, if they fit, and leave what is above it in view.
func (c *Canvas) SetFold(y int) { c.fold = y }

// Fold returns that row, or 0 if panels may open anywhere.
func (c *Canvas) Fold() int { return c.fold }

// Lifeline has the bottom row sent last and whole. If it is ASCII, it can then be read
// even when the wrong character set has wrecked the rest of the screen.
func (c *Canvas) Lifeline() { c.lifeline = true }

// Cell returns the cell at a position on the canvas.
func (c *Canvas) Cell(x, y int) Cell { return c.cells[y][x].unpack() }

// ShowsKey reports whether a row has anything in the colour of a key to press.
func (c *Canvas) ShowsKey(y int) bool {
	key := shadeOf(markColours[markKey-markEnd])
	return slices.ContainsFunc(c.cells[y][:], func(cell packedCell) bool { return cell.front == key })
}

// set replaces one cell. Positions off the canvas are ignored.
func (c *Canvas) set(x, y int, cell packedCell) {
	if x >= 0 && x < Columns && y >= 0 && y < Rows {
		cell.r = printable(cell.r)
		c.cells[y][x] = cell
	}
}

// Paint draws one character of a picture, in colours numbered as for Tint.
func (c *Canvas) Paint(x, y int, r rune, fore, back uint8) {
	cell := packedCell{r: r, front: shade(fore) + 1}
	if back != 0 {
		cell.back = shade(back) + 1
	}
	c.set(x, y, cell)
}

// Clear blanks an area.
func (c *Canvas) Clear(r Rect) {
	for y := max(0, r.Y); y < min(Rows, r.Y+r.H); y++ {
		for x := max(0, r.X); x < min(Columns, r.X+r.W); x++ {
			c.cells[y][x] = packedCell{r: ' '}
		}
	}
}

// Put draws marked text, and says nothing in plain mode.
func (c *Canvas) Put(x, y int, s string) {
	scan(s, markSpoken, func(r rune, colour tcell.Color) {
		c.set(x, y, packedCell{r: r, front: shadeOf(colour)})
		x++
	})
}

// Highlight lays a lightbar behind part of a row.
func (c *Canvas) Highlight(x, y, width int) {
	if y < 0 || y >= Rows {
		return
	}
	for at := max(0, x); at < min(Columns, x+width); at++ {
		cell := &c.cells[y][at]
		switch cell.front.colour() {
		case tcell.ColorDefault:
			cell.front = shadeOf(tcell.ColorWhite)
		case tcell.ColorGray, tcell.ColorNavy, tcell.ColorTeal:
			cell.front = shadeOf(tcell.ColorSilver)
		}
		cell.back = shadeOf(tcell.ColorNavy)
	}
}

// Lines draws as many lines as fit an area, and says the same ones.
func (c *Canvas) Lines(r Rect, lines ...string) {
	lines = lines[:max(0, min(len(lines), r.H))]
	for i, line := range lines {
		c.Put(r.X, r.Y+i, Cut(line, r.W))
	}
	c.Say(lines...)
}

// Cursor shows the cursor at a position.
func (c *Canvas) Cursor(x, y int) {
	c.cursorX, c.cursorY = min(max(x, 0), Width-1), min(max(y, 0), Rows-1)
	c.cursorShown = true
}

// String returns the frame as text: its rows, or in plain mode all it has to say.
func (c *Canvas) String() string {
	var b strings.Builder
	if c.plain {
		for _, p := range c.speech.passages {
			b.WriteString(p.text + "\n")
		}
		return b.String() + c.speech.prompt + c.speech.typed + "\n"
	}
	for y := range c.cells {
		var row [Columns]rune
		for x := range row {
			row[x] = c.cells[y][x].r
		}
		b.WriteString(strings.TrimRight(string(row[:]), " ") + "\n")
	}
	return b.String()
}
