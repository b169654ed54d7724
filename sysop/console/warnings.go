package console

import (
	"errors"
	"fmt"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/sysop/report"
)

// inConsole turns advice to run a command into the key that does the same here.
func inConsole(advice string) string {
	return strings.NewReplacer(
		"see gd league aside", "press P",
		"see gd league audit", "press A",
		"gd league audit shows", "The audit shows",
		"see gd report list", "press R",
		"see gd mail read", "press Y",
		"see gd mute", "mute it instead",
		"use gd unban", "lift their ban",
		"gd maint says why", "press M to see why",
		"so run gd league takeover", "so press O to take over",
		"run gd league handover with another node", "press B and hand over to another board",
		`run "gd league extend DAYS" first`, "extend the season first",
		"--until is the day that play resumes; give one", "give a day",
		"Name a deputy: gd league deputy NODE", "Name a deputy, under Boards.",
		"add --force", `run "gd league takeover --force"`,
		"add --replace", "give it a new key under Boards",
	).Replace(advice)
}

func (c *console) readWarnings() ([]string, error) {
	_, list, err := report.Setback(c.Game)
	if doubt := c.status.ClockDoubt; doubt != nil {
		list = append(list, doubt.Error())
	}
	list = append(c.status.Warnings(), list...)
	for i, warning := range list {
		list[i] = ansi.Warn("! " + sentence(warning))
	}
	return list, err
}

// sentence leaves the name of a command or a file as it is typed.
func sentence(advice string) string {
	if advice = inConsole(advice); strings.HasPrefix(advice, "gd") {
		return advice + "."
	}
	return widget.Sentence(errors.New(advice))
}

func (c *console) alerts(width, height int) []string {
	if c.fault != nil {
		return ansi.Wrap(width, ansi.Bad("! "+report.OneLine(c.fault.Error())))
	}
	if c.status.Rules == nil {
		return nil
	}
	if len(c.warnings) == 0 && c.status.Member.Waiting {
		return ansi.Wrap(width, ansi.Warn(c.status.Standing()))
	}
	if len(c.warnings) == 0 {
		return []string{ansi.Good("All is well."), ansi.Dim(report.Season(c.status.Settings) + ".")}
	}
	lines := ansi.Wrap(width, c.warnings[0])
	if len(c.warnings) == 1 && len(lines) <= height {
		return lines
	}
	more := "Press ! to read it all."
	if len(c.warnings) == 2 {
		more = "Press ! to read both warnings."
	} else if len(c.warnings) > 2 {
		more = fmt.Sprintf("Press ! to read all %d warnings.", len(c.warnings))
	}
	return append(lines[:min(len(lines), height-1)], ansi.Dim(more))
}

func (c *console) warningsPanel() *widget.Text {
	return &widget.Text{Panel: widget.Panel{Title: "Warnings", Width: widget.MaxWidth}, Body: paragraphs(c.warnings)}
}
