package sysop

import (
	"cmp"
	"flag"
	"math"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func leagueCommand() command {
	return command{
		name:    "league",
		summary: "Watch the league, join one, or give the coordinator's orders",
		sub:     leagueCommands(),
	}
}

func fleetsCommand() command {
	return command{
		name:    "fleets",
		summary: "List this board's fleets that are away",
		setup: noFlags(inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
			flights, err := g.Flights()
			if err == nil {
				a.printList(report.Fleets(flights, a.now()))
			}
			return err
		})),
	}
}

func asideCommand() command {
	return command{
		name:    "aside",
		summary: "List the packets that were set aside, and why",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
				packets, err := g.SetAside()
				if err != nil {
					return err
				}
				if *asJSON {
					return a.printJSON(asideJSON(g, packets))
				}
				a.printList(report.Aside(packets, a.now()))
				if len(packets) > 0 {
					a.printf("\nThe files are in %s, for gd inspect.\nMend the cause, then: gd league retry [NUMBER...]\n", g.AsideDir())
				}
				return nil
			})
		},
	}
}

type asideEntry struct {
	Number int64  `json:"number"`
	File   string `json:"file"`
	At     string `json:"at"`
	Reason string `json:"reason"`
}

func asideJSON(g *galaxy.Galaxy, packets []galaxy.Aside) []asideEntry {
	list := []asideEntry{}
	for _, p := range packets {
		list = append(list, asideEntry{p.ID, filepath.Join(g.AsideDir(), p.File), *jsonTime(p.At), p.Reason})
	}
	return list
}

func retryCommand() command {
	return command{
		name:     "retry",
		operands: "[NUMBER...]",
		summary:  "Try set-aside packets again: those numbered, or all",
		details:  "It runs maintenance. A packet that fails again stays set aside.",
		setup: func(flags *flag.FlagSet) action {
			asJSON := jsonFlag(flags)
			return inGame(func(a *app, g *galaxy.Galaxy, operands []string) error {
				var numbers []int64
				for _, operand := range operands {
					n, err := edit.WholeNumber("a packet's number", operand, 1, math.MaxInt32)
					if err != nil {
						return usagef("%v, from gd league aside", err)
					}
					numbers = append(numbers, n)
				}
				if err := edit.Retry(g, numbers); err != nil {
					return err
				}
				err := a.runMaintenance(g, *asJSON)
				left, leftErr := g.SetAside()
				if len(left) > 0 {
					a.warnf("%s still set aside; gd league aside says why", text.Count(int64(len(left)), "packet is", "packets are"))
				}
				return cmp.Or(err, leftErr)
			})
		},
	}
}

// leagueCommands is what may follow "gd league".
func leagueCommands() []command {
	watching := []command{statusCommand(), tableCommand(), fleetsCommand(), asideCommand(), retryCommand()}
	return slices.Concat(watching, orderCommands(), sealedCommands())
}
