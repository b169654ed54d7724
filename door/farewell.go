package door

import (
	"fmt"

	"galacticdynasty/gd/ansi"
)

func (v *visit) drawFarewell(c *ansi.Canvas) {
	lines := []string{ansi.Title("GALACTIC DYNASTY"), ""}
	if v.ending != "" {
		lines = append(lines, ansi.Warn(v.ending))
	}
	if e := v.view.Empire; e != nil {
		lines = append(lines, fmt.Sprintf("%s rests at rank %s of %s, with a score of %s. Everything is saved.",
			ansi.Strong(e.Name), figure(v.view.Rank), figure(v.view.Of), figure(v.view.Score)))
	}
	lines = append(lines, "Farewell.")
	c.Lines(ansi.Rect{X: 1, Y: 1, W: ansi.Width - 2, H: ansi.Rows - 2}, ansi.Wrap(ansi.Width-2, lines...)...)
}
