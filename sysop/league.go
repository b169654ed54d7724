package sysop

import (
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game"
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
			rows, err := a.fleetRows(g)
			if err == nil {
				a.printList(rows, noFleets)
			}
			return err
		})),
	}
}

const noFleets = "No fleet is away."

func (a *app) fleetRows(g *galaxy.Galaxy) ([][]string, error) {
	flights, err := g.Flights()
	if err != nil {
		return nil, err
	}
	rows := [][]string{{"Empire", "Target", "Node", "Left", "Troops/generals/fighters"}}
	for _, f := range flights {
		forces := strings.Join([]string{game.Commas(f.Forces.Troops), game.Commas(f.Forces.Generals), game.Commas(f.Forces.Fighters)}, " / ")
		rows = append(rows, []string{f.Empire, f.Target.Name, fmt.Sprint(f.Target.Node), a.ago(f.Launched), forces})
	}
	return rows, nil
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
				a.printList(a.asideRows(packets), nothingAside)
				if len(packets) > 0 {
					a.printf("\nThe files are in %s, for gd inspect.\nMend the cause, then: gd league retry [NUMBER...]\n", g.AsideDir())
				}
				return nil
			})
		},
	}
}

const nothingAside = "No packet is set aside."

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

func (a *app) asideRows(packets []galaxy.Aside) [][]string {
	rows := [][]string{{"No.", "File", "When", "Reason"}}
	for _, p := range packets {
		rows = append(rows, []string{fmt.Sprint(p.ID), oneLine(p.File), a.ago(p.At), oneLine(p.Reason)})
	}
	return rows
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
					n, err := wholeNumber("a packet's number", operand, 1, math.MaxInt32)
					if err != nil {
						return usagef("%v, from gd league aside", err)
					}
					numbers = append(numbers, n)
				}
				if err := markForRetry(g, numbers); err != nil {
					return err
				}
				return a.runMaintenance(g, *asJSON)
			})
		},
	}
}

// markForRetry marks the packets with these numbers, or with none given, all.
func markForRetry(g *galaxy.Galaxy, numbers []int64) error {
	if len(numbers) == 0 {
		packets, err := g.SetAside()
		if err != nil {
			return err
		}
		for _, p := range packets {
			numbers = append(numbers, p.ID)
		}
	}
	return g.Retry(numbers...)
}
