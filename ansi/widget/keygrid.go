package widget

import (
	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// KeyGrid is the menu of a first screen: actions in rows, with no frame. Its
// lightbar appears at the first arrow key, and until then Enter is not its own.
type KeyGrid struct {
	Items   []Item
	Columns int

	at  int
	lit bool
}

// Lit returns the item under the lightbar, if that shows.
func (g *KeyGrid) Lit() (Item, bool) {
	if !g.lit || g.at >= len(g.Items) {
		return Item{}, false
	}
	return g.Items[g.at], true
}

// Update runs the action that a key picks. It reports whether the key was one of the grid's.
func (g *KeyGrid) Update(ev ansi.Event) (ansi.Step, bool) {
	if i := find(g.Items, ev); i >= 0 {
		g.lit = false
		return g.Items[i].Do(), true
	}
	move := 0
	switch item, lit := g.Lit(); {
	case ev.Key == tcell.KeyEnter && lit:
		g.lit = false
		return item.Do(), true
	case ev.Key == tcell.KeyEscape && lit:
		g.lit = false
		return ansi.Stay(), true
	case ev.Key == tcell.KeyLeft, ev.Key == tcell.KeyBacktab:
		move = -1
	case ev.Key == tcell.KeyRight, ev.Key == tcell.KeyTab:
		move = 1
	case ev.Key == tcell.KeyUp:
		move = -g.Columns
	case ev.Key == tcell.KeyDown:
		move = g.Columns
	default:
		return ansi.Stay(), false
	}
	if to := g.at + move; g.lit && to >= 0 && to < len(g.Items) {
		g.at = to
	}
	g.lit = true
	return ansi.Stay(), true
}

// Draw lays the items out in an area.
func (g *KeyGrid) Draw(c *ansi.Canvas, r ansi.Rect) {
	step := r.W / g.Columns
	var rows []string
	for i, it := range g.Items {
		if i%g.Columns == 0 {
			rows = append(rows, "")
		}
		rows[len(rows)-1] += ansi.Left(it.caption(), step)
	}
	c.Lines(r, rows...)
	if item, lit := g.Lit(); lit {
		c.Highlight(r.X+g.at%g.Columns*step-1, r.Y+g.at/g.Columns, ansi.Len(item.caption())+2)
	}
}
