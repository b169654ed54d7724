package rivals

import (
	"slices"

	"galacticdynasty/gd/game"
)

// role is a portrait, and the rulers who can have it.
type role struct {
	character string // of package bot; the alien and the machine can be any
	face      string
	title     string
	names     []string
	tempers   []game.Temper
}

var roles = []role{
	{"builder", "rival1", "Queen", []string{"Maud", "Odile", "Berenike", "Ysolde", "Hildegard", "Amabel", "Sunniva", "Oriel", "Tamsin"},
		[]game.Temper{game.Honourable, game.Proud, game.Craven}},
	{"raider", "rival2", "Captain", []string{"Skarrow", "Jax", "Rook", "Maddock", "Brannoch", "Teague", "Sallow", "Grit", "Harl"},
		[]game.Temper{game.Sly, game.Craven, game.Proud, game.Honourable}},
	{"conqueror", "rival3", "Warlord", []string{"Korvax", "Drusk", "Ormund", "Thane", "Balthus", "Ragnor", "Volk", "Hadrek", "Torvald"},
		[]game.Temper{game.Proud, game.Honourable, game.Cold}},
	{"scientist", "rival4", "Provost", []string{"Quill", "Anselm", "Tycho", "Imre", "Lorimer", "Zeno", "Pym", "Ashby", "Merrow"},
		[]game.Temper{game.Cold, game.Proud, game.Craven}},
	{"spy", "rival5", "Regent", []string{"Sable", "Vesper", "Moth", "Corvin", "Lacey", "Nyx", "Tace", "Sorrel", "Wren"},
		[]game.Temper{game.Sly, game.Cold}},
	{"trader", "rival6", "Doge", []string{"Orsolo", "Bellamy", "Pomfret", "Florin", "Tolliver", "Mungo", "Barnabus", "Guilder", "Osric"},
		[]game.Temper{game.Craven, game.Sly, game.Honourable}},
	{"", "rival7", "Elder", []string{"Ixxil"}, []game.Temper{game.Honourable, game.Proud, game.Sly}},
	{"", "rival8", "Engine", []string{"Abacus"}, []game.Temper{game.Cold}},
}

// faithless is the percentage of each temper's fighting rulers who would break a treaty.
var faithless = map[game.Temper]int64{game.Sly: 80, game.Craven: 40, game.Cold: 40, game.Proud: 20}

// Cast draws a persona for a character, as unlike the board's others as it can be.
// Only one that fights can be faithless, since the rest gain nothing by it.
func Cast(character string, fights bool, others []game.Persona, dice *game.Dice) game.Persona {
	const strangerPercent = 12
	count := func(like func(game.Persona) bool) int {
		return len(slices.DeleteFunc(slices.Clone(others), func(p game.Persona) bool { return !like(p) }))
	}
	seen := func(r role) bool { return count(func(p game.Persona) bool { return p.Face == r.face }) > 0 }
	part := roles[max(slices.IndexFunc(roles, func(r role) bool { return r.character == character }), 0)]
	for _, r := range roles {
		if r.character == "" && !seen(r) && (seen(part) || dice.Chance(strangerPercent)) {
			part = r
			break
		}
	}
	name := rarest(part.names, dice, func(n string) int { return count(func(p game.Persona) bool { return p.Name == n }) })
	temper := rarest(part.tempers, dice, func(t game.Temper) int { return count(func(p game.Persona) bool { return p.Temper == t }) })
	return game.Persona{Title: part.title, Name: name, Face: part.face, Temper: temper, Faithless: fights && dice.Chance(faithless[temper])}
}

// rarest draws one of the choices that are least used.
func rarest[T any](choices []T, dice *game.Dice, uses func(T) int) T {
	first := dice.Roll(0, int64(len(choices)-1))
	return slices.MinFunc(slices.Concat(choices[first:], choices[:first]), func(a, b T) int { return uses(a) - uses(b) })
}
