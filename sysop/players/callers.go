package players

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// WhoCommand is "gd who".
func WhoCommand() cli.Command {
	return cli.Command{
		Name:    "who",
		Summary: "List the callers who are playing",
		Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
			playing, err := g.Playing()
			if err == nil {
				a.PrintList(report.Playing(playing, g.Now()))
			}
			return err
		})),
	}
}

// BanCommand is "gd ban".
func BanCommand() cli.Command {
	return cli.Command{
		Name:     "ban",
		Operands: "[ALIAS]",
		Summary:  "Bar a caller from the game, or list those who are barred",
		Details:  "Their empire stays, and can be attacked.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			if len(operands) == 1 {
				return a.PrintIfOK(g.Ban(operands[0], true), "Banned %s.", operands[0])
			}
			banned, err := g.Banned()
			if err == nil {
				a.PrintList(report.Banned(banned))
			}
			return err
		})),
	}
}

// UnbanCommand is "gd unban".
func UnbanCommand() cli.Command {
	return cli.Command{
		Name:     "unban",
		Operands: "ALIAS",
		Summary:  "Let a barred caller play again",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			return a.PrintIfOK(g.Ban(operands[0], false), "%s may play again.", operands[0])
		})),
	}
}
