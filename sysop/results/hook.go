package results

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"syscall"

	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/hook"
)

// HookCommand is "gd hook".
func HookCommand() cli.Command {
	return cli.Command{
		Name:    "hook",
		Summary: "Give bbs.on_event the events that wait, and say how it went",
		Details: "The game does this by itself. Run it to try a new hook, or one that you have mended.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			test := flags.Bool("test", false, "give it only a made-up event, of the kind \"test\"")
			skip := flags.Bool("skip", false, "first drop the event that is next")
			return func(a *cli.App, _ []string) error {
				if *test && *skip {
					return cli.Usagef("give --test or --skip, not both")
				}
				if err := a.LoadConfig(); err != nil {
					return err
				}
				if !hook.IsSet(a.Config) {
					return errors.New(`this board has no hook; write on_event = ["./post.sh"] under [bbs] in gd.toml, as docs/publishing.md shows`)
				}
				ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
				defer stop()
				a.RunsHook = true
				return runHook(ctx, a, *test, *skip)
			}
		},
	}
}

func runHook(ctx context.Context, a *cli.App, test, skip bool) error {
	g, err := a.OpenGalaxy()
	if !test {
		err = errors.Join(err, hook.DeliverAlarm(ctx, a.Config))
	}
	if err != nil {
		return err
	}
	if test {
		return a.PrintIfOK(hook.Test(ctx, a.Config, g.Now()), "The hook took the test event.")
	}
	courier := hook.Courier{Config: a.Config, Book: g.Feed(), Log: a.Log}
	if skip {
		skipped, err := courier.Skip(ctx)
		if err != nil {
			return err
		}
		a.Printf("Skipped: %s\n", skipped.Text)
	}
	given, err := courier.Deliver(ctx)
	if errors.As(err, new(hook.Failure)) {
		q, _ := g.Feed().Queue() // it has just been read
		a.Warnf("the hook failed: %v\n%s. If it can never take the next, drop that with gd hook --skip. It is: %s",
			err, text.Count(q.Waiting, "event waits", "events wait"), q.Next.Text)
		return cli.ErrReported
	}
	return a.PrintIfOK(err, "The hook took %s just now, and none is waiting.", text.Count(given, "event", "events"))
}
