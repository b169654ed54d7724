package league

import (
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func announceCommand() cli.Command {
	return cli.Command{
		Name:     "announce",
		Operands: "TEXT...",
		Summary:  "Tell every caller of every board, and put it in the news",
		Details:  "Only the coordinator of a sealed league can. Each board's callers see it once its mail has come.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, words []string) error {
			newsOnly, err := g.AnnounceToLeague(strings.Join(words, " "))
			if err != nil {
				return err
			}
			printParagraphs(a, report.Announced(newsOnly))
			a.WarnOfUnsentPackets(g)
			return nil
		})),
	}
}
