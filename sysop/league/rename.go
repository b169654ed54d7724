package league

import (
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

func renameCommand() cli.Command {
	return cli.Command{
		Name:     "rename",
		Operands: "NODE NAME...",
		Summary:  "Change a board's name in a sealed league's tables",
		Details:  "Only the coordinator can. Past seasons keep the name that the board had then.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			node, err := nodeNumber(operands[0])
			if err != nil {
				return err
			}
			return a.PrintIfOK(g.RenameBoard(node, strings.Join(operands[1:], " ")), "Renamed node %d. Every board will be told.", node)
		})),
	}
}
