package starmap

import (
	"slices"
	"strings"

	"galacticdynasty/gd/game/frontier"
)

var asciiSigns = strings.NewReplacer("─", "-", "└", "`", "┐", ".", "┌", ".", "┘", "'", "∩", "^", "¡", "~", "√", ">",
	"▐▄█▄▌", `\^^^/`, "▀", "=", "▐", "(", "▌", ")", signInReach, " ", signForces, " ")

// ASCIILegend explains the signs of ASCII.
const ASCIILegend = "!A! besieged by A   ^ citadel   ~ beacon   > lance   + * free"

// ASCII returns an onlooker's picture as lines for a screen without colour or CP437. Sides go by their
// letters. There is no sky, which could not be told from the lanes.
func ASCII(v *frontier.View) []string {
	p := blank()
	p.chart(v, Options{})
	lines := make([]string, Height)
	for y := range p {
		row := make([]rune, Width)
		for x, cell := range p[y] {
			row[x] = cell.Rune
			if look := slices.Index(sideMarks, cell.Rune); look >= 0 {
				row[x] = Style(look).Letter
			}
		}
		lines[y] = strings.TrimRight(asciiSigns.Replace(string(row)), " ")
	}
	return lines
}
