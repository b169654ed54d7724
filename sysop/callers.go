package sysop

import (
	"cmp"
	"fmt"

	"galacticdynasty/gd/galaxy"
)

func whoCommand() command {
	return command{
		name:    "who",
		summary: "List the callers who are playing",
		setup: noFlags(inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
			playing, err := g.Playing()
			if err == nil {
				a.printList(a.playingRows(playing), nobodyPlaying)
			}
			return err
		})),
	}
}

const nobodyPlaying = "Nobody is playing."

func (a *app) playingRows(playing []galaxy.Presence) [][]string {
	rows := [][]string{{"Caller", "Empire", "Line", "Came"}}
	for _, p := range playing {
		line := "-"
		if p.Line != 0 {
			line = fmt.Sprint(p.Line)
		}
		rows = append(rows, []string{p.Name, cmp.Or(p.Empire.Name, "-"), line, a.ago(p.Since)})
	}
	return rows
}

func banCommand() command {
	return command{
		name:     "ban",
		operands: "[ALIAS]",
		summary:  "Bar a caller from the game, or list those who are barred",
		details:  "Their empire stays, and can be attacked.",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
			if len(operands) == 1 {
				return a.report(g.Ban(operands[0], true), "Banned %s.", operands[0])
			}
			banned, err := g.Banned()
			if err == nil {
				a.printList(bannedRows(banned), nobodyBanned)
			}
			return err
		})),
	}
}

const nobodyBanned = "Nobody is banned."

func bannedRows(banned []string) [][]string {
	rows := [][]string{{"Banned"}}
	for _, name := range banned {
		rows = append(rows, []string{name})
	}
	return rows
}

func unbanCommand() command {
	return command{
		name:     "unban",
		operands: "ALIAS",
		summary:  "Let a barred caller play again",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
			return a.report(g.Ban(operands[0], false), "%s may play again.", operands[0])
		})),
	}
}
