package ansi

import "github.com/gdamore/tcell/v2"

// shade is one more than a colour's number in the palette, or 0 for the terminal's default.
type shade uint8

func shadeOf(colour tcell.Color) shade {
	if colour == tcell.ColorDefault {
		return 0
	}
	return shade(colour-tcell.ColorBlack) + 1
}

func (s shade) colour() tcell.Color {
	if s == 0 {
		return tcell.ColorDefault
	}
	return tcell.PaletteColor(int(s - 1))
}

// packedCell is a Cell as a canvas keeps it. It is much smaller and has no pointer, which a busy server feels.
type packedCell struct {
	r           rune
	front, back shade
}

func (p packedCell) unpack() Cell {
	return Cell{p.r, tcell.StyleDefault.Foreground(p.front.colour()).Background(p.back.colour())}
}
