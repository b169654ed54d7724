package sysop

import (
	"flag"

	"galacticdynasty/gd/sysop/report"
)

func inspectCommand() command {
	return command{
		name:     "inspect",
		operands: "FILE",
		summary:  "Explain a dropfile or a packet",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return func(a *app, operands []string) error {
				found, err := report.Inspect(operands[0], a.now())
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.printJSON(found.JSON)
				}
				a.printFacts(found.Facts)
				return nil
			}
		},
	}
}
