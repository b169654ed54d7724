package upkeep

import (
	"flag"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// ResetCommand is "gd reset".
func ResetCommand() cli.Command {
	return cli.Command{
		Name:    "reset",
		Summary: "End the season and start a new one",
		Details: "On the coordinator's board it resets the whole league. A backup is taken first.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			yes := cli.YesFlag(flags)
			return orStartAfresh(yes, cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				settings, err := g.Settings()
				refused := settings.Seat.Format == config.FormatSealed && !settings.Seat.Coordinates()
				if err == nil && !*yes && !refused {
					err = a.Confirm(report.ResetQuestion(settings.Seat))
				}
				if err == nil {
					err = g.Reset()
				}
				if err != nil {
					return err
				}
				a.Printf("A new season has begun. The old one is backed up in %s.\n", data.BackupDir(a.Config.BBS.DataDir))
				a.WarnOfUnsentPackets(g)
				return nil
			}))
		},
	}
}
