package league

import (
	"cmp"
	"flag"
	"math"
	"path/filepath"
	"slices"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/edit"
	"galacticdynasty/gd/sysop/report"
)

func asideCommand() cli.Command {
	return cli.Command{
		Name:    "aside",
		Summary: "List the packets that were set aside, and why",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				packets, err := g.SetAside()
				if err != nil {
					return err
				}
				if *asJSON {
					return a.PrintJSON(asideJSON(g, packets))
				}
				a.PrintList(report.Aside(packets, g.Now()))
				if len(packets) > 0 {
					a.Printf("\nThe files are in %s, for gd inspect.\nMend the cause, then: gd league retry [NUMBER...]\n"+
						"To drop packets that can never be applied: gd league discard [NUMBER...]\n",
						g.AsideDir())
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
		list = append(list, asideEntry{p.ID, filepath.Join(g.AsideDir(), p.File), *cli.JSONTime(p.At), p.Reason})
	}
	return list
}

func retryCommand() cli.Command {
	return cli.Command{
		Name:     "retry",
		Operands: "[NUMBER...]",
		Summary:  "Try set-aside packets again: those numbered, or all",
		Details:  "It runs maintenance. A packet that fails again stays set aside.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
				numbers, err := packetNumbers(operands)
				if err != nil {
					return err
				}
				if err := edit.Retry(g, numbers); err != nil {
					return err
				}
				err = a.RunMaintenance(g, *asJSON)
				left, leftErr := g.SetAside()
				if len(left) > 0 {
					a.Warnf("%s still set aside; gd league aside says why",
						text.Count(int64(len(left)), "packet is", "packets are"))
				}
				return cmp.Or(err, leftErr)
			})
		},
	}
}

func packetNumbers(operands []string) (numbers []int64, err error) {
	for _, operand := range operands {
		n, err := edit.WholeNumber("a packet's number", operand, 1, math.MaxInt32)
		if err != nil {
			return nil, cli.Usagef("%v, from gd league aside", err)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func discardCommand() cli.Command {
	return cli.Command{
		Name:     "discard",
		Operands: "[NUMBER...]",
		Summary:  "Delete set-aside packets: those numbered, or all",
		Details:  "A sealed league sends again whatever matters. In a classic league, what was in them is lost.",
		Setup: cli.NoFlags(cli.InGame(func(a *cli.App, g *galaxy.Galaxy, operands []string) error {
			numbers, err := packetNumbers(operands)
			if err == nil {
				numbers, err = edit.OrAllAside(g, slices.Compact(slices.Sorted(slices.Values(numbers))))
			}
			if err != nil || len(numbers) == 0 {
				return a.PrintIfOK(err, "No packet is set aside.")
			}
			settings, err := g.Settings()
			if err == nil {
				err = a.Confirm(report.DiscardQuestion(settings.Seat, len(numbers)))
			}
			if err != nil {
				return err
			}
			return a.PrintIfOK(g.Discard(numbers...), "Discarded %s.", text.Count(int64(len(numbers)), "packet", "packets"))
		})),
	}
}
