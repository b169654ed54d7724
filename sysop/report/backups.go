package report

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
)

var occasions = map[data.Occasion]string{
	data.Daily: "the day's own", data.Requested: "the sysop asked for it", data.BeforeReset: "before a new season",
	data.BeforeRestore: "before a restore", data.BeforeUpgrade: "before an upgrade", data.BeforeRepair: "before a repair",
	data.Flawed: "of a damaged game",
}

// Backups has a row for each of those files.
func Backups(paths []string, now time.Time) List {
	list := List{Heading: []string{"Taken", "Why", "File"}, Empty: "There is no backup yet."}
	for _, path := range paths {
		when := "-"
		taken, why, dated := data.DescribeBackup(path)
		if dated {
			when = taken.In(now.Location()).Format("2006-01-02 15:04")
		}
		list.Add(when, cmp.Or(occasions[why], OneLine(string(why))), OneLine(filepath.Base(path)))
	}
	return list
}

// Restored says how a restore has left the game. Kept is the copy of the game that it replaced, if there was one.
func Restored(g *galaxy.Galaxy, file, kept string) ([]string, error) {
	lines := []string{"Restored " + file + "."}
	if kept != "" {
		lines[0] += " The game that it replaced is kept as " + kept + "."
	}
	seat, err := g.Membership()
	if err != nil {
		return lines, err
	}
	// Nothing else would warn of a backup that is in no league, on a board that has been in one.
	keys, _ := os.ReadDir(g.KeyDir()) // no folder, no keys
	hasKey := slices.ContainsFunc(keys, func(key fs.DirEntry) bool { return filepath.Ext(key.Name()) == ".key" })
	if !seat.InLeague() && !g.Config().League.Classic() && hasKey {
		lines = append(lines, "Note: this backup plays alone. If the board is on a sealed league's roster, ask its coordinator for a line from "+
			"gd league invite --replace, and join with that.")
	}
	_, warnings, err := Setback(g)
	for _, warning := range warnings {
		lines = append(lines, "Note: "+warning+".")
	}
	return lines, err
}
