package sysop

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/sysop/report"
)

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

func yesFlag(flags *flag.FlagSet) *bool {
	return flags.Bool("yes", false, "do not ask, even at a terminal")
}

// done prints a line if there was no error, and returns the error.
func (a *app) done(err error, format string, args ...any) error {
	if err == nil {
		a.printf(format+"\n", args...)
	}
	return err
}

func wrapped(text string) string { return strings.Join(ansi.Wrap(ansi.Width, text), "\n") }

// jsonTime is RFC 3339 in UTC, or null for never.
func jsonTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	text := t.UTC().Format(time.RFC3339)
	return &text
}

func (a *app) printFacts(facts report.Facts) {
	var rows [][]string
	for _, f := range facts {
		rows = append(rows, []string{f.Label, f.Value})
	}
	a.printColumns(rows)
}

func (a *app) printList(list report.List) {
	if len(list.Rows) == 0 {
		a.printf("%s\n", list.Empty)
		return
	}
	a.printColumns(list.WithHeading())
}

func (a *app) printColumns(rows [][]string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	_ = table.Flush() // into memory
	for line := range strings.Lines(text.String()) {
		a.printf("%s\n", strings.TrimRight(line, " \n"))
	}
}
