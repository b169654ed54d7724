package sysop

import (
	"flag"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func empireCommand() command {
	return command{
		name:    "empire",
		summary: "Look at and edit this board's empires",
		details: "Every edit is logged, and announced in the news.",
		sub: []command{
			{name: "list", summary: "List the empires", setup: listEmpires},
			{name: "show", operands: "NAME", summary: "Show one empire", setup: showEmpire},
			{
				name: "set", operands: "NAME FIELD=VALUE...", summary: "Change an empire's amounts, or its owner",
				details: "owner=ALIAS gives it to that caller. The other fields take a whole number:\n" + wrapped(strings.Join(edit.FieldNames(), ", ")),
				setup:   noFlags(setEmpire),
			},
			{name: "rename", operands: "NAME NEW-NAME", summary: "Rename an empire", setup: noFlags(changing(renameEmpire))},
			{name: "delete", operands: "NAME", summary: "Delete an empire; its owner may found another", setup: deleteEmpire},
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

func toJSON(d galaxy.Dossier) empireJSON {
	e := empireJSON{
		Name: d.Name, Owner: d.Owner, Score: d.Score, TurnsLeft: d.TurnsLeft, TotalTurns: d.TotalTurns,
		Credits: d.Credits, BankBalance: d.Bank, Food: d.Food, Population: d.People, Ore: d.Ore, Sprockets: d.Sprockets,
		Troops: d.Troops, Generals: d.Generals, Fighters: d.Fighters, DefenceStations: d.Stations, Spies: d.Spies,
		CommandShip: d.Ship, UnreadMail: d.Unread, FleetsAway: len(d.Fleets),
	}
	p := &e.Planets
	p.Food, p.Ore, p.Soldier, p.Industrial, p.Urban = d.Planets.Food, d.Planets.Ore, d.Planets.Soldier, d.Planets.Industrial, d.Planets.Urban
	p.Research = d.Planets.Research
	return e
}

func listEmpires(flags *flag.FlagSet) action {
	asJSON := jsonFlag(flags)
	return inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
		all, err := g.Dossiers()
		if err != nil {
			return err
		}
		if !*asJSON {
			a.printList(report.Empires(all, a.now()))
			return nil
		}
		list := []empireJSON{}
		for _, d := range all {
			list = append(list, toJSON(d))
		}
		return a.printJSON(list)
	})
}

func showEmpire(flags *flag.FlagSet) action {
	asJSON := jsonFlag(flags)
	return inGame(func(a *app, g *galaxy.Galaxy, operands []string) error {
		d, err := g.Dossier(operands[0])
		if err != nil {
			return err
		}
		if *asJSON {
			return a.printJSON(toJSON(d))
		}
		settings, err := g.Settings()
		if err != nil {
			return err
		}
		facts := report.Empire(d, a.now())
		for _, f := range edit.FieldsUnder(settings.Rules, d.Empire) {
			facts.Add(f.Name, text.Commas(*f.Value))
		}
		a.printFacts(facts)
		return nil
	})
}

func setEmpire(a *app, operands []string) error {
	change, err := edit.ParseChange(operands[1:])
	if err != nil {
		return usagef("%v", err)
	}
	return changing(func(a *app, g *galaxy.Galaxy, _ []string) error {
		return a.done(change.Apply(g, operands[0], a.log), "Changed %s.", operands[0])
	})(a, operands)
}

func renameEmpire(a *app, g *galaxy.Galaxy, operands []string) error {
	return a.done(g.Rename(operands[0], operands[1]), "Renamed %s to %s.", operands[0], operands[1])
}

func deleteEmpire(flags *flag.FlagSet) action {
	yes := yesFlag(flags)
	return changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
		d, err := g.Dossier(operands[0])
		if err == nil && !*yes {
			err = a.confirm(report.DeleteQuestion(d))
		}
		if err != nil {
			return err
		}
		return a.done(g.Delete(d.Name), "Deleted %s.", d.Name)
	})
}
