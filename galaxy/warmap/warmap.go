// Package warmap makes the Frontier part of a board's game. It keeps the map, takes rulers' orders,
// plays each night for package closing, and holds the war room. The rules are in game/frontier.
//
// The package is the program's own and may change.
package warmap

import (
	"galacticdynasty/gd/galaxy/closing"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/galaxy/wire"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

const (
	// mapsKept spares taking a night back, or mending a map, a replay of the whole season.
	mapsKept = 3
	// ReportsKept bounds the replay of an endless season.
	ReportsKept = 120
)

// sideOf returns the side for which an empire of this board fights.
func sideOf(t *engine.Tx, e *game.Empire) frontier.SideID {
	if t.InLeague() {
		return ownSide(t)
	}
	return frontier.SideID(e.ID)
}

// ownSide is this board's, in a league.
func ownSide(t *engine.Tx) frontier.SideID { return frontier.SideID(t.Format.Seat().Node) }

// Current returns the map as the last night left it. It is the caller's own copy.
func Current(t *engine.Tx) (*frontier.State, error) {
	return mapAfter(t, t.Game.League.Closing.Applied)
}

// mapAfter returns the map as a night left it. One that is not stored, or is damaged, is worked out again from the nights.
func mapAfter(t *engine.Tx, number int64) (*frontier.State, error) {
	m, err := t.DB.FrontierMap(number)
	if err != nil {
		return nil, err
	}
	if m == nil {
		m = frontier.New(t.Game.Rules)
	}
	if m.Night == number {
		return m, nil
	}
	nights, err := closing.Nights(t, m.Night)
	for _, night := range nights {
		if night.Number <= number {
			m, _ = play(t, m, night)
		}
	}
	return m, err
}

// play works a night into a copy of the map.
func play(t *engine.Tx, before *frontier.State, night wire.Night) (*frontier.State, frontier.Report) {
	if t.InLeague() {
		return PlayLeague(t.Game.Rules, before, night)
	}
	return frontier.Resolve(t.Game.Rules, before, frontier.Night{Number: night.Number, Seed: night.Seed(), Sides: loneSides(t, night)})
}

// load returns those of some empires that exist and can be read.
func load(t *engine.Tx, ids []int64) (empires []*game.Empire) {
	for _, id := range ids {
		if e := t.Empires.ByID(id); e != nil {
			empires = append(empires, e.Empire)
		}
	}
	return empires
}
