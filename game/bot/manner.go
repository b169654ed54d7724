package bot

import "galacticdynasty/gd/game"

// Manner is how a character fights on the Frontier. The numbers are percentages.
type Manner struct {
	Commit   int64 // of its limit: the most that it puts on the map
	HomeKept int64 // of its home army, which never goes
	Fighters int64 // of what it buys for the map; the rest is troops and their generals
	Thrift   int64 // of a rim system's worth: the least gain for which it would risk its whole limit
	Caution  int64 // of a usual fleet: what it expects a rival to add tonight

	// These weigh what a system is worth to it.
	Attack  int64 // one that a rival holds
	Guard   int64 // one that its side holds
	Spite   int64 // added for one that the leader holds
	Fancies game.FeatureKind
	Loyalty int64 // of its free forces: what goes to the commander's target whatever the odds

	Works []game.WorkKind // those that it would begin, the first for choice
	// It begins works between these parts of the season, and gives at most Gift of its limit a night.
	BuildFrom, BuildUntil, Gift int64
}

// usualManner is what the characters vary, and how a computer commander judges the map.
func usualManner() Manner {
	return Manner{Commit: 100, HomeKept: 75, Fighters: 85, Thrift: 45, Caution: 210,
		Attack: 100, Guard: 210, Spite: 40, Fancies: game.Shipyards, Loyalty: 60,
		Works: []game.WorkKind{game.Beacon}, BuildFrom: 10, BuildUntil: 60, Gift: 25}
}

func builderManner() Manner {
	m := usualManner()
	m.Guard, m.Fancies, m.Loyalty, m.Fighters = 240, game.Granary, 70, 40
	m.Works = []game.WorkKind{game.Citadel, game.Beacon}
	return m
}

func raiderManner() Manner {
	m := usualManner()
	m.Attack, m.Guard, m.Caution, m.Fancies, m.Loyalty, m.Fighters = 115, 170, 180, game.Gate, 45, 100
	m.Works = []game.WorkKind{game.Lance, game.Beacon}
	return m
}

func conquerorManner() Manner {
	m := usualManner()
	m.Attack, m.Caution, m.Fancies, m.Fighters = 120, 220, game.Throne, 30
	m.Works = []game.WorkKind{game.Citadel, game.Lance}
	return m
}

func scientistManner() Manner {
	m := usualManner()
	m.Caution, m.Guard, m.Fancies, m.Loyalty = 230, 240, game.Observatory, 70
	m.Works = []game.WorkKind{game.Beacon, game.Citadel}
	return m
}

func spyManner() Manner {
	m := usualManner()
	m.Spite, m.Fancies, m.Loyalty = 65, game.ListeningPost, 50
	m.Works = []game.WorkKind{game.Citadel, game.Beacon}
	return m
}

func traderManner() Manner {
	m := usualManner()
	m.Thrift, m.Fancies, m.Gift = 35, game.Mines, 35
	m.HomeKept, m.Guard, m.Fighters = 60, 240, 100
	m.Works = []game.WorkKind{game.Citadel, game.Beacon}
	return m
}
