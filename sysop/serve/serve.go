// Package serve holds "gd serve", and the commands for its accounts and guests.
//
// It is the program's own package and may change.
package serve

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/door/serve/web"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

const (
	// stopLimit is how long stopping may take, even while another process has the database.
	stopLimit      = 1500 * time.Millisecond
	bulletinsEvery = time.Minute
	maintainEvery  = 5 * time.Minute
)

// Command is "gd serve".
func Command() cli.Command {
	return cli.Command{
		Name:    "serve",
		Summary: "Take callers by browser, SSH and RLogin, until stopped",
		Details: `It listens at the addresses under [serve] in gd.toml, and does maintenance every five minutes.
With no address there, it takes only this machine's browser, and prints what to open.
Stop it with Ctrl-C or SIGTERM: callers are told, and nothing is lost.`,
		Setup: cli.NoFlags(run),
	}
}

func run(a *cli.App, _ []string) error {
	// The signals stay caught to the end, which stopLimit bounds.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	if err := a.LoadConfig(); err != nil {
		return err
	}
	if settings := &a.Config.Serve; len(settings.Ways()) == 0 {
		settings.Web = loopbackAddress()
	}
	context.AfterFunc(ctx, func() {
		time.Sleep(stopLimit)
		// Every action so far is committed, and one that still waits has not happened.
		a.Log.Warn("the server stopped while the game was busy")
		a.LogFile.Flush()
		os.Exit(0)
	})
	g, err := a.OpenGalaxy()
	if err != nil {
		return err
	}
	server, err := serve.New(g, a.Log, a.Build.Version)
	if err != nil {
		return err
	}
	ways, err := openWays(a, g, server)
	if err != nil {
		return err
	}
	a.Printf("Ready for callers.\n")
	err = server.Run(ctx, append(ways, func(ctx context.Context) { keepUp(ctx, a, g) })...)
	a.Log.Info("the server stopped")
	if err == nil {
		a.UpdateBulletins(g)
	}
	return err
}

// loopbackAddress has port 8080 if that is free, and otherwise any.
func loopbackAddress() string {
	const usual = "127.0.0.1:8080"
	listener, err := net.Listen("tcp", usual)
	if err != nil {
		return "127.0.0.1:0"
	}
	listener.Close()
	return usual
}

func openWays(a *cli.App, g *galaxy.Galaxy, server *serve.Server) (ways []serve.Way, err error) {
	if address := a.Config.Serve.Web; address != "" {
		listener, err := listen(a, "Browser", "serve.web", address)
		if err != nil {
			return nil, err
		}
		a.Printf("  Open %s\n", web.URL(listener))
		if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() && !a.Config.Serve.Proxy.IsValid() {
			a.Printf("  Passwords reach this port unencrypted. docs/serve.md shows how to add HTTPS.\n")
		}
		ways = append(ways, web.Way(listener, webOptions(a, g, server)))
	}
	if address := a.Config.Serve.SSH; address != "" {
		listener, err := listen(a, "SSH", "serve.ssh", address)
		if err != nil {
			return nil, err
		}
		keys, err := serve.HostKeys(a.Config.BBS.DataDir)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			a.Printf("  Host key %s %s\n", key.PublicKey().Type(), ssh.FingerprintSHA256(key.PublicKey()))
		}
		ways = append(ways, server.SSH(listener, keys))
	}
	if address := a.Config.Serve.RLogin; address != "" {
		listener, err := listen(a, "RLogin", "serve.rlogin", address)
		if err != nil {
			return nil, err
		}
		a.Printf("  %s\n", notEncrypted)
		ways = append(ways, server.RLogin(listener))
	}
	return ways, nil
}

func webOptions(a *cli.App, g *galaxy.Galaxy, server *serve.Server) web.Options {
	return web.Options{Server: server, Galaxy: g, Log: a.Log, Standings: func() ([]byte, error) { return bulletin.WebPage(g) }}
}

func listen(a *cli.App, way, key, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot take %s calls: %w; stop whatever has that port, or set %s "+
			"to an address of this machine and a free port above 1023", way, err, key)
	}
	a.Log.Info("listening", "way", way, "address", listener.Addr().String())
	a.Printf("%s on %s\n", way, listener.Addr())
	return listener, nil
}

// keepUp does what a launched door does after each call, and a cron job between them.
func keepUp(ctx context.Context, a *cli.App, g *galaxy.Galaxy) {
	bulletins, maintenance := time.Tick(bulletinsEvery), time.Tick(maintainEvery)
	for {
		select {
		case <-bulletins:
			a.UpdateBulletins(g)
		case <-maintenance:
			a.MaintainQuietly(g)
		case <-ctx.Done():
			return
		}
	}
}
