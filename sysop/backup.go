package sysop

import (
	"flag"
	"fmt"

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
			g, err := a.openGalaxy()
			if err != nil {
				return err
			}
			path, err := g.Backup(append(operands, "")[0])
			return a.report(err, "%s", path)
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
			return func(a *app, operands []string) error {
				err := a.loadConfig()
				if err == nil && !*yes {
					err = a.confirm("Go back to " + operands[0] + ", undoing all play since it was taken?")
				}
				if err != nil {
					return err
				}
				kept, err := galaxy.Restore(a.config, operands[0], a.galaxyOptions())
				if err != nil {
					return err
				}
				return changing(func(a *app, _ *galaxy.Galaxy, _ []string) error {
					return a.report(nil, "Restored %s. The game that it replaced is kept as %s.", operands[0], kept)
				})(a, nil)
			}
		},
	}
}
