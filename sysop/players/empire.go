// Package players holds the commands about this board's callers and their empires.
//
// It is the program's own package and may change.
package players

import (
	"flag"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

// EmpireCommand is "gd empire".
func EmpireCommand() cli.Command {
	return cli.Command{
		Name:    "empire",
		Summary: "Look at and edit this board's empires",
		Details: "Every edit is logged, and announced in the news.",
		Sub: []cli.Command{
			{Name: "list", Summary: "List the empires", Setup: listEmpires},
			{Name: "show", Operands: "NAME", Summary: "Show one empire", Setup: showEmpire},
			{
				Name: "set", Operands: "NAME FIELD=VALUE...", Summary: "Change an empire's amounts, or its owner",
				Details: "owner=ALIAS gives it to that caller. The other fields take a whole number:\n" +
					cli.Wrap(strings.Join(edit.FieldNames(), ", ")),
				Setup: cli.NoFlags(setEmpire),
			},
			{Name: "rename", Operands: "NAME NEW-NAME", Summary: "Rename an empire",
				Setup: cli.NoFlags(cli.ChangingGame(renameEmpire))},
			{Name: "delete", Operands: "NAME", Summary: "Delete an empire; its owner may found another", Setup: deleteEmpire},
		},
	}
}

// empireJSON is a promised shape: add to it, but change nothing.
type empireJSON struct {
	Name            string `json:"name"`
	Owner           string `json:"owner"`
	Score           int64  `json:"score"`
	TurnsLeft       int64  `json:"turns_left"`
	TotalTurns      int64  `json:"total_turns"`
	Credits         int64  `json:"credits"`
	BankBalance     int64  `json:"bank_balance"`
	Food            int64  `json:"food"`
	Population      int64  `json:"population"`
	Ore             int64  `json:"ore"`
	Sprockets       int64  `json:"sprockets"`
	Troops          int64  `json:"troops"`
	Generals        int64  `json:"generals"`
	Fighters        int64  `json:"fighters"`
	DefenceStations int64  `json:"defence_stations"`
	Spies           int64  `json:"spies"`
	CommandShip     int64  `json:"command_ship"`
	Planets         struct {
		Food       int64 `json:"food"`
		Ore        int64 `json:"ore"`
		Soldier    int64 `json:"soldier"`
		Industrial int64 `json:"industrial"`
		Urban      int64 `json:"urban"`
		Research   int64 `json:"research,omitempty"`
	} `json:"planets"`
	UnreadMail int64 `json:"unread_mail"`
	FleetsAway int   `json:"fleets_away"`
}

func toJSON(d galaxy.EmpireDetails) empireJSON {
	e := empireJSON{
		Name: d.Name, Owner: d.Owner, Score: d.Score, TurnsLeft: d.TurnsLeft, TotalTurns: d.TotalTurns,
		Credits: d.Credits, BankBalance: d.Bank, Food: d.Food, Population: d.People, Ore: d.Ore, Sprockets: d.Sprockets,
		Troops: d.Troops, Generals: d.Generals, Fighters: d.Fighters, DefenceStations: d.Stations, Spies: d.Spies,
		CommandShip: d.Ship, UnreadMail: d.Unread, FleetsAway: len(d.Fleets),
	}
	p := &e.Planets
	p.Food, p.Ore, p.Soldier = d.Planets.Food, d.Planets.Ore, d.Planets.Soldier
	p.Industrial, p.Urban, p.Research = d.Planets.Industrial, d.Planets.Urban, d.Planets.Research
	return e
}

func listEmpires(flags *flag.FlagSet) cli.Action {
	asJSON := cli.JSONFlag(flags)
	return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		all, err := g.AllEmpireDetails()
		if err != nil {
			return err
		}
		if !*asJSON {
			a.PrintList(report.Empires(all, g.Now()))
			return nil
		}
		list := []empireJSON{}
		for _, d := range all {
			list = append(list, toJSON(d))
		}
		return a.PrintJSON(list)
	})
}

func showEmpire(flags *flag.FlagSet) cli.Action {
	asJSON := cli.JSONFlag(flags)
	return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
		d, err := g.EmpireDetails(operands[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return a.PrintJSON(toJSON(d))
		}
		settings, err := g.Settings()
		if err != nil {
			return err
		}
		facts := report.Empire(d, g.Now())
		for _, f := range edit.FieldsUnder(settings.Rules, d.Empire) {
			facts.Add(f.Name, text.Commas(*f.Value))
		}
		a.PrintFacts(facts)
		return nil
	})
}

func setEmpire(a *cli.App, operands []string) error {
	change, err := edit.ParseChange(operands[1:])
	if err != nil {
		return cli.Usagef("%v", err)
	}
	return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		return a.PrintIfOK(change.Apply(g, operands[0], a.Log), "Changed %s.", operands[0])
	})(a, operands)
}

func renameEmpire(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	return a.PrintIfOK(g.Rename(operands[0], operands[1]), "Renamed %s to %s.", operands[0], operands[1])
}

func deleteEmpire(flags *flag.FlagSet) cli.Action {
	yes := cli.YesFlag(flags)
	return cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
		d, err := g.EmpireDetails(operands[0])
		if err == nil && !*yes {
			err = a.Confirm(report.DeleteQuestion(d))
		}
		if err != nil {
			return err
		}
		return a.PrintIfOK(g.Delete(d.Name), "Deleted %s.", d.Name)
	})
}
