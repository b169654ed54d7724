package sysop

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
	"galacticdynasty/gd/door"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
)

// raidRound is the mailer's round in which a rival sends an armada against the player.
const raidRound = 12

func demoCommand() command {
	return command{
		name:    "demo",
		summary: "Play a grown empire in a league of three boards, set up for the occasion",
		details: `The boards live in a scratch folder, and their packets are carried while you play.
Press A and send an armada against Draco Hold: it is home in about ten seconds.
No game of your own is touched.`,
		setup: func(flags *flag.FlagSet) action {
			d := &demo{rules: config.RulesDynasty}
			flags.Func("rules", "play by `RULESET`: dynasty (the default) or classic", oneOf(&d.rules, config.RulesDynasty, config.RulesClassic))
			flags.BoolVar(&d.play.plain, "plain", false, "show lines and prompts, with no escape codes")
			flags.BoolVar(&d.keep, "keep", false, "keep the boards' folders afterwards, to look at")
			flags.DurationVar(&d.hop, "hop", 4*time.Second, "carry packets every `DURATION`, such as 2s")
			return d.run
		},
	}
}

type demo struct {
	play  play
	rules string
	keep  bool
	hop   time.Duration
}

func (d *demo) run(a *app, _ []string) error {
	if d.hop <= 0 {
		return usagef("--hop must be a time such as 2s")
	}
	dir, err := os.MkdirTemp("", "gd-demo-")
	if err != nil {
		return err
	}
	defer func() {
		if d.keep {
			a.printf("The three boards are in %s\n", dir)
			return
		}
		if a.logFile != nil { // a line still in its buffer would make the folder again
			a.logFile.Close()
			a.logFile = nil
		}
		os.RemoveAll(dir)
	}()
	if isTerminal(a.stderr) {
		fmt.Fprintln(a.stderr, "Setting up three boards...")
	}
	player := galaxy.Caller{Alias: systemUser()}
	league := &demoLeague{dir: dir, rules: d.rules}
	defer league.close()
	if err := league.setUp(a, player); err != nil {
		return fmt.Errorf("setting up the demo in %s: %w", dir, err)
	}

	// The door needs a connection of its own: it is told only of other connections' changes.
	home, err := galaxy.Open(a.config, a.galaxyOptions())
	if err != nil {
		return err
	}
	defer home.Close()

	ctx, stop := context.WithCancel(context.Background())
	var mailer sync.WaitGroup
	mailer.Go(func() { league.runMailer(ctx, a, d.hop) })
	defer mailer.Wait()
	defer stop()
	return d.play.atTerminal(a, a.visitTo(home, door.Options{Caller: player}))
}

// runMailer stands in for three mailers and three cron jobs.
func (l *demoLeague) runMailer(ctx context.Context, a *app, hop time.Duration) {
	ticker := time.NewTicker(hop)
	defer ticker.Stop()
	for round := 1; ; round++ {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		_, err := l.exchange()
		if round == raidRound {
			err = cmp.Or(err, l.raid())
		}
		if err != nil {
			a.log.Error("the demo's mailer", "error", err)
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
				if name := packet.Name(); !packet.IsDir() && name[0] != '.' {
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
	return l.against(demoRaider, func(own *game.Empire, player game.Ref) game.Action {
		return game.Attack{Target: player, Kind: game.Invade, Forces: game.Forces{Troops: own.Troops / 3, Fighters: own.Fighters / 3}}
	})
}
