package ansi

import (
	"slices"
	"strconv"
	"sync"
)

// ink is a cell's colours as a terminal has them: 0-15 in front, 0-7 behind.
type ink struct{ fg, bg uint8 }

const (
	bright = 8
	silver = 7
)

// glyph is a cell as the terminal shows it. A space has no front colour.
type glyph struct {
	r rune
	ink
}

var blank = glyph{r: ' '}

func glyphOf(cell packedCell) glyph {
	g := glyph{cell.r, ink{silver, 0}}
	if cell.front != 0 {
		g.fg = uint8(cell.front-1) & 15
	}
	if cell.back != 0 {
		g.bg = uint8(cell.back-1) & 7
	}
	if g.r == ' ' {
		g.fg = 0
	}
	return g
}

// renderer turns each frame into the bytes that change the previous one into it.
// It uses only CSI A-D, H, J, K, m and ?25, and SGR 0, 1, 30-37 and 40-47.
type renderer struct {
	charset Charset
	started bool
	shown   [Rows][Columns]glyph
	x, y    int // x is lost after column 80, where terminals disagree on wrapping
	pen     ink
	cursor  bool
	out     []byte
}

const (
	clearScreen = "\x1b[0m\x1b[2J\x1b[H"
	lost        = -1
	// largeFrame is the bytes above which a frame is also tried a colour at a time.
	// Smaller ones go from the top down, which looks better on a slow line.
	largeFrame = 2800
)

// A workroom is what drawing a frame needs. On the stack it would be kept for each of a server's callers.
type workroom struct {
	want  [Rows][Columns]glyph
	other renderer
}

var workrooms = sync.Pool{New: func() any { return new(workroom) }}

func (r *renderer) frame(c *Canvas) []byte {
	r.out = nil
	if !r.started {
		r.start()
	}
	if r.cursor && !c.cursorShown {
		r.out, r.cursor = append(r.out, "\x1b[?25l"...), false
	}
	room := workrooms.Get().(*workroom)
	defer workrooms.Put(room)
	want, other := &room.want, &room.other
	for y := range want {
		for x := range want[y] {
			want[y][x] = glyphOf(c.cells[y][x])
		}
	}
	want[Rows-1][Columns-1] = blank // writing it would scroll some terminals
	lastRow := want[Rows-1]
	if c.lifeline {
		want[Rows-1] = r.shown[Rows-1]
	}
	*other = *r
	other.out = slices.Clone(r.out)
	r.byRows(want)
	if len(r.out) > largeFrame {
		other.byColours(want)
		if len(other.out) < len(r.out) {
			*r = *other
		}
	}
	if c.lifeline && (len(r.out) > 0 || lastRow != r.shown[Rows-1]) {
		r.rewriteLastRow(&lastRow)
	}
	if c.cursorShown {
		r.move(c.cursorX, c.cursorY)
		if !r.cursor {
			r.out, r.cursor = append(r.out, "\x1b[?25h"...), true
		}
	}
	return r.out
}

// rewriteLastRow assumes nothing about where the cursor is, or what the row shows.
func (r *renderer) rewriteLastRow(want *[Columns]glyph) {
	r.jump(0, Rows-1)
	r.setPen(blank)
	r.out = append(r.out, "\x1b[K"...)
	for x := range r.shown[Rows-1] {
		r.shown[Rows-1][x] = blank
	}
	r.row(Rows-1, want)
}

func (r *renderer) byRows(want *[Rows][Columns]glyph) {
	for y := range want {
		if want[y] != r.shown[y] {
			r.row(y, &want[y])
		}
	}
}

// byColours paints all the cells of one colour before the next: more moves, but few changes of pen.
func (r *renderer) byColours(want *[Rows][Columns]glyph) {
	type place struct{ x, y int }
	var layers [8][16][]place // by background and foreground
	for y := range want {
		var pen ink
		for x, g := range want[y] {
			if g.r != ' ' || g.bg != pen.bg { // a space goes with the word before it
				pen = g.ink
			}
			if g != r.shown[y][x] {
				layers[pen.bg][pen.fg] = append(layers[pen.bg][pen.fg], place{x, y})
			}
		}
	}
	for bg := range layers {
		for _, layer := range layers[bg] {
			for _, at := range layer {
				r.paint(at.x, at.y, want[at.y][at.x])
			}
		}
	}
}

func (r *renderer) paint(x, y int, g glyph) {
	r.move(x, y)
	r.setPen(g)
	r.out, r.shown[y][x] = r.charset.append(r.out, g.r), g
	r.x++
	if r.x == Columns {
		r.x = lost
	}
}

func (r *renderer) start() {
	r.out = append(r.out, clearScreen...)
	r.started, r.cursor, r.x, r.y, r.pen = true, true, 0, 0, ink{silver, 0}
	for y := range r.shown {
		for x := range r.shown[y] {
			r.shown[y][x] = blank
		}
	}
}

// leave returns the terminal to its usual state, with the cursor under what was drawn.
func (r *renderer) leave() []byte {
	if !r.started {
		return nil
	}
	under := 0
	for y := range r.shown {
		if inked(&r.shown[y]) > 0 {
			under = y + 1
		}
	}
	r.out, r.started = []byte("\x1b[0m"), false
	r.jump(0, min(under, Rows-1))
	if under == Rows {
		r.out = append(r.out, "\x1b[K"...)
	}
	return append(r.out, "\x1b[?25h"...)
}

// inked is the length of a row without its trailing blanks.
func inked(row *[Columns]glyph) int {
	n := Columns
	for n > 0 && row[n-1] == blank {
		n--
	}
	return n
}

func (r *renderer) row(y int, want *[Columns]glyph) {
	const eraseCost = len("\x1b[K")
	have := &r.shown[y]
	end, oldEnd := inked(want), inked(have)
	for x := range Columns {
		if want[x] == have[x] {
			continue
		}
		if x >= end && oldEnd-x > eraseCost {
			r.move(x, y)
			r.setPen(blank)
			r.out = append(r.out, "\x1b[K"...)
			*have = *want
			return
		}
		r.paint(x, y, want[x])
	}
}

func (r *renderer) suits(g glyph) bool {
	return g.bg == r.pen.bg && (g.r == ' ' || g.fg == r.pen.fg)
}

func (r *renderer) setPen(g glyph) {
	if r.suits(g) {
		return
	}
	to := g.ink
	if g.r == ' ' {
		to.fg = r.pen.fg
	}
	r.out = append(r.out, "\x1b["...)
	if r.pen.fg >= bright && to.fg < bright || to == (ink{silver, 0}) {
		r.out, r.pen = append(r.out, "0;"...), ink{silver, 0}
	}
	if to.fg >= bright && r.pen.fg < bright {
		r.out = append(r.out, "1;"...)
	}
	if to.fg%bright != r.pen.fg%bright {
		r.out = append(r.out, '3', '0'+to.fg%bright, ';')
	}
	if to.bg != r.pen.bg {
		r.out = append(r.out, '4', '0'+to.bg, ';')
	}
	r.out[len(r.out)-1], r.pen = 'm', to // in place of the last semicolon
}

// move takes the cursor to a cell by the shortest of several ways.
func (r *renderer) move(x, y int) {
	if r.x == x && r.y == y {
		return
	}
	var room [3][64]byte // so that trying a way allocates nothing
	best := appendPosition(room[0][:0], x, y)
	if r.x != lost {
		if way := r.appendAlong(appendShift(room[1][:0], y-r.y, 'B', 'A'), r.x, x, y); len(way) < len(best) {
			best = way
		}
		if y >= r.y {
			way := room[2][:0]
			for range y - r.y {
				way = append(way, "\r\n"...)
			}
			if y == r.y {
				way = append(way, '\r')
			}
			if way = r.appendAlong(way, 0, x, y); len(way) < len(best) {
				best = way
			}
		}
	}
	r.out, r.x, r.y = append(r.out, best...), x, y
}

func (r *renderer) jump(x, y int) {
	r.out, r.x, r.y = appendPosition(r.out, x, y), x, y
}

// appendAlong moves within a row. Over a short gap, writing its cells again is cheapest.
func (r *renderer) appendAlong(out []byte, from, to, y int) []byte {
	stepped := appendShift(out, to-from, 'C', 'D')
	step := len(stepped) - len(out)
	if to <= from || to-from >= step {
		return stepped
	}
	again := make([]byte, 0, 16)
	for _, g := range r.shown[y][from:to] {
		if !r.suits(g) {
			return stepped
		}
		again = r.charset.append(again, g.r)
	}
	if len(again) < step {
		return append(out, again...)
	}
	return stepped
}

func appendShift(out []byte, by int, forward, back byte) []byte {
	if by == 0 {
		return out
	}
	if by < 0 {
		by, forward = -by, back
	}
	out = append(out, "\x1b["...)
	if by > 1 {
		out = strconv.AppendInt(out, int64(by), 10)
	}
	return append(out, forward)
}

func appendPosition(out []byte, x, y int) []byte {
	out = strconv.AppendInt(append(out, "\x1b["...), int64(y+1), 10)
	return append(strconv.AppendInt(append(out, ';'), int64(x+1), 10), 'H')
}
