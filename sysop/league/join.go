package league

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/ibbs/sealed"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func joinCommand() cli.Command {
	return cli.Command{
		Name:     "join",
		Operands: "LINE...",
		Summary:  "Ask to join a sealed league, with its coordinator's invitation",
		Details: "Once admitted, the board plays the league's rules and season. A game with other rules,\n" +
			"or begun before that season, is reset then, after a backup.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			inv, err := sealed.ParseInvitation(strings.Join(operands, ""))
			if err != nil {
				return err
			}
			if err := confirmJoin(a, g, inv); err != nil {
				return err
			}
			if err := g.Join(inv); err != nil {
				return err
			}
			m, err := g.Membership()
			switch {
			case err != nil:
				return err
			case inv.Node == 0:
				a.Printf("The coordinator's key is %v from now on.\n", m.Coordinator)
				return nil
			}
			a.Printf("Asking to join league %d as node %d, with key %v.\n", m.Number, m.Node, m.Key)
			if m.Hub != "" && !report.UsesMailer(a.Config.League) {
				a.Printf("Next: gd link\n")
			} else {
				a.Printf("The answer comes with the mail: keep running gd maint, and see gd league status.\n")
			}
			warnIfNoRoute(a, m)
			return nil
		})),
	}
}

func confirmJoin(a *cli.App, g *galaxy.Galaxy, inv sealed.Invitation) error {
	if inv.Node == 0 {
		return a.Confirm(fmt.Sprintf("Trust key %v as the coordinator's? Be sure that the line came from its sysop.",
			inv.Coordinator))
	}
	rows, err := g.BoardScores()
	if err != nil || inv.Replaces {
		return err
	}
	for _, row := range rows {
		if !row.Computer {
			return a.Confirm("Join? This board's empires end, after a backup, if the league has other rules or a later season.")
		}
	}
	return nil
}

func leaveCommand() cli.Command {
	return cli.Command{
		Name:    "leave",
		Summary: "Take this board out of its sealed league",
		Details: "Its fleets come home and its game goes on. Ask the coordinator to remove it, so that\n" +
			"other boards' fleets come home too.",
		Setup: cli.NoFlags(cli.ChangingGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
			m, err := g.Membership()
			question := "Leave the league? Coming back takes a new invitation."
			if m.Coordinates() {
				question = "Leave the league? Unless you hand it over first, it is left without a coordinator."
			}
			if err == nil && m.InLeague() {
				err = a.Confirm(question)
			}
			if err == nil {
				err = g.Leave()
			}
			return a.PrintIfOK(err, "This board has left league %d.", m.Number)
		})),
	}
}
