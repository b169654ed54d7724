package identity

import (
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/game/text"
)

// Meant narrows the players whom a sysop may mean by a name. Anyone can choose an account's name, so
// a caller of the BBS comes before an account. A guest's caller, whose name has an @, comes before both.
func Meant(name string, candidates []data.Player) []data.Player {
	first := slices.DeleteFunc(slices.Clone(candidates), func(p data.Player) bool {
		return text.Fold(p.Name()) != text.Fold(name) || p.Served != strings.Contains(name, "@")
	})
	if len(first) == 0 {
		return candidates
	}
	return first
}
