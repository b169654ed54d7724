package game

// Frontier turns on the star map that sides fight over at night. Package frontier plays it.
type Frontier struct {
	Chart Chart `json:"chart,omitzero"`

	Rings []Ring `json:"rings"` // rim, middle and core
	// HeldNatives is the percentage of its own defence that a system lends to its holder.
	HeldNatives int64 `json:"held_natives"`
	// LimitPerPoint is what a ruler's forces on the map may cost, in credits for each point of the realm's score.
	LimitPerPoint int64 `json:"limit_per_point"`

	LuckPercent int64 `json:"luck_percent"` // either way, for each side in a battle
	LossPercent int64 `json:"loss_percent"` // of a loser's forces; the winner loses as much of the runner-up's strength
	// A side that is over OverreachLead percent ahead in crowns meets enemies OverreachBonus percent stronger.
	OverreachLead  int64 `json:"overreach_lead"`
	OverreachBonus int64 `json:"overreach_bonus"`

	Features      []Feature `json:"features"`
	ShipyardBonus int64     `json:"shipyard_bonus"` // percent added to the limit

	Works      []Work `json:"works"`
	WorkNights int64  `json:"work_nights"`
	// A work costs these percentages of a middling ruler's limit.
	LoneWorkCost   int64 `json:"lone_work_cost"`
	LeagueWorkCost int64 `json:"league_work_cost"`

	// FullShare is the percentage of their limit that a ruler keeps on the map to earn all their board's crowns.
	FullShare int64 `json:"full_share"`
	// An average side's crowns, or CrownFloor of them if that is more, score CrownPercent of a middling realm.
	// A league's champion stands further above the middling realm, so there it is LeagueCrownPercent.
	CrownPercent       int64 `json:"crown_percent"`
	LeagueCrownPercent int64 `json:"league_crown_percent"`
	CrownFloor         int64 `json:"crown_floor"`
}

// Chart is what a season's map is drawn from. It is part of the rules, so that every board has it.
type Chart struct {
	Seed  uint64 `json:"seed"`
	Sides int    `json:"sides"`           // how many are expected
	Nodes []int  `json:"nodes,omitempty"` // a league's boards. There are none where the empires are the sides
}

// Ring is a row of the table of distances from the map's centre.
type Ring struct {
	Name    string `json:"name"`
	Crowns  int64  `json:"crowns"`  // a night
	Natives int64  `json:"natives"` // a free system's defence, in percent of a middling ruler's limit
}

// FeatureKind is what a system gives its holders. The values are stored.
type FeatureKind int

// The features. The first three act on the map itself.
const (
	Shipyards FeatureKind = iota
	ListeningPost
	Gate
	Granary
	Mines
	Observatory
	Bazaar
	Throne
)

// Feature is a row of the table of features. Each kind counts once, however many a side holds.
type Feature struct {
	Kind  FeatureKind `json:"kind"`
	Name  string      `json:"name"`
	Boons []Boon      `json:"boons,omitempty"`
}

// WorkKind is a kind of great work. The values are stored and travel in packets.
type WorkKind int

// The great works.
const (
	Citadel WorkKind = iota // adds Effect percent to its holder's strength there
	Beacon                  // pays Effect crowns a night
	Lance                   // destroys Effect percent of the strongest rival force within a lane, each night
)

// Work is a row of the table of great works.
type Work struct {
	Kind   WorkKind `json:"kind"`
	Name   string   `json:"name"`
	Effect int64    `json:"effect"`
}

// Feature returns the row for a kind of feature, or a nameless one.
func (f *Frontier) Feature(kind FeatureKind) Feature {
	for _, row := range f.Features {
		if row.Kind == kind {
			return row
		}
	}
	return Feature{Kind: kind}
}

// Work returns the row for a kind of great work.
func (f *Frontier) Work(kind WorkKind) (Work, bool) {
	for _, row := range f.Works {
		if row.Kind == kind {
			return row, true
		}
	}
	return Work{}, false
}

// DynastyFrontier returns the dynasty game's numbers, with no chart.
func DynastyFrontier() *Frontier {
	return &Frontier{
		Rings:       []Ring{{"rim", 1, 10}, {"middle", 2, 20}, {"core", 4, 30}},
		HeldNatives: 15, LimitPerPoint: 70,
		LuckPercent: 28, LossPercent: 25, OverreachLead: 10, OverreachBonus: 50,
		Features: []Feature{
			{Kind: Shipyards, Name: "shipyards"},
			{Kind: ListeningPost, Name: "listening post", Boons: []Boon{{OnCunning, 20}}},
			{Kind: Gate, Name: "gate"},
			{Kind: Granary, Name: "granary", Boons: []Boon{{OnFood, 25}}},
			{Kind: Mines, Name: "mines", Boons: []Boon{{OnOre, 20}, {OnWages, -10}}},
			{Kind: Observatory, Name: "observatory", Boons: []Boon{{OnScience, 20}}},
			{Kind: Bazaar, Name: "bazaar", Boons: []Boon{{OnTax, 1}, {OnFee, -25}}},
			{Kind: Throne, Name: "throne", Boons: []Boon{{OnApproval, 3}}},
		},
		ShipyardBonus: 20,
		Works:         []Work{{Citadel, "citadel", 60}, {Beacon, "beacon", 2}, {Lance, "star lance", 30}},
		WorkNights:    3, LoneWorkCost: 50, LeagueWorkCost: 80,
		FullShare: 50, CrownPercent: 46, LeagueCrownPercent: 58, CrownFloor: 100,
	}
}
