package sysop

import (
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/sysop/report"
)

func whoCommand() command {
	return command{
		name:    "who",
		summary: "List the callers who are playing",
		setup: noFlags(inGame(func(a *app, g *galaxy.Galaxy, _ []string) error {
			playing, err := g.Playing()
			if err == nil {
				a.printList(report.Playing(playing, a.now()))
			}
			return err
		})),
	}
}

func banCommand() command {
	return command{
		name:     "ban",
		operands: "[ALIAS]",
		summary:  "Bar a caller from the game, or list those who are barred",
		details:  "Their empire stays, and can be attacked.",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
			if len(operands) == 1 {
				return a.done(g.Ban(operands[0], true), "Banned %s.", operands[0])
			}
			banned, err := g.Banned()
			if err == nil {
				a.printList(report.Banned(banned))
			}
			return err
		})),
	}
}

func unbanCommand() command {
	return command{
		name:     "unban",
		operands: "ALIAS",
		summary:  "Let a barred caller play again",
		setup: noFlags(changing(func(a *app, g *galaxy.Galaxy, operands []string) error {
			return a.done(g.Ban(operands[0], false), "%s may play again.", operands[0])
		})),
	}
}
