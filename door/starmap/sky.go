package starmap

import (
	"hash/fnv"
	"math"

	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/frontier"
)

// sky paints the galaxy behind the systems: a glow in the core, a haze over the middle ring, and stars beyond.
func (p *Picture) sky(v *frontier.View) {
	dice := skyDice(v)
	for y := range p {
		p.nebula(v, y, int(dice.Roll(-2, 2)), int(dice.Roll(-2, 2)))
	}
	stars := []Cell{{'.', grey, black}, {'.', blue, black}, {'·', grey, black}, {'.', grey, black}, {'.', silver, black},
		{'·', blue, black}, {'·', white, black}}
	// A fuller map has less room for stars, on the screen and in bytes.
	for range 203 - 5*len(v.Systems) {
		x, y := int(dice.Roll(0, Width-1)), int(dice.Roll(0, Height-1))
		if star := stars[dice.Roll(0, int64(len(stars)-1))]; p[y][x] == (Cell{Rune: ' '}) && !nearLabel(v, x, y) {
			p[y][x] = star
		}
	}
}

// skyDice is seeded by the systems' names, which differ from season to season and are the same on every board.
func skyDice(v *frontier.View) *game.Dice {
	sum := fnv.New64a()
	for _, sys := range v.Systems {
		sum.Write([]byte(sys.Name))
	}
	return game.NewDice(sum.Sum64(), 0)
}

// nebula paints one row of a tilted disc, with its ends frayed by so many cells.
func (p *Picture) nebula(v *frontier.View, y, frayLeft, frayRight int) {
	const cellAspect = 4.6 // flattens the disc, as if it were seen from above its plane
	// A fuller map gets a smaller disc, which pays for its lanes in bytes.
	size := 26 - float64(len(v.Systems))/8
	dy := float64(y - Height/2)
	for x := range p[y] {
		fray := frayRight
		if x < Width/2 {
			fray = frayLeft
		}
		dx := float64(x-Width/2) + 1.5*dy
		frayed := dx + float64(fray)
		rise := dy * dy * cellAspect * cellAspect
		inner, outer := math.Sqrt(dx*dx+rise)/size, math.Sqrt(frayed*frayed+rise)/size
		for _, band := range glow {
			if band.frayed && outer < band.reach || !band.frayed && inner < band.reach {
				p[y][x] = band.Cell
				break
			}
		}
	}
}

// glow is the disc's bands, from the middle outwards. Reach is a part of its radius.
var glow = []struct {
	reach  float64
	frayed bool
	Cell
}{
	{0.24, false, Cell{' ', black, purple}},
	{0.33, false, Cell{'▒', purple, navy}},
	{0.42, false, Cell{'░', purple, navy}},
	{0.62, true, Cell{' ', black, navy}},
	{0.68, true, Cell{'▓', navy, black}},
	{0.83, true, Cell{'▒', navy, black}},
	{1.00, true, Cell{'░', navy, black}},
}

// nearLabel keeps stars from looking like part of a name.
func nearLabel(v *frontier.View, x, y int) bool {
	for i := range v.Systems {
		if left, right := span(&v.Systems[i]); y == v.Systems[i].Y && x >= left-2 && x < right+2 {
			return true
		}
	}
	return false
}
