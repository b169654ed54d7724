// Package report builds the text that a sysop reads about the game: its lists, the league's
// health and the content of a file. The commands print these, and the console shows them.
//
// It is the program's own package and may change.
package report

import (
	"fmt"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// List is a table of texts.
type List struct {
	Heading []string
	Rows    [][]string
	Empty   string // what to say when there are no rows
}

// Add appends a row.
func (l *List) Add(cells ...string) { l.Rows = append(l.Rows, cells) }

// WithHeading returns the rows below the columns' names.
func (l List) WithHeading() [][]string { return append([][]string{l.Heading}, l.Rows...) }

// Facts are labelled values, in the order to show them.
type Facts []Fact

// Fact is one labelled value.
type Fact struct{ Label, Value string }

// Add appends a fact.
func (f *Facts) Add(label, value string) { *f = append(*f, Fact{label, value}) }

// OneLine makes text from a file or its name safe for a terminal.
func OneLine(s string) string { return text.CleanLine(s, game.MaxLetter) }

// Ago says how long before now a time was. The zero time is "never".
func Ago(t, now time.Time) string {
	if t.IsZero() {
		return "never"
	}
	if d := now.Sub(t); d >= time.Minute {
		if d < 2*time.Minute {
			return "1 min ago"
		}
		return durationText(d) + " ago"
	}
	return "just now"
}

// durationText writes a duration in its largest useful unit.
func durationText(d time.Duration) string {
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
