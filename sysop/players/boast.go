package players

import (
	"flag"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// BoastCommand is "gd boast".
func BoastCommand() cli.Command {
	return cli.Command{Name: "boast", Summary: "List and remove what callers have sent to the Gazette", Sub: []cli.Command{
		{Name: "list", Summary: "List the last week's boasts, and those for the next issue", Setup: listBoasts},
		{Name: "remove", Operands: "NUMBER", Summary: "Take a boast out of the Gazette",
			Details: "The next best takes its place, and the bulletins are written again.",
			Setup:   cli.NoFlags(cli.ChangingGame(removeBoast))},
	}}
}

func listBoasts(flags *flag.FlagSet) cli.Action {
	asJSON := flags.Bool("json", false, "print JSON")
	return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		boasts, err := g.Boasts()
		if err != nil {
			return err
		}
		if !*asJSON {
			a.PrintList(report.Boasts(boasts))
			return nil
		}
		type row struct {
			ID     int64  `json:"id"`
			Issue  int64  `json:"issue"`
			Caller string `json:"caller"`
			Banned bool   `json:"banned"`
			Empire string `json:"empire"`
			Text   string `json:"text"`
		}
		rows := []row{}
		for _, b := range boasts {
			rows = append(rows, row{b.ID, b.Issue, b.Caller, b.Banned, b.By.Name, b.Text})
		}
		return a.PrintJSON(rows)
	})
}

func removeBoast(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	id, err := number(operands[0], "gd boast list")
	if err != nil {
		return err
	}
	return a.PrintIfOK(g.RemoveBoast(id), "Boast %d is out of the Gazette.", id)
}
