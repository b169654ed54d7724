package check

import (
	"os"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/council"
	"galacticdynasty/gd/game/text"
)

// checkDilemmas names the file and line of each of the sysop's dilemmas that callers will not meet.
func (c *checker) checkDilemmas() {
	dir := c.Config.DilemmasDir()
	if _, err := os.Stat(dir); err != nil {
		return
	}
	book, mistakes := galaxy.ReadDilemmas(dir)
	for _, mistake := range mistakes {
		c.problemf("%v", mistake)
	}
	switch own := int64(len(book) - len(council.BuiltIn())); {
	case own > 0:
		c.okf("%s has %s, for dynasty seasons outside a league", dir, text.Count(own, "sound dilemma", "sound dilemmas"))
	case len(mistakes) == 0:
		c.warningf("%s has no dilemma; put yours there in files whose names end in .toml", dir)
	}
}
