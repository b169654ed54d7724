package setup

import (
	"fmt"
	"path/filepath"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// refuseInUse keeps the import from copying a game that is still changing.
func refuseInUse(old *legacy.Install) error {
	if path, found := old.Find("inuse.flg"); found {
		return fmt.Errorf("%s says that somebody is playing the original, and that play would be lost; "+
			"wait until they have left, or delete the file if nobody is on", path)
	}
	return nil
}

// refuseInitOverOldGame keeps "gd init" from writing a gd.toml that would stand in the way of the import.
func refuseInitOverOldGame(configPath string) error {
	if cfg, err := config.Parse(configPath, ""); err == nil && galaxy.Exists(cfg) {
		return nil
	}
	return cli.OldGameBeside(configPath)
}

// noteOwnWork says what becomes of the files that a sysop may have edited. The import
// cannot tell those from the ones that came with the original.
func (m *importer) noteOwnWork(cfg *config.Config) {
	const resetScript = "is no longer run, and running it does not reset this game: use gd reset, " +
		"and put any commands of your own in a script that calls that"
	for _, file := range []struct{ name, fate string }{
		{"logo.ans", "is not shown; to have it as the title picture, copy it to " + filepath.Join(cfg.BBS.ArtDir, "title.ans")},
		{"instruction.ans", "is not shown, as the game has its own guide; put any house rules in a bulletin of your BBS"},
		{"reset.sh", resetScript},
		{"reset.bat", resetScript},
		{"events.lua", "keeps running after every turn. The one that came with version 0.5 has pirates who destroy " +
			"most of an army; to have the built-in events instead, move " + cfg.EventsFile() + " away"},
	} {
		if path, found := m.old.Find(file.name); found {
			m.notes = append(m.notes, path+" "+file.fate)
		}
	}
}
