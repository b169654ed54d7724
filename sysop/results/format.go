package results

import (
	"flag"
	"slices"
	"strings"

	"galacticdynasty/gd/sysop/bulletin"
	"galacticdynasty/gd/sysop/cli"
)

// formatFlags declares --format and --json, and returns what reads the choice once they are parsed.
func formatFlags(flags *flag.FlagSet) func() (string, error) {
	format := flags.String("format", "text", "the `FORMAT`: text, ansi, json, csv or html")
	asJSON := flags.Bool("json", false, "the same as --format json")
	return func() (string, error) {
		chosen := strings.ToLower(*format)
		if *asJSON {
			chosen = "json"
		}
		if !slices.Contains([]string{"text", "ansi", "json", "csv", "html"}, chosen) {
			return "", cli.Usagef("--format cannot be %q; it is text, ansi, json, csv or html", chosen)
		}
		return chosen, nil
	}
}

type printable interface {
	JSON() []byte
	CSV() []byte
	Text(coloured bool) []byte
}

// render serves every format but html.
func render(a *cli.App, tables printable, format string) []byte {
	switch {
	case format == "json":
		return tables.JSON()
	case format == "csv":
		return tables.CSV()
	case format == "ansi" && !cli.IsTerminal(a.Stdout):
		return bulletin.ForBBS(tables.Text(true))
	}
	return tables.Text(format == "ansi")
}
