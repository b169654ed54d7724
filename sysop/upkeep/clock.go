package upkeep

import (
	"time"

	"galacticdynasty/gd/sysop/cli"
)

// ClockCommand is "gd clock".
func ClockCommand() cli.Command {
	return cli.Command{
		Name:    "clock",
		Summary: "Tell the game that a jump of the date is real",
		Sub: []cli.Command{{
			Name:    "accept",
			Summary: "Believe this machine's date",
			Details: "The game doubts a date that has jumped by over 7 days, and gd check says so. Make sure that the\n" +
				"date is right first: the days that were missed then pass, and a season that has run out ends.",
			Setup: cli.NoFlags(acceptClock),
		}},
	}
}

func acceptClock(a *cli.App, _ []string) error {
	g, err := a.OpenGalaxy()
	if err != nil {
		return err
	}
	doubted, err := g.AcceptClock()
	if err != nil {
		return err
	}
	if date := g.Now().Format(time.DateOnly); doubted {
		a.Printf("The game's date is now %s.\n", date)
	} else {
		a.Printf("The game's date is %s, and was not in doubt.\n", date)
	}
	a.UpdateBulletins(g)
	return nil
}
