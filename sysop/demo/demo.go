// Package demo is "gd demo": three real boards in a scratch folder, and a mailer between them.
//
// It is the program's own package and may change.
package demo

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/play"
)

// raidRound is the mailer's round in which a rival sends an armada against the player.
const raidRound = 12

// A Way runs a player's visit.
type Way func(a *cli.App, g *galaxy.Galaxy, player galaxy.Caller, plain bool, closeNight func() error) error

// Command is "gd demo".
func Command(inBrowser Way) cli.Command {
	return cli.Command{
		Name:    "demo",
		Summary: "Play a grown empire in a league of three boards, set up for the occasion",
		Details: `The boards live in a scratch folder, and their packets are carried while you play.
You arrive in a siege: on the map, S sends forces and Z closes the night.
At the dashboard, press A and send an armada against Draco Hold: it is home in
about ten seconds. No game of your own is touched.`,
		Setup: func(flags *flag.FlagSet) cli.Action {
			d := &demo{inBrowser: inBrowser, rules: config.RulesDynasty}
			flags.Func("rules", "play by `RULESET`: dynasty (the default) or classic",
				cli.OneOf(&d.rules, config.RulesDynasty, config.RulesClassic))
			flags.BoolVar(&d.plain, "plain", false, "show lines and prompts, with no escape codes")
			flags.BoolVar(&d.web, "web", false, "play in a browser on this machine, until Ctrl-C")
			flags.BoolVar(&d.keep, "keep", false, "keep the boards' folders afterwards, to look at")
			flags.DurationVar(&d.hop, "hop", 4*time.Second, "carry packets every `DURATION`, such as 2s")
			return d.run
		},
	}
}

type demo struct {
	inBrowser Way

	plain bool
	web   bool
	rules string
	keep  bool
	hop   time.Duration
}

func (d *demo) run(a *cli.App, _ []string) error {
	if d.hop <= 0 {
		return cli.Usagef("--hop must be a time such as 2s")
	}
	dir, err := os.MkdirTemp("", "gd-demo-")
	if err != nil {
		return err
	}
	defer func() {
		if d.keep {
			a.Printf("The three boards are in %s\n", dir)
			return
		}
		if a.LogFile != nil { // a line still in its buffer would make the folder again
			a.LogFile.Flush()
			a.LogFile = nil
		}
		os.RemoveAll(dir)
	}()
	if cli.IsTerminal(a.Stderr) {
		fmt.Fprintln(a.Stderr, "Setting up three boards...")
	}
	player := galaxy.Caller{Alias: play.SystemUser()}
	league := &demoLeague{dir: dir, rules: d.rules}
	defer league.close()
	if err := league.setUp(a, player); err != nil {
		return fmt.Errorf("setting up the demo in %s: %w", dir, err)
	}

	// The door needs a connection of its own: it is told only of other connections' changes.
	options := a.GalaxyOptions()
	options.Now, options.TrustClock = league.clock(a), true
	home, err := galaxy.Open(a.Config, options)
	if err != nil {
		return err
	}
	defer home.Close()

	ctx, stop := context.WithCancel(context.Background())
	var mailer sync.WaitGroup
	mailer.Go(func() { league.runMailer(ctx, a, d.hop) })
	defer mailer.Wait()
	defer stop()
	if d.web {
		return d.inBrowser(a, home, player, d.plain, league.closeCallersNight)
	}
	return play.AtTerminal(a, home, player, d.plain, league.closeCallersNight)
}

// runMailer stands in for three mailers and three cron jobs.
func (l *demoLeague) runMailer(ctx context.Context, a *cli.App, hop time.Duration) {
	ticker := time.NewTicker(hop)
	defer ticker.Stop()
	for round := 1; ; round++ {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		l.mailing.Lock()
		err := l.expose(demoVictim)
		_, mailErr := l.exchange()
		if err = cmp.Or(err, mailErr); round == raidRound {
			err = cmp.Or(err, l.expose(demoPlayer), l.raid())
		}
		l.mailing.Unlock()
		if err != nil {
			a.Log.Error("the demo's mailer", "error", err)
		}
	}
}

// exchange carries every waiting packet one hop, and runs each board's maintenance.
func (l *demoLeague) exchange() (carried int, err error) {
	for _, from := range l.boards {
		for _, link := range from.Config().League.Links {
			if link.Outbox == "" {
				continue
			}
			packets, listErr := os.ReadDir(link.Outbox)
			err = errors.Join(err, listErr)
			for _, packet := range packets {
				name := packet.Name()
				if !packet.IsDir() && name[0] != '.' {
					inbox := l.boards[link.Node-1].Config().League.Inbox
					err = errors.Join(err, os.Rename(filepath.Join(link.Outbox, name), filepath.Join(inbox, name)))
					carried++
				}
			}
		}
	}
	for _, g := range l.boards {
		_, maintErr := g.Maintain(nil)
		err = errors.Join(err, maintErr)
	}
	return carried, err
}

// raid lets the player see a battle from the defender's side too.
func (l *demoLeague) raid() error {
	return l.actOnPlayer(demoRaider, func(own *game.Empire, player game.Ref) game.Action {
		return game.Attack{Target: player, Kind: game.Invade,
			Forces: game.Forces{Troops: own.Troops / 3, Fighters: own.Fighters / 3}}
	})
}
