package league

import (
	"flag"
	"slices"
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
		Summary: "Rank the boards by crowns, or by their players' mean score",
		Details: "In a season with the Frontier, crowns decide. The rating is the players' mean score.\n" +
			"Computer empires do not count, nor do protected newcomers on a board with three other\n" +
			"players. A board with fewer than three players is rated as if it had three.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				boards, err := g.Boards()
				if err != nil {
					return err
				}
				table := make([]bulletin.RankedBoard, len(boards))
				slices.SortFunc(boards, galaxy.ByRank)
				for i, b := range boards {
					table[i] = bulletin.RankedBoard{Rank: b.Rank, BBS: b.Name, Node: b.Node, Players: b.Players,
						Rating: b.Rating, Crowns: b.Crowns, Disqualified: b.Disqualified}
				}
				if *asJSON {
					return a.PrintJSON(table)
				}
				list := report.List{Heading: []string{"Rank", "Board", "Node", "Players", "Rating"},
					Empty: "This board plays alone."}
				if table[0].Crowns != nil {
					list.Heading = append(list.Heading, "Crowns")
				}
				for _, e := range table {
					row := []string{text.Place(e.Rank), e.BBS, strconv.Itoa(e.Node), strconv.Itoa(e.Players), text.Commas(e.Rating)}
					if e.Crowns != nil {
						row = append(row, text.Commas(*e.Crowns))
					}
					if e.Disqualified {
						row[1] += " (disqualified)"
					}
					list.Add(row...)
				}
				a.PrintList(list)
				return nil
			})
		},
	}
}
