package widget

import (
	"strings"

	"galacticdynasty/gd/ansi"
)

// Figure is one row of Figures.
type Figure struct {
	Label string
	Value string
	Extra string // a second column, such as a change or a bar
}

// Figures is a box of labelled values. Plain mode says it as one sentence.
type Figures struct {
	Title string
	Note  string // drawn on the frame
	Rows  []Figure
	// ValueWidth and ExtraWidth are the room for the two columns, both flush right.
	ValueWidth, ExtraWidth int
	// ExtraName is what plain mode calls the second column.
	ExtraName string
}

// Draw draws the box with as many rows as fit, and says them all.
func (f Figures) Draw(c *ansi.Canvas, r ansi.Rect) {
	r = Box(c, r, f.Title, f.Note)
	var said []string
	for i, row := range f.Rows {
		if i < r.H {
			columns := ansi.Right(ansi.Strong(row.Value), f.ValueWidth) + ansi.Right(row.Extra, f.ExtraWidth)
			c.Put(r.X, r.Y+i, ansi.Left(row.Label, r.W-ansi.Len(columns))+columns)
		}
		if !c.Plain() {
			continue
		}
		words := strings.Join(strings.Fields(ansi.Strip(row.Label+" "+row.Value)), " ")
		if extra := strings.TrimSpace(ansi.Strip(row.Extra)); extra != "" {
			words += " (" + strings.TrimSpace(extra+" "+f.ExtraName) + ")"
		}
		said = append(said, words)
	}
	c.Say(f.Title + ": " + strings.Join(said, "; ") + ".")
}
