package players

import (
	"flag"
	"strings"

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
		Operands: "[NAME]",
		Summary:  "Bar a caller from the game, or list those who are barred",
		Details:  "Give their alias, their empire's name or their real name. Their empire stays, and can be attacked.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			ofReport := reportFlag(flags)
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) (err error) {
				var ban galaxy.Ban
				switch {
				case *ofReport != 0 && len(operands) > 0:
					return cli.Usagef("give a name or --report, but not both")
				case *ofReport != 0:
					ban, err = g.Moderation().BanAuthor(*ofReport)
				case len(operands) > 0:
					ban, err = g.Moderation().Ban(operands[0], true)
				default:
					return listBans(a, g)
				}
				return a.PrintIfOK(err, "%s", strings.Join(report.BanOutcome(ban, true), "\n"))
			})
		},
	}
}

func listBans(a *cli.App, g *galaxy.Galaxy) error {
	barred, err := g.Moderation().Bans()
	if err == nil {
		a.PrintList(report.Bans(barred))
	}
	return err
}

// UnbanCommand is "gd unban".
func UnbanCommand() cli.Command {
	return cli.Command{
		Name:     "unban",
		Operands: "NAME",
		Summary:  "Let a barred caller play again",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			ban, err := g.Moderation().Ban(operands[0], false)
			return a.PrintIfOK(err, "%s", strings.Join(report.BanOutcome(ban, false), "\n"))
		})),
	}
}
