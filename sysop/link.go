package sysop

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
)

func linkCommand() command {
	return command{
		name:    "link",
		summary: "Carry a sealed league's packets live, until stopped",
		details: `The board with "listen" under [league] in gd.toml is the hub; the others dial it over UDP.
It also does maintenance, so the board needs no cron job, mailer or folders.
Stop it with Ctrl-C or SIGTERM: packets then go by filebox, or wait.`,
		setup: noFlags(func(a *app, _ []string) error {
			ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends it at once
			// A league's traffic is far too light for the size of the buffer to matter.
			if err := os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true"); err != nil {
				return err
			}
			g, err := a.openGalaxy()
			if err != nil {
				return err
			}
			return g.RunLink(ctx, galaxy.LinkHooks{
				Changed: func(status galaxy.LinkStatus, live int) {
					a.printf("%s\n", describeLink(status, live))
				},
				Maintain: func() error {
					_, err := a.maintain(g, nil)
					return err
				},
			})
		}),
	}
}

// describeLink is the state of a link that runs, in a line.
func describeLink(status galaxy.LinkStatus, live int) string {
	boards := text.Count(int64(live), "other board is", "other boards are") + " live"
	switch {
	case status.Hub:
		return fmt.Sprintf("Listening as the hub on %s: %s.", status.Address, boards)
	case live > 0:
		return fmt.Sprintf("Connected to the hub at %s: %s.", status.Address, boards)
	case status.Trouble != "":
		return fmt.Sprintf("Still calling the hub at %s: %s.", status.Address, status.Trouble)
	}
	return fmt.Sprintf("Calling the hub at %s.", status.Address)
}
