package league

import (
	"flag"
	"strings"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func rulingCommands() []cli.Command {
	return []cli.Command{{
		Name: "disqualify", Operands: "NODE [EMPIRE]", Summary: "Take an empire, or a whole board, out of the running for titles",
		Details: "Only the coordinator of a sealed league can. It plays on, but takes no place in that season's\n" +
			"tables and wins nothing. For the season that has just ended, every board's results change.",
		Setup: ruling((*galaxy.Galaxy).Disqualify),
	}, {
		Name: "pardon", Operands: "NODE [EMPIRE]", Summary: "Undo a disqualification",
		Details: "Pardoning a board leaves its empires' own disqualifications as they are.",
		Setup:   ruling((*galaxy.Galaxy).Pardon),
	}}
}

func ruling(give func(*galaxy.Galaxy, galaxy.Case) (galaxy.Ruled, error)) func(*flag.FlagSet) cli.Action {
	return func(flags *flag.FlagSet) cli.Action {
		season := flags.Int64("season", 0, "rule on season `NUMBER`, which has just ended, and not on the running one")
		return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			node, err := edit.WholeNumber("the node", operands[0], 1, config.MaxNode)
			if err != nil {
				return cli.Usagef("%v, from gd league table", err)
			}
			if len(operands) > 1 && strings.TrimSpace(operands[1]) == "" {
				return cli.Usagef("the empire's name is empty; leave it out to mean the whole board")
			}
			ruled, err := give(g, galaxy.Case{Node: int(node), Empire: append(operands, "")[1], Season: *season})
			if err != nil {
				return err
			}
			printParagraphs(a, report.Ruled(ruled))
			return nil
		})
	}
}

func printParagraphs(a *cli.App, paragraphs []string) {
	for _, paragraph := range paragraphs {
		a.Printf("%s\n", cli.Wrap(paragraph))
	}
}
