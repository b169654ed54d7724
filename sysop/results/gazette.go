package results

import (
	"flag"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

// GazetteCommand is "gd gazette".
func GazetteCommand() cli.Command {
	return cli.Command{
		Name:    "gazette",
		Summary: "Print today's front page",
		Details: "ANSI is in UTF-8 at a terminal, and otherwise in CP437 for a BBS to show.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			format := flags.String("format", "text", "the `FORMAT`: text or ansi")
			ago := flags.Int64("ago", 0, "print the page of so many `DAYS` ago")
			return func(a *cli.App, operands []string) error {
				coloured := strings.EqualFold(*format, "ansi")
				if !coloured && !strings.EqualFold(*format, "text") {
					return cli.Usagef("--format cannot be %q; it is text or ansi", *format)
				}
				return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
					page, err := bulletin.ReadGazette(g, *ago)
					if err != nil {
						return err
					}
					out := page.Text(coloured)
					if coloured && !cli.IsTerminal(a.Stdout) {
						out = bulletin.ForBBS(out)
					}
					_, err = a.Stdout.Write(out)
					return err
				})(a, operands)
			}
		},
	}
}
