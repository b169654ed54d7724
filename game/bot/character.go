// Package bot plays computer empires under the dynasty rules. A computer acts
// only through game.State.Apply, and knows of its rivals only their standings
// and what its own spies and battles have shown.
//
// The package is the program's own and may change.
package bot

import (
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"galacticdynasty/gd/game"
)

// Character is a way of playing.
type Character struct {
	Name        string
	About       string
	EmpireNames []string // names for its empires; all the characters together have enough for the largest board
	Styles      []string // as many endings for their names in a league, of at most 7 letters

	Plan
}

//go:embed plans.json
var plansJSON []byte

// Characters returns the six ways in which computers play. Their lists are shared, and must not be changed in place.
func Characters() []Character { return slices.Clone(characters()) }

var characters = sync.OnceValue(func() []Character {
	var plans map[string]Plan
	if err := json.Unmarshal(plansJSON, &plans); err != nil {
		panic("bot: plans.json: " + err.Error())
	}
	all := cast()
	for i := range all {
		all[i].Plan = plans[all[i].Name]
	}
	return all
})

func cast() []Character {
	return []Character{{
		Name: "builder", About: "settles cities, keeps the peace and hides behind stations",
		Styles: []string{"League", "Accord", "Union", "Worlds", "Realm", "Vale", "Haven", "Hearth", "Bastion"},
		EmpireNames: []string{
			"Hearth League", "Granite Accord", "New Meridian", "Bastion Vale", "Keystone Union",
			"Harbour Worlds", "Terrace Realm", "Mason Cluster", "Cornerstone",
		},
	}, {
		Name: "raider", About: "keeps a swarm of fighters and lives on ransom",
		Styles: []string{"Reavers", "Wake", "Drift", "Wolves", "Shrikes", "Jackals", "Raiders", "Rovers", "Fangs"},
		EmpireNames: []string{
			"Crimson Wake", "Jackal Drift", "Black Comet", "Shrike Armada", "Rust Corsairs",
			"Wolf Nebula", "Cutlass Belt", "Vulture Shoal", "Night Reavers",
		},
	}, {
		Name: "conqueror", About: "raises armies and takes its planets from others",
		Styles: []string{"Empire", "Legion", "Throne", "Regency", "March", "Crown", "Host", "Talons", "Spears"},
		EmpireNames: []string{
			"Iron Dominion", "Talon Empire", "Ashen Throne", "Steel Regency", "Anvil Hegemony",
			"Obsidian Crown", "Spear Imperium", "Basalt Legion", "Warlord March",
		},
	}, {
		Name: "scientist", About: "taxes lightly and climbs the whole tree of advances",
		Styles: []string{"Academy", "Lyceum", "Circle", "College", "Archive", "Enclave", "Order", "School", "Sages"},
		EmpireNames: []string{
			"Lumen Academy", "Prism Concord", "Orrery Circle", "Quasar Lyceum", "Axiom Enclave",
			"Helix Institute", "Parallax Order", "Zenith Archive", "Cipher College",
		},
	}, {
		Name: "spy", About: "robs, sabotages and stirs unrest, and is seldom seen",
		Styles: []string{"Cabal", "Lodge", "Court", "Choir", "Veil", "Masks", "Shades", "Hand", "Whisper"},
		EmpireNames: []string{
			"Veiled Court", "Umbra Syndic", "Silent Choir", "Masked Senate", "Dusk Covenant",
			"Whisper Lodge", "Eclipse Cabal", "Hollow Mirror", "Shrouded Hand",
		},
	}, {
		Name: "trader", About: "mines, manufactures, plays the market and builds a great ship",
		Styles: []string{"Guild", "Ports", "Bazaar", "Convoy", "Charter", "Caravan", "Company", "Hansa", "Combine"},
		EmpireNames: []string{
			"Gilded Exchange", "Amber Caravan", "Free Ports", "Silver Bazaar", "Opal Consortium",
			"Spice Meridian", "Ledger Guild", "Copper Convoy", "Pearl Charter",
		},
	}}
}

// Named returns the character with the name that Empire.Computer holds.
func Named(name string) (Character, bool) {
	if c := characterOf(&game.Empire{Computer: name}); c.Name == name {
		return *c, true
	}
	return Character{}, false
}

// characterOf returns the character that plays a computer's empire. It is shared, and must not be changed.
func characterOf(e *game.Empire) *Character {
	all := characters()
	for i := range all {
		if all[i].Name == e.Computer {
			return &all[i]
		}
	}
	return &all[0]
}
