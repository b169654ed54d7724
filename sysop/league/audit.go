package league

import (
	"flag"
	"strings"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/galaxy/audit"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

func auditCommand() cli.Command {
	return cli.Command{
		Name:    "audit",
		Summary: "Show how each board has played, and what is suspect",
		Details: "Turns, edits, restores, version and script are as each board gives them. The clock,\n" +
			"scores and forces are as this board has received them. A finding starts with \"!\",\n" +
			"and does not change the exit status.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			asJSON := cli.JSONFlag(flags)
			return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
				r, err := report.ReadAudit(g)
				switch {
				case err != nil:
					return err
				case *asJSON:
					return a.PrintJSON(toAuditJSON(r))
				}
				a.Printf("%s\n", strings.Join(r.Lines(ansi.Width-1), "\n"))
				return nil
			})
		},
	}
}

// auditJSON is a promised shape: add to it, but change nothing. Null stands for what is not known.
type auditJSON struct {
	Day              *int64             `json:"day"`
	TurnsAllowed     *int64             `json:"turns_allowed"`
	Ceiling          *int64             `json:"ceiling"`
	TurnsUnsure      bool               `json:"turns_unsure"`
	ScriptsForbidden bool               `json:"scripts_forbidden"`
	Boards           []auditedBoardJSON `json:"boards"`
}

type auditedBoardJSON struct {
	Node              int           `json:"node"`
	Name              string        `json:"name"`
	Version           *string       `json:"version"`
	TurnsPlayed       *int64        `json:"turns_played"`
	Edits             *editsJSON    `json:"edits"`
	Restores          []*string     `json:"restores"`
	Script            *scriptJSON   `json:"script"`
	ClockAheadSeconds *int64        `json:"clock_ahead_seconds"`
	BestScore         int64         `json:"best_score"`
	Findings          []findingJSON `json:"findings"`
}

type editsJSON struct {
	Count  int64      `json:"count"`
	Latest []editJSON `json:"latest"`
}

type editJSON struct {
	Time   *string `json:"time"`
	Empire string  `json:"empire"`
	Text   string  `json:"text"`
}

type scriptJSON struct {
	Hash    string   `json:"hash"`
	Running bool     `json:"running"`
	Ran     []string `json:"ran"`
	Turns   int64    `json:"turns"`
}

type findingJSON struct {
	Kind   string `json:"kind"`
	Text   string `json:"text"`
	Empire string `json:"empire,omitempty"`
	Amount int64  `json:"amount,omitempty"`
	Limit  int64  `json:"limit,omitempty"`
}

func toAuditJSON(r report.Audit) auditJSON {
	out := auditJSON{TurnsUnsure: r.TurnsUnsure, ScriptsForbidden: r.ScriptsForbidden}
	if r.Ceiling > 0 {
		out.Day, out.TurnsAllowed, out.Ceiling = &r.Day, &r.TurnsAllowed, &r.Ceiling
	}
	for _, b := range r.Boards {
		board := auditedBoardJSON{Node: b.Node, Name: b.Name, BestScore: b.Best.Score, Findings: []findingJSON{}}
		if b.Version != "" {
			board.Version = &b.Version
		}
		if b.Heard {
			board.ClockAheadSeconds = new(int64(b.ClockLead / time.Second))
		}
		if b.Said != nil {
			board.disclose(b.Said)
		}
		for _, f := range r.Findings(b) {
			board.Findings = append(board.Findings, findingJSON(f))
		}
		out.Boards = append(out.Boards, board)
	}
	return out
}

func (b *auditedBoardJSON) disclose(d *galaxy.Disclosure) {
	b.TurnsPlayed, b.Edits, b.Restores = &d.MostTurns, &editsJSON{Count: d.EditCount, Latest: []editJSON{}}, []*string{}
	b.Script = &scriptJSON{Hash: d.Script, Running: d.Script != "" && !d.ScriptOff, Ran: append([]string{}, d.Ran...),
		Turns: d.ScriptTurns}
	for _, e := range d.Edits {
		b.Edits.Latest = append(b.Edits.Latest, editJSON{cli.JSONTime(time.UnixMilli(e.At)), e.Name, audit.EditNews(e, 0, "").Text})
	}
	for _, at := range d.Restores {
		b.Restores = append(b.Restores, cli.JSONTime(time.UnixMilli(at)))
	}
}
