// Package results holds the commands that print the game's results for people to read.
//
// It is the program's own package and may change.
package results

import (
	"flag"
	"runtime/debug"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

// ScoresCommand is "gd scores".
func ScoresCommand() cli.Command {
	return cli.Command{
		Name:    "scores",
		Summary: "Print the board's or the league's table",
		Details: "ANSI is in UTF-8 at a terminal, and otherwise in CP437 for a BBS to show.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			league := flags.Bool("league", false, "every board's empires")
			chosenFormat := formatFlags(flags)
			return func(a *cli.App, operands []string) error {
				format, err := chosenFormat()
				if err != nil {
					return err
				}
				return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
					out, err := renderScores(a, g, *league, format)
					if err == nil {
						_, err = a.Stdout.Write(out)
					}
					return err
				})(a, operands)
			}
		},
	}
}

func renderScores(a *cli.App, g *galaxy.Galaxy, league bool, format string) ([]byte, error) {
	debug.SetGCPercent(-1) // the process ends with this one table, so collecting would only slow it
	table, err := bulletin.Scores(g, league)
	switch {
	case err != nil:
		return nil, err
	case format == "html":
		page, err := table.Page(g)
		return page.HTML(), err
	}
	return render(a, table, format), nil
}
