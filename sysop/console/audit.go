package console

import (
	"strconv"
	"strings"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/ansi/widget"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/report"
)

func (c *console) openAudit() ansi.Step {
	audit, err := report.ReadAudit(c.Game)
	if err != nil {
		return ansi.Open(resultPanel("Audit", err))
	}
	list := report.List{Heading: []string{"Node", "Board", "Turns", "Edits", "Restores", "Script", "Findings"}}
	for _, b := range audit.Boards {
		said, findings := []string{"-", "-", "-", "-"}, "0"
		if d := b.Said; d != nil {
			said = []string{text.Commas(d.MostTurns), text.Commas(d.EditCount), strconv.Itoa(len(d.Restores)), "none"}
			if d.Script != "" {
				said[3] = "has one"
			}
		}
		if b.Suspect() {
			findings = ansi.Bad(strconv.Itoa(len(audit.Findings(b))))
		}
		list.Add(strconv.Itoa(b.Node), b.Name, said[0], said[1], said[2], said[3], findings)
	}
	table := listPanel("Audit", 1, func() (report.List, error) { return list, nil })
	table.Intro = []string{audit.Summary()}
	table.Choose = func(row int) ansi.Step { return ansi.Open(c.auditPanel(audit, audit.Boards[row])) }
	return ansi.Open(table)
}

func (c *console) auditPanel(audit report.Audit, b galaxy.AuditedBoard) *widget.Text {
	page := &widget.Text{Panel: widget.Panel{Title: ansi.Cut(b.Name, 50), Note: "node " + strconv.Itoa(b.Node), Width: widget.MaxWidth}}
	inFindings := false
	for _, line := range audit.BoardLines(b, page.Width) {
		if inFindings = inFindings || strings.HasPrefix(line, "!"); inFindings {
			line = ansi.Warn(line)
		}
		page.Body = append(page.Body, line)
	}
	if c.status.Sealed() && c.status.Seat.Coordinates() && c.bars.Any == nil {
		page.Keys = []widget.Item{{Key: 'D', Label: "Disqualify or pardon", Do: c.openRulings}}
	}
	return page
}

func (c *console) scriptsOrder() widget.Item {
	forbid := !c.status.ScriptsForbidden()
	label, question := "Scripts: allow them again", "Let each board run its own events.lua again?"
	if forbid {
		label, question = "Scripts: forbid them", "Stop events.lua on every board, this one too? It lasts into later seasons."
	}
	return widget.Item{Key: 'S', Label: label, Off: off(c.bars.Any), Do: func() ansi.Step {
		return c.confirm("Scripts", question, func() ([]string, error) {
			disobeying, err := c.Game.ForbidScripts(forbid)
			return []string{report.Scripts(forbid, disobeying)}, err
		})
	}}
}
