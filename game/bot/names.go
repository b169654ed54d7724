package bot

import (
	"slices"

	"galacticdynasty/gd/game"
)

// A beginning and an ending make a place of at most 8 letters. There are more places than a league has nodes.
var (
	placeBeginnings = [...]string{"Ald", "Bren", "Cal", "Dorn", "Esk", "Fen", "Gal", "Hesp", "Ith", "Jor",
		"Kest", "Lyr", "Mor", "Nym", "Oss", "Pell", "Quor", "Riv", "Syl", "Tarn", "Ulm", "Vesk", "Zan"}
	placeEndings = [...]string{"ara", "eth", "ion", "oria", "une", "axis", "essa", "ium", "ovar", "ane", "iel", "undi", "yx"}
)

// empireName is the nth name for a character's empire. In a league it has a place in it, and for
// any one style each node has a different place, so no two boards' computers share a name.
func empireName(s *game.State, c *Character, nth int) string {
	if s.League == nil {
		return c.EmpireNames[nth]
	}
	place := s.League.Node
	for _, letter := range c.Styles[nth] {
		place = (place*31 + int(letter)) % (len(placeBeginnings) * len(placeEndings))
	}
	return placeBeginnings[place%len(placeBeginnings)] + placeEndings[place%len(placeEndings)] + " " + c.Styles[nth]
}

// TakeLeagueNames renames the computers that a board founded before it joined a league's Frontier,
// since every lone board's have the same few names.
func TakeLeagueNames(s *game.State) {
	if s.League == nil || s.Rules.Frontier == nil {
		return
	}
	for _, e := range s.Empires.All() {
		c, isComputer := Named(e.Computer)
		nth := slices.Index(c.EmpireNames, e.Name)
		if !isComputer || nth < 0 {
			continue
		}
		if name, err := s.FreeName(empireName(s, &c, nth), e); err == nil {
			e.Name = name
		}
	}
}
