package serve

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/door/serve/web"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// Demo serves one player's empire to a browser on loopback, with no signing in, until it is interrupted.
func Demo(a *cli.App, g *galaxy.Galaxy, player galaxy.Caller, plain bool, closeNight func() error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	server, err := serve.New(g, a.Log, a.Build.Version)
	if err != nil {
		return err
	}
	server.CloseNight = closeNight
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fmt.Errorf("cannot listen for a browser: %w; leave out --web to play here", err)
	}
	address := web.URL(listener)
	if plain {
		address += "#plain"
	}
	a.Printf("Open %s\nReady for callers. Ctrl-C ends the demo.\n", address)
	site := webOptions(a, g, server)
	site.Player = player
	return server.Run(ctx, web.Way(listener, site))
}
