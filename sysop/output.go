package sysop

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"
)

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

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
