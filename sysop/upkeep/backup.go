package upkeep

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// BackupCommand is "gd backup".
func BackupCommand() cli.Command {
	return cli.Command{
		Name:     "backup",
		Operands: "[FILE]",
		Summary:  "Copy the game, also while people play",
		Details: "With no FILE the copy goes in backups, in the data folder. It holds the database,\n" +
			"not gd.toml or a sealed league's key.",
		Setup: cli.NoFlags(func(a *cli.App, operands []string) error {
			if err := a.LoadConfig(); err != nil {
				return err
			}
			if !galaxy.Exists(a.Config) {
				return fmt.Errorf("there is no game in %s to copy; check bbs.data_dir", a.Config.BBS.DataDir)
			}
			file := append(operands, "")[0]
			if _, err := os.Stat(filepath.Dir(file)); errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("there is no folder %s; make it, or name another file", filepath.Dir(file))
			}
			g, err := a.OpenGalaxy()
			if err != nil {
				return err
			}
			path, err := g.Backup(file)
			return a.PrintIfOK(err, "%s", path)
		}),
	}
}

// RestoreCommand is "gd restore".
func RestoreCommand() cli.Command {
	return cli.Command{
		Name:     "restore",
		Operands: "FILE",
		Summary:  "Replace the game with a backup",
		Details:  "The game that it replaces is kept.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			yes := cli.YesFlag(flags)
			return func(a *cli.App, operands []string) error { return restore(a, operands[0], *yes) }
		},
	}
}

func restore(a *cli.App, file string, sure bool) error {
	if err := a.LoadConfig(); err != nil {
		return err
	}
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		if backups := data.Backups(a.Config.BBS.DataDir); len(backups) > 0 {
			return fmt.Errorf("there is no file %s; the game's newest backup is %s", file, backups[0])
		}
		return fmt.Errorf("there is no file %s; name one that gd backup wrote", file)
	}
	if !sure {
		if err := a.Confirm("Go back to " + file + ", undoing all play since it was taken?"); err != nil {
			return err
		}
	}
	kept, err := galaxy.Restore(a.Config, file, a.GalaxyOptions())
	if err != nil {
		return err
	}
	return cli.ChangingGame(func(a *cli.App, _ *galaxy.Galaxy, _ []string) error {
		a.Printf("Restored %s. The game that it replaced is kept as %s.\n", file, kept)
		return nil
	})(a, nil)
}
