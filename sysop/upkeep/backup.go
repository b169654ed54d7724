package upkeep

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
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
			if !galaxy.Exists(a.Config) && !galaxy.Missing(a.Config) {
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
		if newest, found := data.NewestGoodBackup(a.Config.BBS.DataDir); found {
			return fmt.Errorf("there is no file %s; the game's newest backup is %s", file, newest)
		}
		return fmt.Errorf("there is no file %s; name one that gd backup wrote", file)
	}
	if !sure {
		if err := a.Confirm(report.RestoreQuestion(file)); err != nil {
			return err
		}
	}
	kept, err := galaxy.Restore(a.Config, file, a.GalaxyOptions())
	if err != nil {
		return err
	}
	return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		lines, err := report.Restored(g, file, kept)
		a.Printf("%s\n", strings.Join(lines, "\n"))
		return err
	})(a, nil)
}

// orStartAfresh runs reset, unless the database is missing. It then starts a game on this
// board alone: a coordinator who has lost a file has not asked to wipe the league.
func orStartAfresh(sure *bool, reset cli.Action) cli.Action {
	return func(a *cli.App, operands []string) error {
		if err := a.LoadConfig(); err != nil {
			return err
		}
		if !galaxy.Missing(a.Config) {
			return reset(a, operands)
		}
		if !*sure {
			if err := a.Confirm("The database is missing. Start a new game on this board, and not restore a backup?"); err != nil {
				return err
			}
		}
		if err := galaxy.StartAfresh(a.Config); err != nil {
			return err
		}
		return cli.ChangingGame(func(a *cli.App, _ *galaxy.Galaxy, _ []string) error {
			a.Printf("A new game has begun on this board, in place of the missing one. No other board was reset.\n")
			return nil
		})(a, nil)
	}
}
