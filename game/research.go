package game

import (
	"slices"

	"galacticdynasty/gd/game/text"
)

// Research turns on the tree of advances.
type Research struct {
	Advances     []Advance `json:"advances"`    // empires store positions: add at the end
	SpentWorth   int64     `json:"spent_worth"` // points in the score, for each of science
	UnspentWorth int64     `json:"unspent_worth"`
}

// Advance is a discovery. It needs one of the tier before it in its branch,
// and excludes the others of its own tier there.
type Advance struct {
	Name   string `json:"name"`
	Branch string `json:"branch"`
	Tier   int    `json:"tier"`
	Cost   int64  `json:"cost"` // science
	Boons  []Boon `json:"boons"`
}

// Progress is where an empire stands with one advance.
type Progress int

// The kinds of progress.
const (
	Locked   Progress = iota // an earlier tier comes first
	Open                     // needs only the science
	Known                    // discovered
	RuledOut                 // its rival was chosen
)

// Progress returns where the empire stands with the advance at a position in the table.
func (t *Research) Progress(e *Empire, advance int) Progress {
	if slices.Contains(e.Advances, advance) {
		return Known
	}
	wanted, reached := &t.Advances[advance], 0
	for _, n := range e.Advances {
		if n < len(t.Advances) && t.Advances[n].Branch == wanted.Branch {
			reached = max(reached, t.Advances[n].Tier)
		}
	}
	switch {
	case reached >= wanted.Tier:
		return RuledOut
	case reached == wanted.Tier-1:
		return Open
	}
	return Locked
}

// Rival returns the position of the advance that this one excludes.
func (t *Research) Rival(advance int) (rival int, exists bool) {
	for n, other := range t.Advances {
		if n != advance && other.Branch == t.Advances[advance].Branch && other.Tier == t.Advances[advance].Tier {
			return n, true
		}
	}
	return 0, false
}

// Discover spends science on the advance at a position in the table.
type Discover struct{ Advance int }

func (a Discover) apply(s *step, e *Empire) error {
	tree := s.Rules.Research
	if tree == nil || a.Advance < 0 || a.Advance >= len(tree.Advances) {
		return refuse("There is no such advance.")
	}
	advance := tree.Advances[a.Advance]
	switch progress := tree.Progress(e, a.Advance); {
	case progress == Known:
		return refuse("You already have %s.", advance.Name)
	case progress == RuledOut:
		return refuse("You chose another path than %s.", advance.Name)
	case progress == Locked:
		return refuse("%s needs the advance before it in %s.", advance.Name, advance.Branch)
	case e.Science < advance.Cost:
		return refuse("%s takes %s science. You have %s.", advance.Name, text.Commas(advance.Cost), text.Commas(e.Science))
	}
	e.Science -= advance.Cost
	e.Advances = append(e.Advances, a.Advance)
	s.notify(e, Notice{Kind: Event, Tone: Good, Text: advance.Name + ": " + DescribeBoons(advance.Boons)})
	if advance.Tier > 1 {
		e.Ruler.record("Discovered " + advance.Name)
		s.announce(Newsf(NewsAdvance, "The scholars of %s unveil %s.", e.Ref(), advance.Name))
	}
	return nil
}

// Find returns the position of the advance with that name, or -1.
func (t *Research) Find(name string) int {
	for n := range t.Advances {
		if t.Advances[n].Name == name {
			return n
		}
	}
	return -1
}
