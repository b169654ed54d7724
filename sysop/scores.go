package sysop

import (
	"flag"
	"runtime/debug"
	"slices"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/bulletin"
)

func scoresCommand() command {
	return command{
		name:    "scores",
		summary: "Print the board's or the league's table",
		details: "ANSI is in UTF-8 at a terminal, and otherwise in CP437 for a BBS to show.",
		setup: func(flags *flag.FlagSet) action {
			league := flags.Bool("league", false, "every board's empires")
			format := flags.String("format", "text", "the `FORMAT`: text, ansi, json, csv or html")
			asJSON := flags.Bool("json", false, "the same as --format json")
			return func(a *app, operands []string) error {
				if *format = strings.ToLower(*format); *asJSON {
					*format = "json"
				}
				if !slices.Contains([]string{"text", "ansi", "json", "csv", "html"}, *format) {
					return usagef("--format cannot be %q; it is text, ansi, json, csv or html", *format)
				}
				return inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
					out, err := a.renderScores(g, *league, *format)
					if err == nil {
						_, err = a.stdout.Write(out)
					}
					return err
				})(a, operands)
			}
		},
	}
}

func (a *app) renderScores(g *galaxy.Galaxy, league bool, format string) ([]byte, error) {
	debug.SetGCPercent(-1) // the process ends with this one table, so collecting would only slow it
	table, err := bulletin.Scores(g, league)
	switch {
	case err != nil:
		return nil, err
	case format == "json":
		return table.JSON(), nil
	case format == "csv":
		return table.CSV(), nil
	case format == "html":
		page, err := table.Page(g)
		return page.HTML(), err
	case format == "ansi" && !isTerminal(a.stdout):
		return bulletin.ForBBS(table.Text(true)), nil
	}
	return table.Text(format == "ansi"), nil
}
