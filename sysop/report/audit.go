package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/data"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/galaxy/feed"
	"galacticdynasty/gd/game/text"
)

const doesNotSay = "does not say"

// Audit words a league's audit.
type Audit struct {
	galaxy.Audit
	zone *time.Location
}

// ReadAudit asks the game for its Audit.
func ReadAudit(g *galaxy.Galaxy) (Audit, error) {
	a, err := g.Audit()
	return Audit{a, g.Now().Location()}, err
}

// Lines is the whole audit, wrapped to a width. A finding's first line starts with "!".
func (a Audit) Lines(width int) []string {
	lines := ansi.Wrap(width, a.Summary())
	for _, b := range a.Boards {
		title := fmt.Sprintf("Node %d, %s", b.Node, b.Name)
		if b.Here {
			title += " (this board)"
		}
		lines = append(append(lines, "", title), a.BoardLines(b, width)...)
	}
	return append(append(lines, ""), ansi.Wrap(width, a.Verdict())...)
}

// BoardLines is one board's part of Lines, without its title.
func (a Audit) BoardLines(b galaxy.AuditedBoard, width int) (lines []string) {
	hanging := func(lead, words string) {
		for _, line := range ansi.Wrap(width-len(lead), words) {
			lines, lead = append(lines, lead+line), strings.Repeat(" ", len(lead))
		}
	}
	for _, f := range a.Facts(b) {
		hanging(fmt.Sprintf("  %-10s", f.Label), f.Value)
	}
	for _, finding := range a.Findings(b) {
		hanging("! ", finding.Text)
	}
	return lines
}

// Summary says what the boards are measured against.
func (a Audit) Summary() string {
	words := "This board did not see the league's game begin, so it cannot judge scores or armadas until the next reset."
	if a.Ceiling > 0 {
		words = fmt.Sprintf("By day %d an empire can have played %s. The ceiling, which no honest score reaches, is %s.",
			a.Day, text.Count(a.TurnsAllowed, "turn", "turns"), text.Commas(a.Ceiling))
	}
	if a.Sealed && a.Day < 1 {
		words = "The next season has not opened yet, and the audit of the last one is not kept."
	}
	switch {
	case !a.Sealed:
		return words + " In a classic league no board says anything of itself, " +
			"and the original's own faults can make absurd amounts."
	case a.TurnsUnsure:
		words += " Version 1.0.0 ran part of this season and kept no record of its turns a day. " +
			"If those were once higher, both figures are too low."
	}
	if a.ScriptsForbidden {
		words += " Scripts are forbidden."
	}
	return words
}

// Verdict names the boards that have findings.
func (a Audit) Verdict() string {
	var suspects []string
	for _, b := range a.Boards {
		if b.Suspect() {
			suspects = append(suspects, fmt.Sprintf("%s (node %d)", b.Name, b.Node))
		}
	}
	if len(suspects) == 0 {
		return "No turns, clock, score or force is beyond the rules."
	}
	return "Beyond the rules: " + text.List(suspects, "") + "."
}

// Facts is what is known of one board.
func (a Audit) Facts(b galaxy.AuditedBoard) (facts Facts) {
	version, turns, edits, restores, script := doesNotSay, doesNotSay, []string{doesNotSay}, doesNotSay, doesNotSay
	if b.Version != "" {
		version = b.Version
	}
	if d := b.Said; d != nil {
		turns, edits, restores, script = a.turns(d), a.edits(d), a.restores(d), scriptText(d)
	}
	facts.Add("Version", version)
	facts.Add("Turns", turns)
	facts.Add("Edits", edits[0])
	for _, edit := range edits[1:] {
		facts.Add("", edit)
	}
	facts.Add("Restores", restores)
	facts.Add("Script", script)
	if !b.Here {
		facts.Add("Clock", a.clock(b))
	}
	facts.Add("Leader", a.leader(b))
	return facts
}

func (a Audit) when(at time.Time) string { return at.In(a.zone).Format("2006-01-02 15:04") }

func (a Audit) turns(d *galaxy.Disclosure) string {
	words := text.Commas(d.MostTurns) + " played"
	if a.Ceiling > 0 {
		words += " of " + text.Commas(a.TurnsAllowed) + " allowed"
	}
	if d.MostTurns > 0 {
		words += ", by " + d.Busiest
	}
	return words
}

func (a Audit) edits(d *galaxy.Disclosure) []string {
	if d.EditCount == 0 {
		return []string{"none"}
	}
	lines := []string{text.Commas(d.EditCount)}
	if d.EditCount > int64(len(d.Edits)) {
		lines[0] += fmt.Sprintf(", of which the latest %d are listed", len(d.Edits))
	}
	for _, edit := range d.Edits {
		lines = append(lines, a.when(time.UnixMilli(edit.At))+" "+audit.EditNews(edit, 0, "").Text)
	}
	return lines
}

func (a Audit) restores(d *galaxy.Disclosure) string {
	n := len(d.Restores)
	if n == 0 {
		return "none"
	}
	count := fmt.Sprint(n)
	if n == data.MaxListed {
		count += " or more"
	}
	return count + ", the latest on " + a.when(time.UnixMilli(d.Restores[n-1]))
}

func scriptText(d *galaxy.Disclosure) string {
	words := "none"
	if d.Script != "" {
		words = "events.lua, with the hash " + d.Script[:audit.ShortHash]
	}
	if d.ScriptOff {
		words += ", which is forbidden and does not run"
	}
	if d.ScriptTurns == 0 {
		return words
	}
	words += "; " + text.Count(d.ScriptTurns, "turn was", "turns were") + " played with "
	if slices.Equal(d.Ran, []string{d.Script}) {
		return words + "it"
	}
	var ran []string
	for _, hash := range d.Ran {
		ran = append(ran, hash[:min(len(hash), audit.ShortHash)])
	}
	return words + text.List(ran, "a script")
}

func (a Audit) clock(b galaxy.AuditedBoard) string {
	switch {
	case b.ClockLead > 0:
		return fmt.Sprintf("up to %s ahead, last seen ahead on %s", leadText(b.ClockLead), a.when(b.ClockLeadAt))
	case b.Heard:
		return "not ahead"
	}
	return "not known, since no packet has come straight from it"
}

// leadText allows for the time that the packet spent in the mail.
func leadText(lead time.Duration) string {
	if lead >= 48*time.Hour {
		lead = lead.Round(24 * time.Hour)
	}
	return durationText(lead)
}

func (a Audit) leader(b galaxy.AuditedBoard) string {
	if b.Best.Name == "" {
		return "no empire is known"
	}
	words := b.Best.Name + ", with " + text.Commas(b.Best.Score)
	if b.Best.Score < a.Ceiling {
		words += fmt.Sprintf(", which is %.0f%% of the ceiling", 100*float64(b.Best.Score)/float64(a.Ceiling))
	}
	return words
}

// Finding is something of a board's that the rules cannot explain.
type Finding struct {
	Kind          string // turns, clock, score, armada or frontier
	Text          string
	Empire        string // none for a clock, which has no Amount or Limit either
	Amount, Limit int64
}

// Findings returns a board's.
func (a Audit) Findings(b galaxy.AuditedBoard) (findings []Finding) {
	if d := b.Said; b.TooManyTurns {
		words := fmt.Sprintf("%s has played %s turns, of %s allowed.", d.Busiest, text.Commas(d.MostTurns), text.Commas(a.TurnsAllowed))
		findings = append(findings, Finding{"turns", words, d.Busiest, d.MostTurns, a.TurnsAllowed})
	}
	if b.ClockAhead {
		findings = append(findings, Finding{Kind: "clock", Text: "Its clock has been " + leadText(b.ClockLead) + " ahead of this board's."})
	}
	for _, e := range b.Excesses {
		findings = append(findings, Finding{string(e.Kind), a.excess(e), e.Empire.Name, e.Amount, e.Ceiling})
	}
	return findings
}

func (a Audit) excess(e galaxy.Excess) string {
	did := "had a score of"
	switch e.Kind {
	case data.ExcessArmada:
		did = "sent an armada worth a score of"
	case data.ExcessFrontier:
		did = "gave orders on the Frontier that need a score of"
	}
	words := fmt.Sprintf("%s %s %s on %s, when the ceiling was %s.", e.Empire.Name, did, text.Commas(e.Amount),
		e.At.In(a.zone).Format(time.DateOnly), text.Commas(e.Ceiling))
	if e.After != "" {
		words += " That may be plunder from " + e.After + ", which passed the ceiling first."
	}
	return words
}

// auditWarnings are for the coordinator, who alone can do something about them. A disqualification ends them.
func (s Status) auditWarnings() (list []string) {
	for _, t := range s.auditTroubles() {
		list = append(list, t.Text)
	}
	return list
}

// auditTroubles has one for each suspect board, which is new again when it shows one more kind of fault.
func (s Status) auditTroubles() (list []feed.Trouble) {
	out := s.Sanctions.Of(s.Season)
	for _, b := range s.audit.Boards {
		var what []string
		if b.TooManyTurns {
			what = append(what, "more turns played than allowed")
		}
		if b.ClockAhead {
			what = append(what, "a clock "+leadText(b.ClockLead)+" ahead")
		}
		if slices.ContainsFunc(b.Excesses, func(e galaxy.Excess) bool { return !out.Empire(b.Node, e.Empire.ID, e.Empire.FirstID) }) {
			what = append(what, "a score or force beyond the rules")
		}
		if len(what) > 0 && !b.Here && !out.Board(b.Node) {
			list = append(list, feed.Trouble{Cause: feed.CauseAudit, Node: b.Node, Key: fmt.Sprint(b.Node), Mark: int64(len(what)),
				Text: fmt.Sprintf("node %d has shown %s; see gd league audit", b.Node, text.List(what, ""))})
		}
	}
	return list
}
