// Package serve holds "gd serve", and the commands for its accounts and guests.
//
// It is the program's own package and may change.
package serve

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"

	"galacticdynasty/gd/door/serve"
	"galacticdynasty/gd/galaxy"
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
		Summary: "Take callers by SSH and RLogin, until stopped",
		Details: `It listens at the addresses under [serve] in gd.toml, and does maintenance every five minutes.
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
	if settings := a.Config.Serve; settings.SSH == "" && settings.RLogin == "" {
		return errors.New(`there is nothing to serve; in gd.toml, under [serve], write ssh = "0.0.0.0:2222" for callers, ` +
			`or rlogin = "0.0.0.0:5513" for other BBSes`)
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
	ways, err := openWays(a, server)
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

func openWays(a *cli.App, server *serve.Server) (ways []serve.Way, err error) {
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
