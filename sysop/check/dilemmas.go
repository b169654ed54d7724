package check

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/council"
	"galacticdynasty/gd/game/text"
)

// checkDilemmas names the file and line of each of the sysop's dilemmas that callers will not meet.
func (c *checker) checkDilemmas() {
	dir := c.Config.DilemmasDir()
	if _, err := os.Stat(dir); err != nil {
		c.checkMisplacedDilemmas(dir)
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
		return
	}
	if len(mistakes) == 0 { // a mistake leaves dilemmas out, which would raise false doubts
		c.checkUnusedFiles(dir, book)
		for _, doubt := range book.UnsetFlags() {
			c.warningf("%v", doubt)
		}
	}
}

// checkMisplacedDilemmas looks for a name such as Dilemmas, dilemas or dilemmas.toml.
func (c *checker) checkMisplacedDilemmas(dir string) {
	entries, _ := os.ReadDir(c.Config.Dir) // no folder, nothing misplaced
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if strings.HasPrefix(name, "dilem") && (entry.IsDir() && !strings.Contains(name, ".") || strings.HasSuffix(name, ".toml")) {
			c.warningf("%s is not read; dilemmas go in a folder called exactly %s", filepath.Join(c.Config.Dir, entry.Name()), dir)
		}
	}
}

// checkUnusedFiles passes over notes, and what editors and file managers leave.
func (c *checker) checkUnusedFiles(dir string, book council.Book) {
	entries, _ := os.ReadDir(dir) // it has just been read
	for _, entry := range entries {
		path, name := filepath.Join(dir, entry.Name()), strings.ToLower(entry.Name())
		litter := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "readme") || strings.HasSuffix(name, "~") ||
			slices.Contains([]string{".bak", ".md", ".ini", ".db"}, filepath.Ext(name))
		if !litter && !slices.ContainsFunc(book, func(d *council.Dilemma) bool { return d.File == path }) {
			c.warningf("%s adds no dilemma; they are read from plain text files in %s itself whose names end in .toml", path, dir)
		}
	}
}
