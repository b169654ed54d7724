// Package gazette writes the daily front page from what the whole board already knows.
// The same sources always give the same page, so no page is stored.
//
// It is the program's own package and may change.
package gazette

import (
	"strings"
	"time"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// Memory is how many days before an issue its writers look back, for feuds and for what has become commonplace.
const Memory = 7

// Sources is what an issue is written from. All of it is public.
type Sources struct {
	Rules *game.Rules
	Paper string // the board's name
	Seed  uint64 // sets one season's wording apart from another's
	// Days starts with the issue's own, and goes back at most Memory more.
	Days []Day
	// Systems is every system in order of id, or nil without the Frontier. Only names, rings and sectors are read.
	Systems   []frontier.System
	Sector    int // the one that this board's readers follow
	InLeague  bool
	Computers []game.Ref
}

// Day is what was known as one day began.
type Day struct {
	Number int64 // in the season, from 1
	Date   time.Time
	News   []game.News // since the day before began, oldest first
	Table  []Leader    // best first
	// Night is the latest that had closed, if its result is here. Fresh says that it closed as this day began.
	Night          *Night
	Fresh, Awaited bool
	Boasts         []Boast
}

// Night is a night on the Frontier, and who held what after it.
type Night struct {
	frontier.Report
	Holders, Besiegers []frontier.SideID
	Sides              []frontier.Standing
}

// Page is one issue.
type Page struct {
	Number   int64
	Date     time.Time
	Paper    string
	Season   string // how much of it is left
	Headline string
	Lead     Text
	Briefs   []Text   // the lesser stories, weightiest first
	Notices  []string // small advertisements, for wherever there is room
	Leaders  []Leader
	Front    *Front // nil without the Frontier
	// Boasts is best first. The first that a reader has not muted is printed.
	Boasts []Boast
}

// Leader is a row of the score table.
type Leader struct {
	Empire game.Ref // without an id
	Board  string   // empty outside a league
	Score  int64
	Moved  int // places gained since the day before
}

// Front is the state of the Frontier.
type Front struct {
	Night                 int64 // 0 before the first
	Awaited               bool  // last night's result has not come
	Sides                 []frontier.Standing
	Free, Sieges, Battles int
}

// Boast is a ruler's own words. A computer's has no id.
type Boast struct {
	ID   int64
	By   game.Ref
	Text string
}

// Text is prose in which the names are told apart, so that each medium can stress and escape them.
type Text []Span

// Span is a run of a Text.
type Span struct {
	Words string
	Name  bool
}

// Marked returns the words, with mark applied to each name.
func (t Text) Marked(mark func(string) string) string {
	var b strings.Builder
	for _, span := range t {
		if span.Name {
			span.Words = mark(span.Words)
		}
		b.WriteString(span.Words)
	}
	return b.String()
}

func (t Text) String() string { return t.Marked(func(name string) string { return name }) }

// then adds a sentence, if there is one.
func (t Text) then(next Text) Text {
	if len(t) == 0 || len(next) == 0 {
		return append(t, next...)
	}
	return append(append(t, Span{Words: " "}), next...)
}

// Leaders returns at most so many of the sides that can win, best first.
func (f *Front) Leaders(most int) []frontier.Standing {
	placed := frontier.Placed(f.Sides)
	return placed[:min(len(placed), most)]
}
