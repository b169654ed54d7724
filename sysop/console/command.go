package console

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// Command is "gd sysop".
func Command() cli.Command {
	return cli.Command{
		Name:    "sysop",
		Summary: "Open the console: the league, callers, editor and log on one screen",
		Setup: cli.NoFlags(func(a *cli.App, operands []string) error {
			if !cli.IsTerminal(a.Stdin) || !cli.IsTerminal(a.Stdout) {
				return errors.New("the console needs a terminal; all that it does is also a command: see gd --help")
			}
			return cli.InGame(runConsole)(a, operands)
		}),
	}
}

func runConsole(a *cli.App, g *galaxy.Galaxy, _ []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var printLater []string
	defer func() {
		for _, line := range printLater {
			a.Printf("%s\n", line)
		}
	}()
	terminal, err := ansi.OpenLocal()
	if err != nil {
		return fmt.Errorf("cannot use this terminal: %w; check TERM", err)
	}
	defer terminal.Close()
	a.Quiet = true // a diagnostic would spoil the screen
	defer func() { a.Quiet = false }()
	screen := New(Options{
		Game: g, Log: a.Log, LogTail: a.LogFile.Tail,
		Maintain:   func() (galaxy.Summary, error) { return a.Maintain(g, nil) },
		Changed:    func() { a.UpdateBulletins(g) },
		Restore:    func(file string) (string, error) { return galaxy.Restore(a.Config, file, a.GalaxyOptions()) },
		PrintLater: func(line string) { printLater = append(printLater, line) },
	})
	err = ansi.Run(ctx, terminal, ansi.NewStack(screen), 2*time.Second)
	if errors.Is(err, ansi.ErrHangUp) || ctx.Err() != nil {
		return nil
	}
	return err
}
