// Package house is what outlives an empire: a name and a crest, titles, feuds, a chronicle and prestige.
// The rules in package game cannot see a house, so none of it gives any power.
//
// The package is the program's own and may change.
package house

import (
	"hash/fnv"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

// Crests is how many there are to choose from. They are numbered from 1.
const Crests = 12

// House belongs to a player, or to the computer empires of one name. It is stored as JSON.
type House struct {
	ID        int64   `json:"-"`
	Name      string  `json:"name"`
	Computer  bool    `json:"computer,omitempty"`
	Crest     int     `json:"crest"`
	Founded   int64   `json:"founded"` // a season
	Prestige  int64   `json:"prestige,omitempty"`
	Deeds     Deeds   `json:"deeds,omitempty"` // of every season
	Titles    []Held  `json:"titles,omitempty"`
	Feuds     Feuds   `json:"feuds,omitempty"`
	Chronicle []Entry `json:"chronicle,omitempty"` // oldest first
	Season    Tally   `json:"season,omitzero"`
}

// When is a day of a season. Day 0 is the season's end.
type When struct {
	Season int64 `json:"season"`
	Day    int64 `json:"day,omitempty"`
}

var surnames = [...]string{
	"Ashgrove", "Belisar", "Corvane", "Dunmarrow", "Estrelle", "Farrowmere", "Galloran", "Halcyard", "Isenholt", "Jessamy",
	"Kestrane", "Lorrimer", "Maravel", "Northolm", "Orrery", "Pellam", "Quenneville", "Ravensey", "Sablewood", "Tarrowby",
	"Umberlin", "Valdane", "Winterby", "Yarrowen", "Zennor", "Amberlain", "Brightwater", "Calloway", "Drummel", "Everard", "Foxmoor",
}

func hash(name string) int {
	h := fnv.New32a()
	_, _ = h.Write([]byte(text.Fold(name))) // a hash takes anything
	return int(h.Sum32() >> 1)
}

// UsualCrest is the crest of one who has chosen none.
func UsualCrest(name string) int { return hash(name)%Crests + 1 }

// New returns a player's house, with a name and a crest that follow from what the player is called.
func New(player string, season int64) *House {
	return &House{Name: surnames[hash(player)%len(surnames)], Crest: UsualCrest(player), Founded: season}
}

// NewComputer returns the house of a computer empire.
func NewComputer(empire string, season int64) *House {
	return &House{Name: empire, Computer: true, Crest: UsualCrest(empire), Founded: season}
}

// FullName is "House Corvane".
func (h *House) FullName() string {
	if h.Computer {
		return "House of " + h.Name
	}
	return "House " + h.Name
}

// SetArms changes the name and the crest, or returns a game.Refusal.
func (h *House) SetArms(name string, crest int) error {
	name, err := game.CheckName(name)
	if err != nil {
		return err
	}
	if crest < 1 || crest > Crests {
		return game.Refusal("There is no such crest.")
	}
	h.Name, h.Crest = name, crest
	return nil
}

// Rank is what prestige brings.
type Rank struct {
	Prestige int64 // the least
	Name     string
	Style    string // goes before the ruler's name
}

// Ranks lists them, lowest first.
var Ranks = []Rank{
	{0, "minor house", "The Honourable"},
	{40, "noble house", "The Esteemed"},
	{150, "great house", "The Illustrious"},
	{400, "high house", "The Most Serene"},
	{900, "princely house", "The Exalted"},
	{2000, "house of legend", "The Ever-Glorious"},
}

// RankOf returns the rank that so much prestige gives, and the next, which is zero at the top.
func RankOf(prestige int64) (rank, next Rank) {
	for _, r := range Ranks {
		if r.Prestige > max(prestige, 0) {
			return rank, r
		}
		rank = r
	}
	return rank, Rank{}
}

func (h *House) gain(prestige int64) {
	h.Prestige += prestige
	h.Season.Prestige += prestige
}
