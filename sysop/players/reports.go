package players

import (
	"flag"
	"slices"
	"strconv"
	"strings"

	"galacticdynasty/gd/galaxy"
	"galacticdynasty/gd/game/text"
	"galacticdynasty/gd/sysop/cli"
	"galacticdynasty/gd/sysop/report"
)

// ReportCommand is "gd report".
func ReportCommand() cli.Command {
	return cli.Command{Name: "report", Summary: "Read and deal with callers' reports of abuse", Sub: []cli.Command{
		{Name: "list", Summary: "List the open reports", Setup: listReports},
		{Name: "show", Operands: "NUMBER", Summary: "Print a report in full, with what can be done about it",
			Setup: cli.NoFlags(cli.InGame(showReport))},
		{Name: "dismiss", Operands: "NUMBER...", Summary: "Close reports that you have dealt with, or that need nothing",
			Setup: cli.NoFlags(cli.InGame(dismissReports))},
		{Name: "pass", Operands: "NUMBER [COMMENT...]", Summary: "Send a report to the sysop of the writer's board",
			Details: "That sysop gets the words and your comment, but not who reported them. It needs a sealed league.",
			Setup:   cli.NoFlags(cli.InGame(passReport))},
	}}
}

// number reads an operand that the named command lists.
func number(operand, listedBy string) (int64, error) {
	n, err := strconv.ParseInt(operand, 10, 64)
	if err != nil {
		return 0, cli.Usagef(`%q is not a number; %q shows them`, operand, listedBy)
	}
	return n, nil
}

// reportJSON is a promised shape: add to it, but change nothing.
type reportJSON struct {
	ID         int64    `json:"id"`
	Time       *string  `json:"time"`
	State      string   `json:"state"`
	Kind       string   `json:"kind"`
	Empire     string   `json:"empire"`
	Node       int      `json:"node"`
	Caller     string   `json:"caller"`
	Text       string   `json:"text"`
	ReportedBy []string `json:"reported_by"`
	PassedBy   int      `json:"passed_by"`
	Comment    string   `json:"comment"`
	Confirmed  bool     `json:"confirmed"`
}

func listReports(flags *flag.FlagSet) cli.Action {
	all := flags.Bool("all", false, "also list those that have been dismissed or passed on")
	asJSON := cli.JSONFlag(flags)
	return cli.InGame(func(a *cli.App, g *galaxy.Galaxy, _ []string) error {
		reports, err := g.Moderation().Reports()
		if err != nil {
			return err
		}
		reports = slices.DeleteFunc(reports, func(r galaxy.Report) bool { return !*all && !r.Open() })
		if !*asJSON {
			if a.PrintList(report.Reports(reports, g.Now())); len(reports) > 0 {
				a.Printf("\nRead one with: gd report show NUMBER\n")
			}
			return nil
		}
		rows := []reportJSON{}
		for _, r := range reports {
			row := reportJSON{ID: r.ID, Time: cli.JSONTime(r.At), State: report.ReportState(r), Kind: string(r.Kind), Empire: r.Author.Name,
				Node: r.Author.Node, Caller: r.Caller, Text: r.Text, ReportedBy: []string{}, PassedBy: r.Referral.Node,
				Comment: r.Referral.Comment, Confirmed: r.Referral.Confirmed || r.Referral.Node == 0}
			for _, by := range r.Reporters {
				row.ReportedBy = append(row.ReportedBy, by.Name)
			}
			rows = append(rows, row)
		}
		return a.PrintJSON(rows)
	})
}

func showReport(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	id, err := number(operands[0], "gd report list")
	if err != nil {
		return err
	}
	r, err := g.Moderation().Report(id)
	if err != nil {
		return err
	}
	a.PrintFacts(report.ReportFacts(r, g.Now()))
	a.Printf("\n")
	printQuoted(a, r.Text)
	if steps := nextSteps(r); len(steps) > 0 {
		a.Printf("\n")
		a.PrintFacts(steps)
	}
	if r.CannotPass != nil && !r.Author.Local() && r.Open() {
		a.Printf("\n%s\n", cli.Wrap("It cannot be passed on: "+r.CannotPass.Error()+"."))
	}
	return nil
}

// printQuoted sets another's words off, so that none can pass for the program's.
func printQuoted(a *cli.App, words string) {
	for paragraph := range strings.SplitSeq(words, "\n") {
		for line := range strings.SplitSeq(cli.Wrap(paragraph), "\n") {
			a.Printf("%s\n", strings.TrimSpace("> "+line))
		}
	}
}

func nextSteps(r galaxy.Report) (steps report.Facts) {
	id := strconv.FormatInt(r.ID, 10)
	if r.Mutable() {
		steps.Add("To mute the writer", "gd mute --report "+id)
	}
	if r.Bannable() {
		steps.Add("To ban them", "gd ban --report "+id)
	}
	if r.CannotPass == nil {
		steps.Add("To tell their sysop", "gd report pass "+id)
	}
	if r.Referral.Node != 0 {
		steps.Add("To answer", "gd mail write "+strconv.Itoa(r.Referral.Node)+" TEXT")
	}
	if r.Open() {
		steps.Add("To close the report", "gd report dismiss "+id)
	}
	return steps
}

func dismissReports(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	var ids []int64
	for _, operand := range operands {
		id, err := number(operand, "gd report list")
		if err != nil {
			return err
		}
		ids = append(ids, id)
	}
	return a.PrintIfOK(g.Moderation().Dismiss(ids...), "Dismissed %s.", text.Count(int64(len(ids)), "report", "reports"))
}

func passReport(a *cli.App, g *galaxy.Galaxy, operands []string) error {
	id, err := number(operands[0], "gd report list")
	if err != nil {
		return err
	}
	board, err := g.Moderation().Pass(id, strings.Join(operands[1:], " "))
	return a.PrintIfOK(err, "Report %d is on its way to the sysop of %s.", id, board)
}
