package upkeep

import (
	"flag"

	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// InspectCommand is "gd inspect".
func InspectCommand() cli.Command {
	return cli.Command{
		Name:     "inspect",
		Operands: "FILE",
		Summary:  "Explain a dropfile or a packet",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return func(a *cli.App, operands []string) error {
				found, err := report.Inspect(operands[0], a.Now())
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.PrintJSON(found.JSON)
				}
				a.PrintFacts(found.Facts)
				return nil
			}
		},
	}
}
