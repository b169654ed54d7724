package data

import "galacticdynasty/gd/game"

// Shared is what a sealed league's charter has settled in place of gd.toml, besides the
// rules and the season's dates.
type Shared struct {
	Zone      game.Zone      `json:"zone"`
	Computers game.Computers `json:"computers"`
	Extended  int64          `json:"extended,omitempty"` // how many of the season's days were added to it
}
