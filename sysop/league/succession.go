package league

import (
	"flag"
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

func nodeNumber(operand string) (int, error) {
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
	node, err := nodeNumber(operands[0])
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
	node, err := nodeNumber(operands[0])
	if err != nil {
		return err
	}
	if _, err := g.Invitations(); err != nil { // only the coordinator is asked
		return err
	}
	if err := a.Confirm(report.HandOverQuestion(node)); err != nil {
		return err
	}
	if err := g.HandOver(node); err != nil {
		return err
	}
	s, err := g.Succession()
	return a.PrintIfOK(err, "%s", report.HandedOver(s.Heir))
}

func takeOver(a *cli.App, g *galaxy.Galaxy, force bool) error {
	if _, err := a.Maintain(g, nil); err != nil { // word from the coordinator may lie in the inbox
		a.Warnf("%v", err)
	}
	before, err := g.Succession()
	if err == nil {
		err = g.MayTakeOver(force)
	}
	if err == nil {
		err = a.Confirm(report.TakeOverQuestion(before))
	}
	if err == nil {
		err = g.TakeOver(force)
	}
	if err != nil {
		return err
	}
	a.Printf("%s\n", report.TakenOver(before))
	if len(before.Behind) > 0 {
		a.Warnf("these boards run version 1.0.0, and must upgrade to follow this one: %s", strings.Join(before.Behind, ", "))
	}
	return nil
}
