package players

import (
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
)

// AnnounceCommand is "gd announce".
func AnnounceCommand() cli.Command {
	return cli.Command{
		Name:     "announce",
		Operands: "TEXT...",
		Summary:  "Tell every caller of this board, and put it in the news",
		Details:  "Callers who are in the door see it at once, and the others at their next call.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, words []string) error {
			return a.PrintIfOK(g.Announce(strings.Join(words, " ")), "Every caller will be told, and it is in the news.")
		})),
	}
}
