// Package bot plays computer empires under the dynasty rules. A computer acts
// only through game.State.Apply, and knows of its rivals only their standings
// and what its own spies and battles have shown.
//
// The package is the program's own and may change.
package bot

import "galacticdynasty/gd/game"

// Character is a way of playing.
type Character struct {
	Name        string
	About       string
	EmpireNames []string // names for its empires; all the characters together have enough for the largest board
	Styles      []string // as many endings for their names in a league, of at most 7 letters

	Mix        game.Planets  // shares of the realm; farms are bought by need
	Tax        int64         // percent, before perks
	Advances   []string      // in the order wanted
	HeirTraits []game.Effect // what it looks for in an heir, best first

	// Its forces cost ArmyBudget credits for each planet, shared out as in ArmyMix.
	ArmyBudget int64
	ArmyMix    game.Forces
	Spies      int64 // for each hundred planets

	Warlike bool
	Attack  game.AttackKind
	Bearing
	Covert   bool
	Merchant bool // speculates, and makes offers
	Pacts    []game.TreatyKind

	Manner // on the Frontier
}

// Characters returns the six ways in which computers play.
func Characters() []Character {
	guards := game.Forces{Troops: 40, Generals: 10, Stations: 50}
	allPacts := []game.TreatyKind{game.TradePact, game.Alliance, game.Peace}
	return []Character{{
		Name: "builder", About: "settles cities, keeps the peace and hides behind stations",
		Manner: builderManner(), Bearing: Bearing{Favours: game.Wall, Restless: 15},
		Styles: []string{"League", "Accord", "Union", "Worlds", "Realm", "Vale", "Haven", "Hearth", "Bastion"},
		EmpireNames: []string{
			"Hearth League", "Granite Accord", "New Meridian", "Bastion Vale", "Keystone Union",
			"Harbour Worlds", "Terrace Realm", "Mason Cluster", "Cornerstone",
		},
		Mix: game.Planets{Urban: 80, Research: 22}, Tax: 29,
		Advances: []string{"Civil Service", "Arcologies", "War College", "Planet Shields",
			"Deep Cores", "Merchant Guilds", "Ciphers", "Secret Police", "Golden Age"},
		HeirTraits: []game.Effect{game.OnTax, game.OnLand, game.OnApproval, game.OnUpkeep, game.OnDefence},
		ArmyBudget: 6000, ArmyMix: guards, Spies: 5, Pacts: allPacts,
	}, {
		Name: "raider", About: "keeps a swarm of fighters and lives on ransom",
		Manner: raiderManner(), Bearing: Bearing{Favours: game.Ambush, Restless: 50, Feints: 20},
		Styles: []string{"Reavers", "Wake", "Drift", "Wolves", "Shrikes", "Jackals", "Raiders", "Rovers", "Fangs"},
		EmpireNames: []string{
			"Crimson Wake", "Jackal Drift", "Black Comet", "Shrike Armada", "Rust Corsairs",
			"Wolf Nebula", "Cutlass Belt", "Vulture Shoal", "Night Reavers",
		},
		Mix: game.Planets{Urban: 85, Research: 13}, Tax: 30,
		Advances: []string{"Civil Service", "War College", "Jump Assault", "Arcologies",
			"Deep Cores", "Merchant Guilds", "Prize Courts", "Ciphers", "Secret Police"},
		HeirTraits: []game.Effect{game.OnTax, game.OnSpoils, game.OnAttack, game.OnLand, game.OnApproval},
		ArmyBudget: 7800, ArmyMix: game.Forces{Troops: 16, Generals: 4, Fighters: 80}, Spies: 5,
		Warlike: true, Attack: game.Raid, Pacts: []game.TreatyKind{game.TradePact},
	}, {
		Name: "conqueror", About: "raises armies and takes its planets from others",
		Manner: conquerorManner(), Bearing: Bearing{Favours: game.Ambush, Restless: 25},
		Styles: []string{"Empire", "Legion", "Throne", "Regency", "March", "Crown", "Host", "Talons", "Spears"},
		EmpireNames: []string{
			"Iron Dominion", "Talon Empire", "Ashen Throne", "Steel Regency", "Anvil Hegemony",
			"Obsidian Crown", "Spear Imperium", "Basalt Legion", "Warlord March",
		},
		Mix: game.Planets{Urban: 82, Soldier: 4, Research: 12}, Tax: 29,
		Advances: []string{"Civil Service", "War College", "Jump Assault", "Arcologies",
			"Deep Cores", "Merchant Guilds", "Prize Courts", "Ciphers", "Secret Police"},
		HeirTraits: []game.Effect{game.OnTax, game.OnSpoils, game.OnAttack, game.OnUpkeep, game.OnApproval},
		ArmyBudget: 8500, ArmyMix: game.Forces{Troops: 52, Generals: 13, Fighters: 35}, Spies: 5,
		Warlike: true, Attack: game.Invade, Pacts: []game.TreatyKind{game.TradePact},
	}, {
		Name: "scientist", About: "taxes lightly and climbs the whole tree of advances",
		Manner: scientistManner(), Bearing: Bearing{Favours: game.Wall, Restless: 60, Feints: 15},
		Styles: []string{"Academy", "Lyceum", "Circle", "College", "Archive", "Enclave", "Order", "School", "Sages"},
		EmpireNames: []string{
			"Lumen Academy", "Prism Concord", "Orrery Circle", "Quasar Lyceum", "Axiom Enclave",
			"Helix Institute", "Parallax Order", "Zenith Archive", "Cipher College",
		},
		Mix: game.Planets{Urban: 60, Ore: 3, Research: 35}, Tax: 28,
		Advances: []string{"Ciphers", "Civil Service", "Open Academies", "War College",
			"Planet Shields", "Golden Age", "Deep Cores", "Merchant Guilds", "Secret Police"},
		HeirTraits: []game.Effect{game.OnScience, game.OnLand, game.OnApproval, game.OnTax, game.OnUpkeep},
		ArmyBudget: 6000, ArmyMix: guards, Spies: 5, Pacts: allPacts,
	}, {
		Name: "spy", About: "robs, sabotages and stirs unrest, and is seldom seen",
		Manner: spyManner(), Bearing: Bearing{Favours: game.Ambush, Restless: 50, Feints: 60},
		Styles: []string{"Cabal", "Lodge", "Court", "Choir", "Veil", "Masks", "Shades", "Hand", "Whisper"},
		EmpireNames: []string{
			"Veiled Court", "Umbra Syndic", "Silent Choir", "Masked Senate", "Dusk Covenant",
			"Whisper Lodge", "Eclipse Cabal", "Hollow Mirror", "Shrouded Hand",
		},
		Mix: game.Planets{Urban: 80, Research: 22}, Tax: 29,
		Advances: []string{"Civil Service", "Ciphers", "Sleeper Cells", "Arcologies",
			"War College", "Planet Shields", "Deep Cores", "Merchant Guilds", "Golden Age"},
		HeirTraits: []game.Effect{game.OnTax, game.OnCunning, game.OnLand, game.OnApproval, game.OnUpkeep},
		ArmyBudget: 6000, ArmyMix: guards, Spies: 30, Covert: true, Pacts: []game.TreatyKind{game.Alliance},
	}, {
		Name: "trader", About: "mines, manufactures, plays the market and builds a great ship",
		Manner: traderManner(), Bearing: Bearing{Favours: game.Burrow, Restless: 30, Feints: 20},
		Styles: []string{"Guild", "Ports", "Bazaar", "Convoy", "Charter", "Caravan", "Company", "Hansa", "Combine"},
		EmpireNames: []string{
			"Gilded Exchange", "Amber Caravan", "Free Ports", "Silver Bazaar", "Opal Consortium",
			"Spice Meridian", "Ledger Guild", "Copper Convoy", "Pearl Charter",
		},
		Mix: game.Planets{Urban: 30, Ore: 48, Industrial: 24, Research: 24}, Tax: 14,
		Advances: []string{"Deep Cores", "Civil Service", "Robot Foundries", "War College",
			"Planet Shields", "Star Docks", "Open Academies", "Ciphers", "Secret Police"},
		HeirTraits: []game.Effect{game.OnOre, game.OnLand, game.OnApproval, game.OnUpkeep, game.OnDefence},
		ArmyBudget: 4500, ArmyMix: guards, Spies: 5, Merchant: true, Pacts: allPacts,
	}}
}

// Named returns the character with the name that Empire.Computer holds.
func Named(name string) (Character, bool) {
	for _, c := range Characters() {
		if c.Name == name {
			return c, true
		}
	}
	return Character{}, false
}

// characterOf returns the character that plays a computer's empire.
func characterOf(e *game.Empire) *Character {
	c, known := Named(e.Computer)
	if !known {
		c = Characters()[0]
	}
	return &c
}
