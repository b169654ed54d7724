package ansi

import (
	"math"

	"github.com/gdamore/tcell/v2"
)

// pcPalette is the sixteen colours as a PC shows them, in ANSI's order.
var pcPalette = [16]int32{
	0x000000, 0xAA0000, 0x00AA00, 0xAA5500, 0x0000AA, 0xAA00AA, 0x00AAAA, 0xAAAAAA,
	0x555555, 0xFF5555, 0x55FF55, 0xFFFF55, 0x5555FF, 0xFF55FF, 0x55FFFF, 0xFFFFFF,
}

// colours acts on the codes of an SGR sequence.
func (p *painter) colours(codes []int) {
	for len(codes) > 0 {
		code, pen := codes[0], &p.pen
		codes = codes[1:]
		switch {
		case code == 0:
			pen.ink, pen.bold, pen.blink, pen.reverse, pen.hidden = ink{silver, 0}, false, false, false, false
		case code == 1, code == 2, code == 22:
			pen.bold = code == 1
		case code == 5, code == 6, code == 25:
			pen.blink = code != 25
		case code == 7, code == 27:
			pen.reverse = code == 7
		case code == 8, code == 28:
			pen.hidden = code == 8
		case code >= 30 && code <= 37:
			pen.fg = uint8(code - 30)
		case code == 38:
			codes = p.extendedColour(&pen.fg, codes)
		case code == 39:
			pen.fg = silver
		case code >= 40 && code <= 47:
			pen.bg = uint8(code - 40)
		case code == 48:
			codes = p.extendedColour(&pen.bg, codes)
		case code == 49:
			pen.bg = 0
		case code >= 90 && code <= 97:
			pen.fg = bright | uint8(code-90)
		case code >= 100 && code <= 107:
			pen.bg = bright | uint8(code-100)
		}
	}
}

// extendedColour reads one of xterm's 256 colours, or red, green and blue, and returns the codes after it.
func (p *painter) extendedColour(colour *uint8, codes []int) []int {
	const direct, indexed = 2, 5
	switch {
	case len(codes) >= 2 && codes[0] == indexed && codes[1] < len(pcPalette):
		*colour = uint8(codes[1])
		return codes[2:]
	case len(codes) >= 2 && codes[0] == indexed:
		r, g, b := tcell.PaletteColor(min(codes[1], 255)).RGB()
		*colour = p.nearest([]int{int(r), int(g), int(b)})
		return codes[2:]
	case len(codes) >= 4 && codes[0] == direct:
		*colour = p.nearest(codes[1:4])
		return codes[4:]
	}
	return nil
}

// trueColour reads PabloDraw's form: 0 for behind or 1 for in front, then red, green and blue.
func (p *painter) trueColour(codes []int) {
	switch {
	case len(codes) != 4:
	case codes[0] == 0:
		p.pen.bg, p.pen.blink = p.nearest(codes[1:]), false
	case codes[0] == 1:
		p.pen.fg, p.pen.bold = p.nearest(codes[1:]), false
	}
}

func (p *painter) nearest(rgb []int) (best uint8) {
	least := math.MaxInt
	for i, colour := range pcPalette {
		distance := 0
		for part, want := range rgb {
			off := min(want, 255) - int(colour>>(16-8*part)&0xFF)
			distance += off * off
		}
		if distance < least {
			best, least = uint8(i), distance
		}
	}
	p.blended = p.blended || least > 0
	return best
}
