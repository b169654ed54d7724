package league

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
)

// LinkCommand is "gd link".
func LinkCommand() cli.Command {
	return cli.Command{
		Name:    "link",
		Summary: "Carry a sealed league's packets live, until stopped",
		Details: `The board with "listen" under [league] in gd.toml is the hub; the others dial it over UDP.
It also does maintenance, so the board needs no cron job, mailer or folders.
Stop it with Ctrl-C or SIGTERM: packets then go by filebox, or wait.`,
		Setup: cli.NoFlags(func(a *cli.App, _ []string) error {
			ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second signal ends it at once
			// A league's traffic is far too light for the size of the buffer to matter.
			if err := os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true"); err != nil {
				return err
			}
			g, err := a.OpenGalaxy()
			if err != nil {
				return err
			}
			return g.RunLink(ctx, galaxy.LinkHooks{
				Changed: func(status galaxy.LinkStatus, live int) {
					a.Printf("%s\n", describeLink(status, live))
				},
				Maintain: func() error {
					_, err := a.Maintain(g, nil)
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
