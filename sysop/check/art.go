package check

import (
	"bytes"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/door/art"
)

// checkArt names each way in which callers see the sysop's pictures otherwise than an editor shows them.
func (c *checker) checkArt() {
	for _, name := range art.Names {
		file, err := art.Load(c.Config.BBS.ArtDir, name)
		var picture *ansi.Art
		if err == nil {
			picture, err = ansi.ParseArt(file)
		}
		if err != nil {
			c.warningf("your %s.ans cannot be used, so the game's own shows: %v", name, err)
			continue
		}
		if bytes.Equal(file, art.Own(name)) {
			continue
		}
		losses := picture.Losses(name.Size())
		for _, loss := range losses {
			c.warningf("your %s.ans: %s", name, loss)
		}
		if len(losses) == 0 {
			c.okf("your %s.ans shows as it was drawn", name)
		}
	}
}
