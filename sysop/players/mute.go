package players

import (
	"flag"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func nodeFlag(flags *flag.FlagSet) *int {
	return flags.Int("node", 0, "look for the empire only on the board with this `NUMBER`")
}

// nodeGiven tells --node 0, which is this board, from no such option.
func nodeGiven(flags *flag.FlagSet, node *int) int {
	given := galaxy.AnyBoard
	flags.Visit(func(f *flag.Flag) {
		if f.Name == "node" {
			given = *node
		}
	})
	return given
}

// reportFlag names a writer by a report, so that no name of theirs need be typed at a shell.
func reportFlag(flags *flag.FlagSet) *int64 {
	return flags.Int64("report", 0, "take the writer of the report with this `NUMBER`")
}

// MuteCommand is "gd mute".
func MuteCommand() cli.Command {
	return cli.Command{
		Name:     "mute",
		Operands: "[EMPIRE]",
		Summary:  "Keep an empire's words from this board's callers, or list the muted",
		Details:  "The empire may be on any board of the league. Its fleets, trades and treaties still work.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			node, ofReport := nodeFlag(flags), reportFlag(flags)
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) (err error) {
				var m galaxy.Muted
				switch {
				case *ofReport != 0 && len(operands) > 0:
					return cli.Usagef("give an empire or --report, but not both")
				case *ofReport != 0:
					m, err = g.Moderation().MuteAuthor(*ofReport)
				case len(operands) > 0:
					m, err = g.Moderation().Mute(operands[0], nodeGiven(flags, node))
				default:
					return listMutes(a, g)
				}
				return a.PrintIfOK(err, "%s", strings.Join(report.MuteOutcome(m), "\n"))
			})
		},
	}
}

func listMutes(a *cli.App, g *galaxy.Galaxy) error {
	mutes, err := g.Moderation().Mutes()
	if err == nil {
		a.PrintList(report.Mutes(mutes, g.Now()))
	}
	return err
}

// UnmuteCommand is "gd unmute".
func UnmuteCommand() cli.Command {
	return cli.Command{
		Name:     "unmute",
		Operands: "EMPIRE",
		Summary:  "Let this board's callers read a muted empire's words again",
		Details:  "The letters that were withheld appear in their mailboxes.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			node := nodeFlag(flags)
			return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				m, err := g.Moderation().Unmute(operands[0], nodeGiven(flags, node))
				return a.PrintIfOK(err, "%s, of %s, is heard again.", m.Empire, report.MutedOf(m))
			})
		},
	}
}
