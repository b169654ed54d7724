package league

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func fleetsCommand() cli.Command {
	return cli.Command{
		Name:    "fleets",
		Summary: "List this board's fleets that are away",
		Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
			flights, err := g.Flights()
			if err == nil {
				a.PrintList(report.Fleets(flights, g.Now()))
			}
			return err
		})),
	}
}
