package league

import (
	"flag"
	"fmt"
	"strconv"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func successionCommands() []cli.Command {
	return []cli.Command{{
		Name:     "deputy",
		Operands: "NODE",
		Summary:  "Name the board that may take the sealed league over if this one is lost",
		Details:  `There is one deputy at a time. With "none" for NODE, there is none.`,
		Setup:    cli.NoFlags(cli.ChangingGame(nameDeputy)),
	}, {
		Name:     "handover",
		Operands: "NODE",
		Summary:  "Make another board the sealed league's coordinator",
		Details:  "The season goes on, and this board stays in the league as a member.",
		Setup:    cli.NoFlags(cli.ChangingGame(handOver)),
	}, {
		Name:    "takeover",
		Summary: "As the deputy, become the coordinator when that board is gone for good",
		Details: "The season goes on. If the former coordinator returns, it becomes a member.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			force := flags.Bool("force", false, "take over although the coordinator has been heard in the last 3 days")
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error { return takeOver(a, g, *force) })
		},
	}}
}

func successorNode(operand string) (int, error) {
	node, err := strconv.Atoi(operand)
	if err != nil || node < 1 {
		return 0, cli.Usagef("%q is not a node number; gd league status lists them", operand)
	}
	return node, nil
}

func nameDeputy(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	if strings.EqualFold(operands[0], "none") {
		return a.PrintIfOK(g.NameDeputy(0), "The league has no deputy.")
	}
	node, err := successorNode(operands[0])
	if err == nil {
		err = g.NameDeputy(node)
	}
	if err != nil {
		return err
	}
	s, err := g.Succession()
	return a.PrintIfOK(err, "%s is the deputy. If this board is lost, its sysop runs: gd league takeover", report.Board(s.Deputy))
}

func handOver(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	node, err := successorNode(operands[0])
	if err != nil {
		return err
	}
	if _, err := g.Invitations(); err != nil { // only the coordinator is asked
		return err
	}
	if err := a.Confirm(fmt.Sprintf("Hand the league to node %d? Only its sysop can hand it back.", node)); err != nil {
		return err
	}
	if err := g.HandOver(node); err != nil {
		return err
	}
	s, err := g.Succession()
	return a.PrintIfOK(err, "%s becomes the coordinator when the mail reaches it. Keep running gd maint here.\n"+
		"Routes do not change: if this board is the hub, it stays the hub.", report.Board(s.Heir))
}

func takeOver(a *cli.App, g *galaxy.Galaxy, force bool) error {
	if _, err := a.Maintain(g, nil); err != nil { // word from the coordinator may lie in the inbox
		a.Warnf("%v", err)
	}
	before, err := g.Succession()
	if err == nil {
		err = g.MayTakeOver(force)
	}
	lost := report.Board(before.Coordinator)
	if err == nil {
		err = a.Confirm(fmt.Sprintf("Take the league over from %s? Be sure that the fault is not in this board's own mail.", lost))
	}
	if err == nil {
		err = g.TakeOver(force)
	}
	if err != nil {
		return err
	}
	a.Printf(`This board coordinates the league, and the season goes on. Next:
- If %s was the hub, every sysop must point the mailer and gd.toml at another.
  See "When the hub is lost too" in docs/coordinator.md.
- Invite again any board that had yet to join.
- Name a deputy: gd league deputy NODE
- To bring home the fleets that were sent to the lost board: gd league remove %d
`, lost, before.Coordinator.Node)
	if len(before.Behind) > 0 {
		a.Warnf("these boards run version 1.0.0, and must upgrade to follow this one: %s", strings.Join(before.Behind, ", "))
	}
	return nil
}
