// Package starmap draws a sector of the Frontier as a picture in CP437, for the door, the bulletins and the command line.
//
// It is the program's own package and may change.
package starmap

import (
	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game/frontier"
)

// The size of a picture, in cells.
const (
	Width  = frontier.Width
	Height = frontier.Height
)

// Cell is one character, with its colours numbered as in ANSI.
type Cell struct {
	Rune       rune
	Fore, Back uint8
}

// Picture is a sector's map, row by row.
type Picture [Height][Width]Cell

// Options is what a picture shows beyond the view itself. Each may be 0.
type Options struct {
	Cursor int   // a system
	Target int   // the system that the commander has pinned
	Ruler  int64 // the viewer's empire, whose forces and orders are marked
}

// Draw pictures a view. The sky depends on the map alone, so that moving the cursor changes few cells.
func Draw(v *frontier.View, o Options) *Picture {
	p := blank()
	p.sky(v)
	p.chart(v, o)
	return p
}

func blank() *Picture {
	p := new(Picture)
	for y := range p {
		for x := range p[y] {
			p[y][x] = Cell{Rune: ' '}
		}
	}
	return p
}

func (p *Picture) chart(v *frontier.View, o Options) {
	p.lanes(v)
	for i := range v.Systems {
		p.label(v, &v.Systems[i], o)
	}
}

// write puts text in a row, and returns the column after it. What falls outside the picture is left out.
func (p *Picture) write(x, y int, s string, fore, back uint8) int {
	for _, r := range s {
		if x >= 0 && x < Width && y >= 0 && y < Height {
			p[y][x] = p[y][x].under(Cell{r, fore, back})
		}
		x++
	}
	return x
}

// clearSky, as a background, lets the sky show through.
const clearSky uint8 = 255

// under returns what shows when a character is drawn over this cell.
func (c Cell) under(top Cell) Cell {
	if top.Back != clearSky {
		return top
	}
	top.Back = c.Back
	if c.Rune == '▓' {
		top.Back = c.Fore
	}
	return top
}

// Put copies the picture to a canvas, with its top left corner at a position. It says nothing in plain mode.
func (p *Picture) Put(c *ansi.Canvas, left, top int) {
	for y := range p {
		for x, cell := range p[y] {
			c.Paint(left+x, top+y, cell.Rune, cell.Fore, cell.Back)
		}
	}
}
