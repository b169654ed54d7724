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

// Draw pictures a view.
func Draw(v *frontier.View, o Options) *Picture {
	p := new(Picture)
	for y := range p {
		for x := range p[y] {
			p[y][x] = Cell{Rune: ' '}
		}
	}
	for _, sys := range v.Systems {
		look, back := Look{Colour: silver, Mark: '*'}, black
		if sys.Holder != frontier.Nobody {
			look = Style(v.Standing(sys.Holder).Look)
		}
		if sys.ID == o.Cursor {
			back = navy
		}
		label := []rune(string(look.Mark) + " " + sys.Name)
		for i, r := range label {
			p[sys.Y][sys.X-len(label)/2+i] = Cell{r, look.Colour, back}
		}
	}
	return p
}

// Put copies the picture to a canvas, with its top left corner at a position. It says nothing in plain mode.
func (p *Picture) Put(c *ansi.Canvas, left, top int) {
	for y := range p {
		for x, cell := range p[y] {
			c.Paint(left+x, top+y, cell.Rune, cell.Fore, cell.Back)
		}
	}
}

// Legend explains the picture's signs to a player, in one line of marked text that is at most Width long.
func Legend() string { return ansi.Drawn("* free") }
