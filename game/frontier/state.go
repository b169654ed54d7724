// Package frontier is the star map that sides fight over, night after night. In a league the sides are
// the boards, and on a lone board the empires. Like the rest of the rules it is pure.
//
// By day a ruler gives Commands, which change only their own empire. At the close, Close turns
// those into a Sheet. Resolve takes the State, every side's sheets and a seed, and returns the next
// State and a Report. Settle then brings each empire's books up to it. Every board repeats that sum,
// so it must give the same result on every machine and in every release.
//
// The package is the program's own and may change.
package frontier

import (
	"slices"
	"sort"

	"galacticdynasty/gd/game"
)

// SideID is a board's node in a league, and an empire's id on a lone board.
type SideID int64

// Nobody holds a free system. In a battle it stands for the natives.
const Nobody SideID = 0

// Ring is a system's distance from the centre, and its row in game.Frontier.Rings.
type Ring int

// The rings.
const (
	Rim Ring = iota
	Middle
	Core
)

// State is the map as the last night left it. Every board has all of it, and a caller sees only a View.
type State struct {
	Night   int64    `json:"night"`   // the last one resolved
	Sectors []string `json:"sectors"` // their names. Each is a map of its own, with no lane to another
	Systems []System `json:"systems"` // by id, from 1
	Sides   []Side   `json:"sides"`   // by id
	// Middling is the score of a middling realm on the map. It sets the natives' strength and the cost of works.
	Middling   int64 `json:"middling"`
	CrownWorth int64 `json:"crown_worth"` // points of score for a hundred crowns
}

// System is one star.
type System struct {
	ID      int              `json:"id"`
	Sector  int              `json:"sector,omitempty"`
	Name    string           `json:"name"`
	X       int              `json:"x"` // the middle of its label, in a grid of Width by Height
	Y       int              `json:"y"`
	Ring    Ring             `json:"ring"`
	Feature game.FeatureKind `json:"feature"`
	Lanes   []int            `json:"lanes"`

	Holder   SideID  `json:"holder,omitempty"`
	Since    int64   `json:"since,omitempty"`    // the night on which the holder took it
	Besieger SideID  `json:"besieger,omitempty"` // beat the holder last night
	Work     *Work   `json:"work,omitempty"`
	Fleets   []Fleet `json:"fleets,omitempty"` // the holder's and the besieger's
}

// Fleet is one ruler's forces in one system.
type Fleet struct {
	Side   SideID      `json:"side"`
	Ruler  int64       `json:"ruler"`
	Forces game.Forces `json:"forces"`
}

// Work is a great work, finished or not. It belongs to whoever holds its system.
type Work struct {
	Kind  game.WorkKind `json:"kind"`
	Cost  int64         `json:"cost"`
	Paid  int64         `json:"paid"`
	Stage int64         `json:"stage"` // nights of building done
	Done  bool          `json:"done,omitempty"`
}

// Side is one party to the war.
type Side struct {
	ID     SideID  `json:"id"`
	Name   string  `json:"name"`
	Sector int     `json:"sector,omitempty"`
	Look   int     `json:"look"` // picks its colour and mark. No other side in its sector has the same
	Crowns int64   `json:"crowns"`
	Heard  int64   `json:"heard,omitempty"` // the night of its last sheet
	Gone   bool    `json:"gone,omitempty"`  // it has left the league, or its empire has ended
	Rulers []Ruler `json:"rulers,omitempty"`
	Era    int64   `json:"era,omitempty"` // of its sheets
}

// Ruler is an empire that has given orders this season.
type Ruler struct {
	ID      int64        `json:"id"`
	Name    string       `json:"name"`
	Score   int64        `json:"score"`           // the realm's, as its board last said
	Bonus   int64        `json:"bonus,omitempty"` // percent added to its strength
	Crowns  int64        `json:"crowns"`          // in hundredths
	Account game.Account `json:"account,omitzero"`
}

// Besieged reports whether one more defeat loses the system.
func (s *System) Besieged() bool { return s.Besieger != Nobody }

// Has reports whether a finished work of that kind stands in the system.
func (s *System) Has(kind game.WorkKind) bool {
	return s.Work != nil && s.Work.Done && s.Work.Kind == kind
}

// System returns the system with that id, or nil.
func (s *State) System(id int) *System {
	if id < 1 || id > len(s.Systems) {
		return nil
	}
	return &s.Systems[id-1]
}

// Side returns the side with that id, or nil.
func (s *State) Side(id SideID) *Side {
	if at, found := s.findSide(id); found {
		return &s.Sides[at]
	}
	return nil
}

func (s *State) findSide(id SideID) (int, bool) {
	at := sort.Search(len(s.Sides), func(i int) bool { return s.Sides[i].ID >= id }) // by position, so that no side is copied
	return at, at < len(s.Sides) && s.Sides[at].ID == id
}

// Ruler returns the side's ruler with that empire's id, or nil. The side may be nil.
func (s *Side) Ruler(id int64) *Ruler {
	if s == nil {
		return nil
	}
	if at, found := s.findRuler(id); found {
		return &s.Rulers[at]
	}
	return nil
}

func (s *Side) findRuler(id int64) (int, bool) {
	at := sort.Search(len(s.Rulers), func(i int) bool { return s.Rulers[i].ID >= id })
	return at, at < len(s.Rulers) && s.Rulers[at].ID == id
}

// Holds reports whether the side holds a system with that feature.
func (s *State) Holds(side SideID, kind game.FeatureKind) bool {
	for i := range s.Systems {
		if sys := &s.Systems[i]; sys.Holder == side && sys.Feature == kind && side != Nobody {
			return true
		}
	}
	return false
}

// Building returns the system in which the side's unfinished work stands, or nil.
func (s *State) Building(side SideID) *System {
	for i := range s.Systems {
		if sys := &s.Systems[i]; sys.Holder == side && sys.Work != nil && !sys.Work.Done {
			return sys
		}
	}
	return nil
}

// Clone returns a copy that shares nothing that changes.
func (s *State) Clone() *State {
	c := *s
	c.Sectors, c.Systems, c.Sides = slices.Clone(s.Sectors), slices.Clone(s.Systems), slices.Clone(s.Sides)
	for i := range c.Systems {
		sys := &c.Systems[i]
		sys.Fleets = slices.Clone(sys.Fleets)
		if sys.Work != nil {
			sys.Work = new(*sys.Work)
		}
	}
	for i := range c.Sides {
		c.Sides[i].Rulers = slices.Clone(c.Sides[i].Rulers)
	}
	return &c
}
