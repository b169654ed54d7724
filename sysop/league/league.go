// Package league holds "gd league" with everything that may follow it, and "gd link".
//
// It is the program's own package and may change.
package league

import (
	"slices"

	"galacticdynasty/gd/sysop/cli"
)

// Command is "gd league".
func Command() cli.Command {
	return cli.Command{
		Name:    "league",
		Summary: "Watch the league, join one, or give the coordinator's orders",
		Sub: slices.Concat(
			[]cli.Command{statusCommand(), tableCommand(), fleetsCommand(), asideCommand(), retryCommand(), discardCommand()},
			[]cli.Command{auditCommand(), scriptsCommand()},
			orderCommands(),
			calendarCommands(),
			rulingCommands(),
			successionCommands(),
			[]cli.Command{announceCommand(), renameCommand()},
			[]cli.Command{createCommand(), inviteCommand(), joinCommand(), admitCommand(), rekeyCommand(), leaveCommand()},
		),
	}
}
