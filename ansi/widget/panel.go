// Package widget has the parts that screens are made of. Menu, Table, Form,
// Text and Editor are each an ansi.Screen: a panel that opens over the first
// screen of a stack, and that Esc closes. Every widget draws itself in ANSI and
// says itself in plain mode, and its text may carry the marks of package ansi.
//
// It is the program's own package and may change.
package widget

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// Panels keep off the top and bottom rows, which stay the first screen's.
const (
	// MaxLines is the most lines that fit inside a panel.
	MaxLines = ansi.Rows - 4
	// MaxWidth is the widest that a panel's contents can be.
	MaxWidth     = ansi.Width - 4
	defaultWidth = 62
	sliver       = 2 // so few rows of the screen beneath are not worth showing
)

// Panel is a widget's frame.
type Panel struct {
	Title string
	Note  string // at the right of the title
	Width int    // of the contents; 0 picks a middling width
}

func (p Panel) width() int {
	if p.Width == 0 {
		return defaultWidth
	}
	return min(p.Width, MaxWidth)
}

// open draws the frame around so many lines, with hints on its lower edge, and returns the inside.
func (p Panel) open(c *ansi.Canvas, lines int, hints ...string) ansi.Rect {
	w, h := p.width()+4, min(lines, MaxLines)+2
	r := ansi.Rect{X: (ansi.Width - w) / 2, Y: 1 + (MaxLines+2-h)*2/5, W: w, H: h}
	margin := 0
	if c.Fold() > 0 {
		if c.Fold()+h+2 < ansi.Rows {
			margin, h = 1, h+2
		}
		r.Y, r.H = min(c.Fold(), ansi.Rows-1-h), h
	}
	// Slivers of the screen beneath would only be clutter.
	if c.Fold() > 0 && r.Y <= sliver+1 {
		c.Clear(ansi.Rect{Y: 1, W: ansi.Columns, H: sliver})
	}
	c.Clear(ansi.Rect{Y: r.Y, W: ansi.Columns, H: r.H})
	c.Put(r.X, r.Y, edge(ansi.Accent, "╔═╗", ansi.Title(p.Title), p.Note, w))
	for y := r.Y + 1; y < r.Y+h-1; y++ {
		c.Put(r.X, y, ansi.Accent("║"))
		c.Put(r.X+w-1, y, ansi.Accent("║"))
	}
	c.Put(r.X, r.Y+h-1, edge(ansi.Accent, "╚═╝", "", strings.Join(hints, "  "), w))
	if note := ansi.Strip(p.Note); note != "" {
		c.Say(p.Title + " (" + note + ")")
	} else {
		c.Say(p.Title)
	}
	return ansi.Rect{X: r.X + 2, Y: r.Y + 1 + margin, W: w - 4, H: h - 2 - 2*margin}
}

// Box draws a dim frame with a title and a note, says nothing, and returns the inside.
func Box(c *ansi.Canvas, r ansi.Rect, title, note string) ansi.Rect {
	c.Put(r.X, r.Y, edge(ansi.Frame, "┌─┐", ansi.Title(title), note, r.W))
	for y := r.Y + 1; y < r.Y+r.H-1; y++ {
		c.Put(r.X, y, ansi.Frame("│"))
		c.Put(r.X+r.W-1, y, ansi.Frame("│"))
	}
	c.Put(r.X, r.Y+r.H-1, edge(ansi.Frame, "└─┘", "", "", r.W))
	return ansi.Rect{X: r.X + 2, Y: r.Y + 1, W: r.W - 4, H: r.H - 2}
}

// edge is the top or bottom of a frame, from its three pieces, with words at each end.
func edge(colour func(string) string, pieces, left, right string, width int) string {
	piece := strings.Split(pieces, "")
	if left != "" {
		left = " " + ansi.Cut(left, width-6) + " "
	}
	if room := width - 7 - ansi.Len(left); right != "" && room > 2 {
		right = " " + ansi.Cut(right, room) + " "
	} else {
		right = ""
	}
	rule := strings.Repeat(piece[1], max(0, width-4-ansi.Len(left)-ansi.Len(right)))
	return colour(piece[0]+piece[1]) + left + colour(rule) + right + colour(piece[1]+piece[2])
}

// Banner draws the top row of a first screen as a bar, with words at each end. It says nothing.
func Banner(c *ansi.Canvas, left, right string) {
	c.Put(0, 0, " "+ansi.Left(left, ansi.Width-3-ansi.Len(right))+" "+right+" ")
	c.Highlight(0, 0, ansi.Width)
}

// Hint names a key and what it does.
func Hint(key, does string) string { return ansi.Key(key) + " " + does }

// goesBack reports whether a key closes a panel in which nothing is typed.
func goesBack(ev ansi.Event) bool {
	return ev.Key == tcell.KeyEscape || ev.Letter() == 'Q'
}

// below is the part of an area under its first n lines.
func below(r ansi.Rect, n int) ansi.Rect {
	r.Y, r.H = r.Y+n, r.H-n
	return r
}

// spaced wraps paragraphs and, if there are any, leaves a blank line after them.
func spaced(width int, paragraphs []string) []string {
	if len(paragraphs) == 0 {
		return nil
	}
	return append(ansi.Wrap(width, paragraphs...), "")
}
