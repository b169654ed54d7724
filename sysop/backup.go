package sysop

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
)

func backupCommand() command {
	return command{
		name:     "backup",
		operands: "[FILE]",
		summary:  "Copy the game, also while people play",
		details:  "With no FILE the copy goes in backups, in the data folder. It holds the database,\nnot gd.toml or a sealed league's key.",
		setup: noFlags(func(a *app, operands []string) error {
			if err := a.loadConfig(); err != nil {
				return err
			}
			if !galaxy.Exists(a.config) {
				return fmt.Errorf("there is no game in %s to copy; check bbs.data_dir", a.config.BBS.DataDir)
			}
			file := append(operands, "")[0]
			if _, err := os.Stat(filepath.Dir(file)); errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("there is no folder %s; make it, or name another file", filepath.Dir(file))
			}
			g, err := a.openGalaxy()
			if err != nil {
				return err
			}
			path, err := g.Backup(file)
			return a.done(err, "%s", path)
		}),
	}
}

func restoreCommand() command {
	return command{
		name:     "restore",
		operands: "FILE",
		summary:  "Replace the game with a backup",
		details:  "The game that it replaces is kept.",
		setup: func(flags *flag.FlagSet) action {
			yes := yesFlag(flags)
			return func(a *app, operands []string) error { return a.restore(operands[0], *yes) }
		},
	}
}

func (a *app) restore(file string, sure bool) error {
	if err := a.loadConfig(); err != nil {
		return err
	}
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		if backups := data.Backups(a.config.BBS.DataDir); len(backups) > 0 {
			return fmt.Errorf("there is no file %s; the game's newest backup is %s", file, backups[0])
		}
		return fmt.Errorf("there is no file %s; name one that gd backup wrote", file)
	}
	if !sure {
		if err := a.confirm("Go back to " + file + ", undoing all play since it was taken?"); err != nil {
			return err
		}
	}
	kept, err := galaxy.Restore(a.config, file, a.galaxyOptions())
	if err != nil {
		return err
	}
	return changing(func(a *app, _ *galaxy.Galaxy, _ []string) error {
		a.printf("Restored %s. The game that it replaced is kept as %s.\n", file, kept)
		return nil
	})(a, nil)
}
