package cli

import (
	"fmt"
	"runtime"
	"strings"
	"text/tabwriter"
	"time"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/sysop/report"
)

// PrintIfOK prints a line if there was no error, and returns the error.
func (a *App) PrintIfOK(err error, format string, args ...any) error {
	if err == nil {
		a.Printf(format+"\n", args...)
	}
	return err
}

func Wrap(text string) string { return strings.Join(ansi.Wrap(ansi.Width, text), "\n") }

// JSONTime is RFC 3339 in UTC, or null for never.
func JSONTime(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	text := t.UTC().Format(time.RFC3339)
	return &text
}

func (a *App) PrintFacts(facts report.Facts) {
	var rows [][]string
	for _, f := range facts {
		rows = append(rows, []string{f.Label, f.Value})
	}
	a.printColumns(rows)
}

func (a *App) PrintList(list report.List) {
	if len(list.Rows) == 0 {
		a.Printf("%s\n", list.Empty)
		return
	}
	a.printColumns(list.WithHeading())
}

func (a *App) printColumns(rows [][]string) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	_ = table.Flush() // into memory
	for line := range strings.Lines(text.String()) {
		a.Printf("%s\n", strings.TrimRight(line, " \n"))
	}
}

func QuoteWord(path string) string {
	switch {
	case !strings.ContainsAny(path, " \t'\"&()$`;#<>|*?"):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
