package league

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"net"
	"strconv"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

const maxInvitationDays = 365

func createCommand() cli.Command {
	return cli.Command{
		Name:     "create",
		Operands: "[NAME]",
		Summary:  "Found a sealed league, with this board as its coordinator",
		Details: "The game in progress becomes the league's first season. On node 1 of a classic league\n" +
			"it moves that league instead: the game is reset, and each board gets an invitation.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			number := flags.Uint64("number", 0, "the league's `NUMBER`; the default is gd.toml's, or a random one")
			hub := hubFlag(flags)
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				if *number > math.MaxUint32 {
					return cli.Usagef("--number is at most %d", uint32(math.MaxUint32))
				}
				founding := galaxy.Founding{Number: uint32(*number), Hub: *hub}
				if len(operands) > 0 {
					founding.Name = operands[0]
				}
				return createLeague(a, g, founding)
			})
		},
	}
}

func hubFlag(flags *flag.FlagSet) *string {
	hub := new(string)
	flags.Func("hub", "tell new boards to dial the live link at `HOST:PORT`", func(address string) error {
		const longestAddress = 260
		host, port, err := net.SplitHostPort(address)
		n, _ := strconv.ParseUint(port, 10, 16)
		if err != nil || host == "" || n == 0 || len(address) > longestAddress {
			return errors.New("write it like bbs.example.org:4021")
		}
		*hub = address
		return nil
	})
	return hub
}

func createLeague(a *cli.App, g *galaxy.Galaxy, founding galaxy.Founding) error {
	before, err := g.Settings()
	if err != nil {
		return err
	}
	moving := before.Seat.Coordinates() && before.Seat.Format != config.FormatSealed
	if moving {
		question := fmt.Sprintf("Move league %d to the sealed format? Every empire ends, after a backup.", before.Seat.Number)
		if err := a.Confirm(question); err != nil {
			return err
		}
	}
	invitations, err := g.CreateLeague(founding)
	if err != nil {
		return err
	}
	m, err := g.Membership()
	if err != nil {
		return err
	}
	a.Printf("Founded %s: league %d, with this board as node 1.\nIts key is %v. Keep a copy of %s, which backups leave out.\n",
		m.Name, m.Number, m.Key, g.KeyDir())
	for _, inv := range invitations {
		a.Printf("\nFor the sysop of %s, node %d:\ngd league join %s\n", inv.Name, inv.Node, inv.Line)
	}
	if len(invitations) == 0 {
		a.Printf("Next: gd league invite NAME\n")
	}
	a.Printf("\nThe season is already running here, so this board's empires get more turns than those of\n" +
		"a board that joins on a later day. For an even start, run gd reset once all have joined.\n")
	warnIfNoRoute(a, m)
	return nil
}

func warnIfNoRoute(a *cli.App, m galaxy.Membership) {
	if advice := report.RouteAdvice(a.Config.League, m, 0); advice != "" {
		a.Warnf("%s", advice)
	}
}

func inviteCommand() cli.Command {
	return cli.Command{
		Name:     "invite",
		Operands: "NAME",
		Summary:  "Print the line with which one board joins the sealed league",
		Details:  "Hand it over privately: whoever uses it first is admitted as that board.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			days := flags.Int("days", int(galaxy.InvitationLife/(24*time.Hour)), "good for `N` days")
			node := flags.Int("node", 0, "give the board node number `N`")
			replace := flags.Bool("replace", false, "the board is a member that needs a new key")
			hub := hubFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				if *days < 1 || *days > maxInvitationDays {
					return cli.Usagef("--days is from 1 to %d", maxInvitationDays)
				}
				inv, err := g.Invite(galaxy.Invite{Name: operands[0], Node: *node,
					Life: time.Duration(*days) * 24 * time.Hour, Hub: *hub, Replace: *replace})
				if err != nil {
					return err
				}
				// The line stands alone on standard output, for a script to take.
				a.Printf("%s\n", inv.Line)
				a.Warnf("that line makes %s node %d, until %s; its sysop runs: gd league join LINE",
					inv.Name, inv.Node, inv.Expires.Format(time.DateOnly))
				m, err := g.Membership()
				for _, advice := range report.InvitationAdvice(a.Config.League, m, inv) {
					a.Warnf("%s", advice)
				}
				return err
			})
		},
	}
}

func admitCommand() cli.Command {
	return cli.Command{
		Name:     "admit",
		Operands: "[NAME]",
		Summary:  "Deal with requests to join, and list the invitations",
		Details: "Maintenance admits a board with a good invitation by itself; this runs it first.\n" +
			"With NAME, a request that was refused, say for coming late, is granted after all.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			var refusal *string
			flags.Func("refuse", "withdraw NAME's invitation, and answer its request with `REASON`", func(reason string) error {
				refusal = &reason
				return nil
			})
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				if refusal != nil && len(operands) == 0 {
					return cli.Usagef("name the board to refuse")
				}
				if err := admit(a, g, operands, refusal); err != nil {
					return err
				}
				return listInvitations(a, g)
			})
		},
	}
}

func admit(a *cli.App, g *galaxy.Galaxy, names []string, refusal *string) error {
	if _, err := g.Invitations(); err != nil {
		return err
	}
	if refusal != nil {
		if err := g.Refuse(names[0], *refusal); err != nil {
			return err
		}
	}
	if _, err := a.Maintain(g, nil); err != nil {
		a.Warnf("%v", err)
	}
	if refusal != nil || len(names) == 0 {
		return nil
	}
	return g.Admit(names[0])
}

func listInvitations(a *cli.App, g *galaxy.Galaxy) error {
	invited, err := g.Invitations()
	if err == nil {
		a.PrintList(report.Invitations(invited))
	}
	return err
}

func rekeyCommand() cli.Command {
	return cli.Command{
		Name:    "rekey",
		Summary: "Replace the coordinator's key, if it is lost or stolen",
		Details: "It prints a line for every other sysop to give to gd league join. Another board's key\n" +
			"is replaced with gd league invite --replace.",
		Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
			if _, err := g.Invitations(); err != nil {
				return err
			}
			if err := a.Confirm("Replace the key? No board hears this one until its sysop has typed a new line."); err != nil {
				return err
			}
			line, err := g.Rekey()
			if err != nil {
				return err
			}
			m, err := g.Membership()
			a.Printf("%s\n", line)
			a.Warnf("the new key is %v; every other sysop runs: gd league join LINE", m.Key)
			return err
		})),
	}
}
