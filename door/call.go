package door

import (
	"context"
	"io"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/door/art"
	"galacticdynasty/gd/galaxy"
)

// A Call is a caller's line, from which nothing has been read yet. It must be played or abandoned.
type Call struct {
	term *ansi.Remote
	mode ansi.Mode
}

// NewCall takes a line whose write fails if it stalls, as a line.Line's does.
func NewCall(line io.ReadWriter, mode ansi.Mode) *Call {
	return &Call{term: ansi.NewRemote(line, mode), mode: mode}
}

// ShowTitle sends all of the title but its greeting, which needs the game. The picture then travels while the game is
// opened and does the day's work. It sends nothing if the caller could have chosen another display.
func (call *Call) ShowTitle(cfg *config.Config, version string) {
	if call.term.Plain() || !galaxy.NoDisplayChosen(cfg) {
		return
	}
	picture, _ := art.Picture(cfg.BBS.ArtDir, art.Title) // the visit logs a fault in it
	c := ansi.NewCanvas(false)
	picture.Draw(c, 0, titleRows)
	drawTitleFoot(c, version)
	drawDisplayHint(c, galaxy.Prefs{})
	_ = call.term.Show(context.Background(), c) // the visit finds a dropped line
}

// Play runs the visit, as the function Play does.
func (call *Call) Play(ctx context.Context, o Options) error {
	call.term.Listen()
	defer call.term.Close()
	v := newVisit(o, time.Now)
	if !o.OwnDisplay {
		v.display = func(prefs galaxy.Prefs) { call.term.SetMode(preferred(call.mode, prefs)) }
	}
	return v.run(ctx, call.term)
}

// Abandon leaves the terminal as it was found.
func (call *Call) Abandon() { call.term.Close() }
