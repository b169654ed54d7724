package sysop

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
	"galacticdynasty/gd/sysop/console"
)

func consoleCommand() command {
	return command{
		name:    "sysop",
		summary: "Open the console: the league, callers, editor and log on one screen",
		setup: noFlags(func(a *app, operands []string) error {
			if !isTerminal(a.stdin) || !isTerminal(a.stdout) {
				return errors.New("the console needs a terminal; all that it does is also a command: see gd --help")
			}
			return inGame(runConsole)(a, operands)
		}),
	}
}

func runConsole(a *app, g *galaxy.Galaxy, _ []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	terminal, err := ansi.OpenLocal()
	if err != nil {
		return fmt.Errorf("cannot use this terminal: %w; check TERM", err)
	}
	defer terminal.Close()
	a.quiet = true // a diagnostic would spoil the screen
	defer func() { a.quiet = false }()
	screen := console.New(console.Board{
		Game: g, Log: a.log, LogTail: a.logFile.Tail,
		Maintain: func() (galaxy.Summary, error) { return a.maintain(g, nil) },
		Changed:  func() { a.updateBulletins(g) },
	})
	err = ansi.Run(ctx, terminal, ansi.NewStack(screen), 2*time.Second)
	if errors.Is(err, ansi.ErrHangUp) || ctx.Err() != nil {
		return nil
	}
	return err
}
