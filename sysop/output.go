package sysop

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
)

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

func yesFlag(flags *flag.FlagSet) *bool {
	return flags.Bool("yes", false, "do not ask, even at a terminal")
}

// report prints a line if there was no error, and returns the error.
func (a *app) report(err error, format string, args ...any) error {
	if err == nil {
		a.printf(format+"\n", args...)
	}
	return err
}

func wrapped(text string) string { return strings.Join(ansi.Wrap(ansi.Width, text), "\n") }

// facts is a list of labelled values, which a command prints and the console shows.
type facts []fact

type fact struct{ label, value string }

func (a *app) printFacts(list facts) {
	var rows [][]string
	for _, f := range list {
		rows = append(rows, []string{f.label, f.value})
	}
	a.printTable(rows)
}

// printTable prints rows in aligned columns.
func (a *app) printTable(rows [][]string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.TrimRight(strings.Join(row, "\t"), "\t"))
	}
	_ = table.Flush() // into memory
	a.printf("%s", text.String())
}

// printList prints a table whose first row is its column names, or else says that it is empty.
func (a *app) printList(rows [][]string, empty string) {
	if len(rows) == 1 {
		rows = [][]string{{empty}}
	}
	a.printTable(rows)
}

func yesNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

// span writes a duration in its largest useful unit.
func span(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", max(d.Milliseconds(), 0))
	case d < 2*time.Minute:
		return fmt.Sprintf("%d s", d/time.Second)
	case d < 2*time.Hour:
		return fmt.Sprintf("%d min", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d h", d/time.Hour)
	}
	return fmt.Sprintf("%d days", d/(24*time.Hour))
}

func (a *app) ago(t time.Time) string {
	if t.IsZero() {
		return "never"
	}
	if d := a.now().Sub(t); d >= time.Minute {
		return span(d) + " ago"
	}
	return "just now"
}

// jsonTime is RFC 3339 in UTC, or null for never.
func jsonTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	text := t.UTC().Format(time.RFC3339)
	return &text
}

// oneLine makes text from a file or its name safe for a terminal.
func oneLine(text string) string { return game.CleanLine(text, game.MaxLetter) }
