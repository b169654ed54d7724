package game

import (
	"slices"
	"strings"
)

// Ref names an empire anywhere in the league.
type Ref struct {
	Node int    `json:"node,omitempty"` // 0 is this board
	ID   int64  `json:"id,omitempty"`   // 0 where the packet format carries none
	Name string `json:"name,omitempty"`
	// Raw is the name exactly as its board wrote it, when cleaning changed it.
	// It is for addressing only and is never shown.
	Raw string `json:"raw,omitempty"`
	// FirstID is the id of its player's first empire of the season, if that was
	// another. Only the sender of a message has it.
	FirstID int64 `json:"first_id,omitempty"`
}

// Local reports whether the empire is on this board.
func (r Ref) Local() bool { return r.Node == 0 }

// Is reports whether both refs name the same empire.
func (r Ref) Is(o Ref) bool {
	if r.Node != o.Node {
		return false
	}
	if r.ID != 0 && o.ID != 0 {
		return r.ID == o.ID
	}
	return strings.EqualFold(r.Name, o.Name)
}

// Orders are the standing orders, in percent of what is due each turn.
type Orders struct {
	Wages int64 `json:"wages"`
	Food  int64 `json:"food"`
}

// Used records what may be done only once a turn.
type Used struct {
	Attack bool `json:"attack,omitempty"`
	Armada bool `json:"armada,omitempty"`
	Spy    bool `json:"spy,omitempty"`
	// Fleet is that armada's id, in a mixed league.
	Fleet int64 `json:"fleet,omitempty"`
}

// Today counts what may be done only so often in a day.
type Today struct {
	Attacks    int64 `json:"attacks,omitempty"`
	Struck     bool  `json:"struck,omitempty"` // has invaded or raided
	Hunted     bool  `json:"hunted,omitempty"`
	Looks      int64 `json:"looks,omitempty"`
	Missions   int64 `json:"missions,omitempty"`
	Trade      int64 `json:"trade,omitempty"` // credits' worth
	Aid        int64 `json:"aid,omitempty"`   // credits' worth received
	Broadcasts int64 `json:"broadcasts,omitempty"`
	BeganAgain bool  `json:"began_again,omitempty"` // restarted, or was founded after its player's last empire ended
}

// Empire is one player's whole state. It is stored as JSON, so a field's tag
// is part of the database format.
type Empire struct {
	ID   int64  `json:"-"`
	Name string `json:"name"`
	Holdings
	Orders Orders `json:"orders"`

	TurnsLeft  int64 `json:"turns_left"`
	TotalTurns int64 `json:"total_turns"`
	Used       Used  `json:"used,omitzero"`
	Day        Day   `json:"day"` // the last day it was given turns

	// Interest is simple over an absence, so it runs on the balance that the
	// player left.
	DaysAway  int64 `json:"days_away,omitempty"`
	Principal int64 `json:"principal,omitempty"`

	Fleets    []Fleet `json:"fleets,omitempty"`   // away
	Recalled  []Fleet `json:"recalled,omitempty"` // came home with no result
	LastFleet int64   `json:"last_fleet,omitempty"`
	Intel     []Intel `json:"intel,omitempty"` // oldest first
	Muted     []Ref   `json:"muted,omitempty"`

	// Computer names the character that plays the empire. It is empty for a person's.
	Computer   string   `json:"computer,omitempty"`
	Today      Today    `json:"today,omitzero"`
	TaxRate    int64    `json:"tax_rate,omitempty"`
	TaxRaised  int64    `json:"tax_raised,omitempty"` // since the last turn; below 0 after a cut
	TaxSpared  int64    `json:"tax_spared,omitempty"` // approval that rises would have cost, but for the floor at revolt
	Watch      bool     `json:"watch,omitempty"`      // pays for counter-intelligence
	Reputation int64    `json:"reputation,omitempty"` // 0 to 100
	Renown     int64    `json:"renown,omitempty"`     // points of score won by deeds
	Advances   []int    `json:"advances,omitempty"`   // positions in the ruleset's table
	Ruler      Ruler    `json:"ruler,omitzero"`
	Heirs      []Ruler  `json:"heirs,omitempty"`
	Chronicle  []Ruler  `json:"chronicle,omitempty"` // past reigns, oldest first
	Treaties   []Treaty `json:"treaties,omitempty"`
	Tenders    []Tender `json:"tenders,omitempty"`   // offers that wait for its answer
	Grudges    Feuds    `json:"grudges,omitempty"`   // wins against it
	Victories  Feuds    `json:"victories,omitempty"` // its own
	Shield     Day      `json:"shield,omitempty"`    // the day on which it cannot be attacked again
	Alert      Day      `json:"alert,omitempty"`     // the same, for harm by spies

	Front Front `json:"front,omitzero"`

	Council Agenda `json:"council,omitzero"`

	Posture Posture `json:"posture,omitempty"` // as chosen; State.PostureOf gives the one in force
	Feint   bool    `json:"feint,omitempty"`   // spies see its decoy
	Persona Persona `json:"persona,omitzero"`  // a computer's, under rules with Rivals
	Rivalry Rivalry `json:"rivalry,omitzero"`

	// Owed had left for another board before this one went back in time, and was not there to take again.
	Owed Assets `json:"owed,omitzero"`

	Origin Origin `json:"origin,omitzero"`
}

// Ref names the empire on its own board.
func (e *Empire) Ref() Ref { return Ref{ID: e.ID, Name: e.Name} }

// Clone returns a copy that shares nothing with the empire.
func (e *Empire) Clone() *Empire {
	c := *e
	c.Fleets = slices.Clone(e.Fleets)
	c.Recalled = slices.Clone(e.Recalled)
	c.Intel = slices.Clone(e.Intel)
	c.Muted = slices.Clone(e.Muted)
	c.Advances = slices.Clone(e.Advances)
	c.Ruler.Deeds = slices.Clone(e.Ruler.Deeds)
	c.Heirs = slices.Clone(e.Heirs)
	c.Chronicle = slices.Clone(e.Chronicle) // past deeds never change
	c.Treaties = slices.Clone(e.Treaties)
	c.Rivalry = e.Rivalry.clone()
	c.Tenders = slices.Clone(e.Tenders)
	c.Grudges = slices.Clone(e.Grudges)
	c.Victories = slices.Clone(e.Victories)
	c.Council = e.Council.clone()
	c.Front = e.Front.clone()
	return &c
}

// Away sums the forces in the empire's fleets and on the Frontier.
func (e *Empire) Away() Forces {
	away := e.Front.Out().Forces
	for _, fleet := range e.Fleets {
		away = away.Plus(fleet.Forces)
	}
	return away
}
