package simulate

import (
	"encoding/json"
	"slices"

	"galacticdynasty/gd/game/sim"
	"galacticdynasty/gd/sysop/cli"
)

type report interface {
	Goals() []sim.Goal
	String() string
}

// printReport prints a report's text, or its JSON with the goals as one more key.
func printReport(a *cli.App, r report, asJSON bool) error {
	if !asJSON {
		a.Printf("%v", r)
		return nil
	}
	figures, err := json.Marshal(r)
	if err != nil {
		return err
	}
	goals, err := json.Marshal(r.Goals())
	if err != nil {
		return err
	}
	return a.PrintJSON(json.RawMessage(slices.Concat(figures[:len(figures)-1], []byte(`,"goals":`), goals, []byte("}"))))
}
