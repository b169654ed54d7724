// Package upkeep holds the commands that keep a board running: maintenance, backups, resets and the log.
//
// It is the program's own package and may change.
package upkeep

import (
	"flag"

	"galacticdynasty/gd/sysop/cli"
)

// MaintCommand is "gd maint".
func MaintCommand() cli.Command {
	return cli.Command{
		Name:    "maint",
		Aliases: []string{"maintenance"},
		Summary: "Do the day's work, read and send packets, and write the bulletins",
		Details: "Run it every few minutes, or whenever mail arrives. Callers can play meanwhile.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return func(a *cli.App, _ []string) error {
				g, err := a.OpenGalaxy()
				if err != nil {
					a.AwaitHook(nil, err)
					return err
				}
				return a.RunMaintenance(g, *asJSON)
			}
		},
	}
}
