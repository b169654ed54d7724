package frontier

import "galacticdynasty/gd/game"

// Report is what happened in one night. It is stored as JSON. It holds no order that was not carried out or refused.
type Report struct {
	Night    int64       `json:"night"`
	Strikes  []Strike    `json:"strikes,omitempty"`
	Battles  []Battle    `json:"battles,omitempty"`
	Works    []WorkEvent `json:"works,omitempty"`
	Recalled []Homeward  `json:"recalled,omitempty"`
	Refused  []Refused   `json:"refused,omitempty"`
	Earnings []Earning   `json:"earnings,omitempty"`
}

// Outcome is what a battle changed. The values are stored.
type Outcome string

// The outcomes.
const (
	Claimed  Outcome = "claimed"  // a free system was taken
	Repelled Outcome = "repelled" // the natives kept it free
	Held     Outcome = "held"     // the holder won
	Besieged Outcome = "besieged" // the holder lost a first night
	Relieved Outcome = "relieved" // the holder broke a siege
	Lifted   Outcome = "lifted"   // the besiegers had left, and there was no fight
	Captured Outcome = "captured" // the holder lost a second night, and the system
)

// Battle is one system's night.
type Battle struct {
	System  int     `json:"system"`
	Outcome Outcome `json:"outcome"`
	Holder  SideID  `json:"holder,omitempty"` // before it
	Parties []Party `json:"parties"`          // the winner first, and the rest by strength
}

// Party is one side in a battle.
type Party struct {
	Side     SideID    `json:"side"`
	Strength int64     `json:"strength"`            // with every bonus, and luck
	Luck     int64     `json:"luck"`                // percent
	Spurred  bool      `json:"spurred,omitempty"`   // it fought harder, against the overreaching leader
	WentHome bool      `json:"went_home,omitempty"` // its survivors left the map
	Fleets   []Engaged `json:"fleets,omitempty"`
}

// Engaged is one ruler's part in a battle or under a strike.
type Engaged struct {
	Ruler    int64       `json:"ruler"`
	Name     string      `json:"name"`
	Forces   game.Forces `json:"forces"` // before it
	Lost     game.Forces `json:"lost,omitzero"`
	Strength int64       `json:"strength"` // alone, and without luck
}

// Strike is the shot of a star lance.
type Strike struct {
	From   int       `json:"from"`
	By     SideID    `json:"by"`
	System int       `json:"system"`
	Victim SideID    `json:"victim"`
	Fleets []Engaged `json:"fleets"`
}

// WorkChange is what befell a great work. The values are stored.
type WorkChange string

// The changes.
const (
	WorkBegun    WorkChange = "begun"
	WorkRaised   WorkChange = "raised" // by one stage
	WorkFinished WorkChange = "finished"
	WorkWrecked  WorkChange = "wrecked"
	WorkCaptured WorkChange = "captured"
)

// WorkEvent is a change to a great work. Side built it, or wrecked or captured it.
type WorkEvent struct {
	System int           `json:"system"`
	Side   SideID        `json:"side"`
	Kind   game.WorkKind `json:"kind"`
	Change WorkChange    `json:"change"`
}

// Homeward is a fleet that its ruler recalled.
type Homeward struct {
	System int `json:"system"`
	Fleet
}

// Refused is an order that was not carried out, or only in part. Ruler is 0 for a whole sheet.
type Refused struct {
	Side   SideID `json:"side"`
	Ruler  int64  `json:"ruler,omitempty"`
	System int    `json:"system,omitempty"`
	Reason string `json:"reason"`
}

// Earning is one side's crowns.
type Earning struct {
	Side    SideID `json:"side"`
	Tonight int64  `json:"tonight"`
	Total   int64  `json:"total"`
}

// Winner returns the side that won, which is Nobody for the natives.
func (b *Battle) Winner() SideID { return b.Parties[0].Side }
