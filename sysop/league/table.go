package league

import (
	"flag"
	"strconv"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func tableCommand() cli.Command {
	return cli.Command{
		Name:    "table",
		Summary: "Rank the boards by their players' mean score",
		Details: "Computer empires do not count, nor do protected newcomers on a board with three other\n" +
			"players. A board with fewer than three players is rated as if it had three.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				boards, err := g.Boards()
				if err != nil {
					return err
				}
				table := make([]bulletin.RankedBoard, len(boards))
				for _, b := range boards {
					table[b.Rank-1] = bulletin.RankedBoard{Rank: b.Rank, BBS: b.Name, Node: b.Node, Players: b.Players,
						Rating: b.Rating}
				}
				if *asJSON {
					return a.PrintJSON(table)
				}
				list := report.List{Heading: []string{"Rank", "Board", "Node", "Players", "Rating"},
					Empty: "This board plays alone."}
				for _, e := range table {
					list.Add(strconv.Itoa(e.Rank), e.BBS, strconv.Itoa(e.Node), strconv.Itoa(e.Players), text.Commas(e.Rating))
				}
				a.PrintList(list)
				return nil
			})
		},
	}
}
