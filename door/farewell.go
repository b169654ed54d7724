package door

import (
	"context"
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

// How long the farewell stays: after Q, and after an ending that the caller did not ask for.
const (
	farewellTime = 2 * time.Second
	readingTime  = 4 * time.Second
)

func (v *visit) drawFarewell(c *ansi.Canvas) {
	lines := []string{ansi.Title("GALACTIC DYNASTY"), ""}
	if v.ending != "" {
		lines = append(lines, ansi.Warn(v.ending))
	}
	if e := v.view.Empire; e != nil {
		place := fmt.Sprintf("at rank %s of %s", figure(v.view.Rank), figure(v.view.Of))
		if v.view.Rank == 0 {
			place = "disqualified"
		}
		lines = append(lines, fmt.Sprintf("%s rests %s, with a score of %s. Everything is saved.",
			ansi.Strong(e.Name), place, figure(v.view.Score)))
	}
	lines = append(lines, "Farewell.")
	c.Lines(ansi.Rect{X: 1, Y: 1, W: ansi.Width - 2, H: ansi.Rows - 2}, ansi.Wrap(ansi.Width-2, lines...)...)
}

// holdFarewell gives the caller time to read, since most hosts clear the screen as soon as the door
// ends. A key cuts it short, unless it was typed before the farewell could be seen.
func (v *visit) holdFarewell(ctx context.Context, term ansi.Terminal) {
	hold := farewellTime
	if v.ending != "" {
		hold = readingTime
	} else if !v.Hosted {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, hold)
	defer cancel()
	for shown := time.Now(); ; {
		select {
		case ev, open := <-term.Events():
			if !open || ev.Key != tcell.KeyCtrlL && time.Since(shown) >= doubleEnter { // a small screen's answer comes as Ctrl-L
				return
			}
		case <-ctx.Done():
			return
		}
	}
}
