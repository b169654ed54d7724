package upkeep

import (
	"fmt"
	"time"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
)

// RepairCommand is "gd repair".
func RepairCommand() cli.Command {
	return cli.Command{
		Name:    "repair",
		Summary: "Mend damaged indexes and records, and leave the rest of the game as it is",
		Details: "A damaged empire is taken from the newest backup that has it, or removed if none has.\n" +
			"A backup is taken before any record is changed.",
		Setup: cli.NoFlags(func(a *cli.App, _ []string) error {
			if err := a.LoadConfig(); err != nil {
				return err
			}
			if !galaxy.Exists(a.Config) && !galaxy.Missing(a.Config) {
				return fmt.Errorf("there is no game in %s to repair; check bbs.data_dir", a.Config.BBS.DataDir)
			}
			g, err := a.OpenGalaxy()
			if err != nil {
				return err
			}
			done, err := g.Repair()
			if err != nil {
				return err
			}
			printRepairs(a, done)
			a.UpdateBulletins(g)
			return nil
		}),
	}
}

func printRepairs(a *cli.App, done galaxy.Repairs) {
	if done.Indexes {
		a.Printf("Rebuilt the indexes.\n")
	}
	for _, e := range done.Empires {
		if e.From.IsZero() {
			a.Printf("Removed %s, which no backup has. Its ruler can found a new empire.\n", e.Name)
		} else {
			a.Printf("%s is back as it was at %s.\n", e.Name, e.From.In(a.Config.BBS.TimeZone).Format(time.DateTime))
		}
	}
	if done.Records > 0 {
		a.Printf("Cleared %s.\n", text.Count(done.Records, "unreadable record", "unreadable records"))
	}
	if done.Backup != "" {
		a.Printf("The game as it was is kept as %s.\n", done.Backup)
	} else if !done.Indexes {
		a.Printf("Nothing is damaged.\n")
	}
}
