package league

import (
	"flag"
	"strconv"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func calendarCommands() []cli.Command {
	return []cli.Command{{
		Name: "pause", Summary: "Stop a sealed league's days, from tomorrow",
		Details: "Callers can look and write, but not play, and the season ends that much later.\n" +
			"Run it again to change the date. Every board must run a version later than 1.0.0.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			date := flags.String("until", "", "resume play on `DATE`, such as 2030-12-27, and not at \"gd league resume\"")
			return func(a *cli.App, _ []string) error {
				until, err := edit.ResumingDay(*date)
				if err != nil {
					return cli.Usagef("--until is %q; %v", *date, err)
				}
				return orderCalendar(a, func(g *galaxy.Galaxy) (game.Calendar, error) { return g.Pause(until) })
			}
		},
	}, {
		Name: "resume", Summary: "End the pause",
		Details: "Play resumes at once, or tomorrow if less than six hours of the league's day are left.",
		Setup: cli.NoFlags(func(a *cli.App, _ []string) error {
			return orderCalendar(a, func(g *galaxy.Galaxy) (game.Calendar, error) { return g.Resume() })
		}),
	}, {
		Name: "extend", Operands: "DAYS", Summary: "Lengthen a sealed league's running season",
		Details: "Later seasons keep the length in gd.toml.",
		Setup: cli.NoFlags(func(a *cli.App, operands []string) error {
			days, err := strconv.ParseInt(operands[0], 10, 64)
			if err != nil || days < 1 {
				return cli.Usagef("DAYS is %q; write a whole number, 1 or more", operands[0])
			}
			return orderCalendar(a, func(g *galaxy.Galaxy) (game.Calendar, error) { return g.Extend(days) })
		}),
	}}
}

// orderCalendar gives an order, and says where it leaves the season.
func orderCalendar(a *cli.App, order func(*galaxy.Galaxy) (game.Calendar, error)) error {
	return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		calendar, err := order(g)
		if err != nil {
			return err
		}
		a.Printf("%s\nThe callers of every board will be told.\n", report.Calendar(calendar, game.DayOf(g.Now())))
		a.WarnOfUnsentPackets(g)
		return nil
	})(a, nil)
}
