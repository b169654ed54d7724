package sysop

import (
	"flag"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func resetCommand() command {
	return command{
		name:    "reset",
		summary: "End the season and start a new one",
		details: "On the coordinator's board it resets the whole league. A backup is taken first.",
		setup: func(flags *flag.FlagSet) action {
			yes := yesFlag(flags)
			return changing(func(a *app, g *galaxy.Galaxy, _ []string) error {
				settings, err := g.Settings()
				refused := settings.Seat.Format == config.FormatSealed && !settings.Seat.Coordinates()
				if err == nil && !*yes && !refused {
					err = a.confirm(report.ResetQuestion(settings.Seat))
				}
				if err == nil {
					err = g.Reset()
				}
				if err != nil {
					return err
				}
				a.printf("A new season has begun. The old one is backed up in %s.\n", data.BackupDir(a.config.BBS.DataDir))
				a.warnOfWaiting(g)
				return nil
			})
		},
	}
}
