// Package council reads dilemmas, and chooses the day's for a realm. What it returns is data, which
// game.Convene stores and game.Decide applies. docs/dilemmas.md describes the format.
//
// The package is the program's own and may change.
package council

import (
	"fmt"
	"slices"
	"strings"
)

// Speakers are the councillors, by the names of their portraits.
var Speakers = []string{"chancellor", "marshal", "treasurer", "spymaster", "scholar", "tribune", "heir", "envoy"}

// Dilemma is one entry of a file, checked.
type Dilemma struct {
	ID      string
	File    string
	Line    int
	title   string
	speaker string
	text    string
	weight  int64
	sequel  bool // it comes only when an answer calls for it
	when    []condition
	parts   []string // the placeholders that it uses, and so needs
	answers []answer
	usual   int  // the default answer
	onHeir  bool // an answer changes the heir

	// parsed is set in one that is only listed, and has no more than its place, weight and sequel. See whole.
	parsed func() *Dilemma
}

// answer is a gamble when it has a chance, and then one of won and lost follows sure.
type answer struct {
	label           string
	chance          int64
	sure, won, lost branch
}

type branch struct {
	effects               []effect
	aftermath, deed, news string
}

func (d *Dilemma) branches() (all []*branch) {
	d = d.whole()
	for i := range d.answers {
		a := &d.answers[i]
		all = append(all, &a.sure, &a.won, &a.lost)
	}
	return all
}

// Book is a set of dilemmas with different ids. It never changes.
type Book []*Dilemma

func (b Book) find(id string) *Dilemma {
	if at := slices.IndexFunc(b, func(d *Dilemma) bool { return d.ID == id }); at >= 0 {
		return b[at]
	}
	return nil
}

// File is the text of a file of dilemmas.
type File struct{ Name, Text string }

// Error is a mistake in a file.
type Error struct {
	File    string
	Line    int
	Problem string
	Syntax  error // the TOML library's, if the file is not TOML at all
}

func (e *Error) Error() string { return fmt.Sprintf("%s, line %d: %s", e.File, e.Line, e.Problem) }

// With returns the book with the files' dilemmas added. One that has a mistake is left out, and the rest are kept.
func (b Book) With(files []File) (Book, []*Error) {
	book := slices.Clone(b)
	var mistakes []*Error
	for _, f := range files {
		dilemmas, errs := parse(f)
		mistakes = append(mistakes, errs...)
		for _, d := range dilemmas {
			if other := book.find(d.ID); other != nil {
				mistakes = append(mistakes, d.mistake("%s already has a dilemma of this name; rename this one", other.File))
			} else {
				book = append(book, d)
			}
		}
	}
	for {
		added := book[len(b):]
		at := slices.IndexFunc(added, func(d *Dilemma) bool { return book.brokenLink(d, added) != nil })
		if at < 0 {
			return book, mistakes
		}
		at += len(b)
		mistakes = append(mistakes, book.brokenLink(book[at], added))
		book = slices.Delete(book, at, at+1)
	}
}

func (d *Dilemma) mistake(format string, args ...any) *Error {
	return &Error{File: d.File, Line: d.Line, Problem: d.ID + ": " + fmt.Sprintf(format, args...)}
}

// leadsTo lists the sequels that the dilemma's answers call for.
func (d *Dilemma) leadsTo() (ids []string) {
	for _, b := range d.branches() {
		for _, fx := range b.effects {
			if fx.next != "" {
				ids = append(ids, fx.next)
			}
		}
	}
	return ids
}

// brokenLink checks one of those that were added to the book. None that it had before leads to them.
func (b Book) brokenLink(d *Dilemma, added Book) *Error {
	for _, id := range d.leadsTo() {
		if next := b.find(id); next == nil || !next.sequel {
			return d.mistake("it leads to %s, but no sound dilemma of that name has sequel = true", id)
		}
	}
	if d.sequel && !slices.ContainsFunc(added, func(o *Dilemma) bool { return o != d && slices.Contains(o.leadsTo(), d.ID) }) {
		return d.mistake("it is a sequel, but no sound dilemma leads to it; give an answer the effect \"next %s in 2 days\"", d.ID)
	}
	return nil
}

// UnsetFlags finds each condition that tests a flag which no answer sets, as a misspelt one does.
func (b Book) UnsetFlags() (doubts []*Error) {
	set := map[string]bool{}
	for _, d := range b {
		for _, br := range d.branches() {
			for _, fx := range br.effects {
				set[fx.raises] = true
			}
		}
	}
	for _, d := range b {
		for _, c := range d.whole().when {
			if flag, isFlag := strings.CutPrefix(c.name, "flag "); isFlag && !set[flag] {
				doubts = append(doubts, d.mistake("it tests the flag %s, which no answer sets; correct the name, "+
					`or give an answer the effect "flag %[1]s"`, flag))
			}
		}
	}
	return doubts
}
