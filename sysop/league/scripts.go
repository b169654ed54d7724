package league

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func scriptsCommand() cli.Command {
	return cli.Command{
		Name: "scripts", Operands: "forbid|allow", Summary: "Forbid events.lua on every board of a sealed league, or allow it",
		Details: "Only the coordinator can. A board whose script is forbidden has the built-in events.\n" +
			"The ruling lasts into later seasons.",
		Setup: cli.NoFlags(func(a *cli.App, operands []string) error {
			if operands[0] != "forbid" && operands[0] != "allow" {
				return cli.Usagef("%q is no ruling; write forbid or allow", operands[0])
			}
			return cli.ChangingGame(ruleOnScripts)(a, operands)
		}),
	}
}

func ruleOnScripts(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	forbid := operands[0] == "forbid"
	disobeying, err := g.ForbidScripts(forbid)
	if err != nil {
		return err
	}
	a.Printf("%s\n", cli.Wrap(report.Scripts(forbid, disobeying)))
	a.WarnOfUnsentPackets(g)
	return nil
}
