package door

import (
	"log/slog"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
)

// picture returns the sysop's art of that name if it can be used, and otherwise the game's.
func (v *visit) picture(name art.Name) *ansi.Art {
	picture, err := art.Picture(v.Config.BBS.ArtDir, name)
	if err != nil {
		v.Log.Warn("the sysop's art cannot be used", slog.String("error", err.Error()))
	}
	return picture
}

func anyKey(c *ansi.Canvas, does string) {
	c.Put(0, ansi.Rows-1, ansi.Centre("Press "+ansi.Key("Enter")+" to "+does, ansi.Width))
	c.Ask("Press Enter to "+does+": ", "")
}
