package bot

import "galacticdynasty/gd/game"

// Manner is how a character fights on the Frontier. The numbers are percentages.
type Manner struct {
	Commit   int64 `json:"commit"`    // of its limit: the most that it puts on the map
	HomeKept int64 `json:"home_kept"` // of its home army, which never goes
	Fighters int64 `json:"fighters"`  // of what it buys for the map; the rest is troops and their generals
	Thrift   int64 `json:"thrift"`    // of a rim system's worth: the least gain for which it would risk its whole limit
	Caution  int64 `json:"caution"`   // of a usual fleet: what it expects a rival to add tonight

	// These weigh what a system is worth to it.
	Greed   int64            `json:"greed"` // one that a rival holds
	Guard   int64            `json:"guard"` // one that its side holds
	Spite   int64            `json:"spite"` // added for one that the leader holds
	Fancies game.FeatureKind `json:"fancies"`
	Loyalty int64            `json:"loyalty"` // of its free forces: what goes to the commander's target whatever the odds

	Works []game.WorkKind `json:"works"` // those that it would begin, the first for choice
	// It begins works between these parts of the season, and gives at most Gift of its limit a night.
	BuildFrom  int64 `json:"build_from"`
	BuildUntil int64 `json:"build_until"`
	Gift       int64 `json:"gift"`
}

// usualManner is how a computer commander judges the map.
func usualManner() Manner {
	return Manner{Commit: 100, HomeKept: 75, Fighters: 85, Thrift: 45, Caution: 210,
		Greed: 100, Guard: 210, Spite: 40, Fancies: game.Shipyards, Loyalty: 60,
		Works: []game.WorkKind{game.Beacon}, BuildFrom: 10, BuildUntil: 60, Gift: 25}
}
