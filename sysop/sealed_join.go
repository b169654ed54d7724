package sysop

import (
	"fmt"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/ibbs/sealed"
)

func joinCommand() command {
	return command{
		name:     "join",
		operands: "LINE...",
		summary:  "Ask to join a sealed league, with its coordinator's invitation",
		details: "Once admitted, the board plays the league's rules and season. A game with other rules,\n" +
			"or begun before that season, is reset then, after a backup.",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
			inv, err := sealed.ParseInvitation(strings.Join(operands, ""))
			if err != nil {
				return err
			}
			if err := a.confirmJoin(g, inv); err != nil {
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
				a.printf("The coordinator's key is %v from now on.\n", m.Coordinator)
				return nil
			}
			a.printf("Asking to join league %d as node %d, with key %v.\n", m.Number, m.Node, m.Key)
			if m.Hub != "" {
				a.printf("Next: gd link\n")
			} else {
				a.printf("The answer comes with the mail: keep running gd maint, and see gd league status.\n")
			}
			a.adviseCarrier(m, 1)
			return nil
		})),
	}
}

func (a *app) confirmJoin(g *galaxy.Galaxy, inv sealed.Invitation) error {
	if inv.Node == 0 {
		return a.confirm(fmt.Sprintf("Trust key %v as the coordinator's? Be sure that the line came from its sysop.", inv.Coordinator))
	}
	rows, err := g.BoardScores()
	if err != nil || inv.Replaces {
		return err
	}
	for _, row := range rows {
		if !row.Computer {
			return a.confirm("Join? This board's empires end, after a backup, if the league has other rules or a later season.")
		}
	}
	return nil
}

func leaveCommand() command {
	return command{
		name:    "leave",
		summary: "Take this board out of its sealed league",
		details: "Its fleets come home and its game goes on. Ask the coordinator to remove it, so that\n" +
			"other boards' fleets come home too.",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, _ []string) error {
			m, err := g.Membership()
			question := "Leave the league? Coming back takes a new invitation."
			if m.Coordinates() {
				question = "Leave the league? It cannot go on without its coordinator."
			}
			if err == nil && m.InLeague() {
				err = a.confirm(question)
			}
			if err == nil {
				err = g.Leave()
			}
			return a.done(err, "This board has left league %d.", m.Number)
		})),
	}
}

// warnOfMembership tells the sysop that the league will not have this board.
func (a *app) warnOfMembership(g *galaxy.Galaxy) {
	if m, err := g.Membership(); err == nil && !m.Admitted && m.Trouble != nil {
		a.warnf("%v", m.Trouble)
	}
}
