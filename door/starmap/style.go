package starmap

import "galacticdynasty/gd/ansi"

// The sixteen colours, numbered as in ANSI. Only the first eight can be a background.
const (
	black uint8 = iota
	maroon
	green
	brown
	navy
	purple
	teal
	silver
	grey
	red
	lime
	yellow
	blue
	pink
	aqua
	white
)

// Look is how one side is told from the others of its sector.
type Look struct {
	Colour uint8 // numbered as in ANSI
	Mark   rune  // in CP437
	Letter rune  // stands for the mark where there is only ASCII
}

// Blue is kept for what is nobody's. The counts of colours and of marks share no factor, so that sides beyond the twentieth still differ.
var (
	sideColours = []uint8{aqua, lime, pink, yellow, red, white, brown, green, teal}
	sideMarks   = []rune("ΩΦ≡Σ¥£πßδ#Γ&∞Çµ±Å$ÑÆ") // none may look like a digit, as they stand beside figures
)

// Style returns the colour and mark for a side's Look number.
func Style(look int) Look {
	look = max(look, 0)
	return Look{sideColours[look%len(sideColours)], sideMarks[look%len(sideMarks)], 'A' + rune(look%len(sideMarks))}
}

// Paint marks text with the side's colour.
func (l Look) Paint(s string) string { return ansi.Tint(l.Colour, s) }

// Badge is the side's mark and then its name, in its colour. Plain mode says only the name.
func (l Look) Badge(name string) string { return l.Paint(ansi.Drawn(string(l.Mark)+" ") + name) }
