package ansi

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

const (
	// maxArtNumber is the largest parameter of a sequence; a larger one counts as this.
	maxArtNumber = 9999
	// maxArtParameters is how many of a sequence's parameters are read.
	maxArtParameters = 32
	// shiftOut ends a tune. Anywhere else it is a picture of a note.
	shiftOut = 0x0E
)

// painter is the screen of an ANSI editor.
type painter struct {
	art            *Art
	columns        int
	x, y           int
	savedX, savedY int
	pen            pen
	ice, noWrap    bool

	wrapped       bool // the last character filled its row
	endsFullRows  bool // a line end after a full row belongs to that row
	fullRowsEnded int
	fullRowsRunOn int

	animated, blended, blinked bool
}

// pen is the attributes in force.
type pen struct {
	ink
	bold, blink, reverse, hidden bool
}

func paint(text []rune, record sauce, endsFullRows bool) *painter {
	p := &painter{art: new(Art), columns: cmp.Or(record.columns, Columns), ice: record.ice,
		pen: pen{ink: ink{silver, 0}}, endsFullRows: endsFullRows}
	for len(text) > 0 {
		if text[0] == esc {
			text = p.escape(text[1:])
		} else {
			p.character(text[0])
			text = text[1:]
		}
	}
	return p
}

func (p *painter) character(r rune) {
	switch {
	case r == '\r':
		p.x = 0
	case r == '\n':
		if p.wrapped {
			p.fullRowsEnded++
		}
		if !p.wrapped || !p.endsFullRows {
			p.y++
		}
		p.x, p.wrapped = 0, false
	case r == '\t':
		p.x, p.wrapped = min(p.columns-1, (p.x/8+1)*8), false
	case r < ' ':
		p.put(lowPictures[r])
	case r == del:
		p.put('⌂')
	case r == '\u00a0':
		p.put(' ')
	case !combining(r):
		p.put(r)
		if r > 0xFF && !drawing(r) && width.LookupRune(r).Kind() == width.EastAsianWide {
			p.put(' ')
		}
	}
}

func (p *painter) put(r rune) {
	if p.wrapped {
		p.fullRowsRunOn++
	}
	g, a := glyph{r, p.ink()}, p.art
	if r != ' ' || g.bg != 0 {
		a.extent = Size{max(a.extent.Columns, p.x+1), max(a.extent.Rows, p.y+1)}
		p.blinked = p.blinked || p.pen.blink && !p.ice
	}
	if p.y < Rows && p.x < Columns {
		a.cells[p.y][p.x], a.height = g, max(a.height, p.y+1)
	}
	p.wrapped = p.x == p.columns-1 && !p.noWrap
	if p.wrapped {
		p.x, p.y = 0, p.y+1
	} else {
		p.x = min(p.x+1, p.columns-1)
	}
}

func (p *painter) ink() ink {
	colours := p.pen.ink
	if p.pen.reverse {
		colours.fg, colours.bg = colours.bg, colours.fg
	}
	if p.pen.bold {
		colours.fg |= bright
	}
	if p.pen.blink && p.ice {
		colours.bg |= bright
	}
	if p.pen.hidden {
		colours.fg = colours.bg
	}
	return colours
}

// span is how many of the first characters lie between two others.
func span(text []rune, least, most rune) int {
	n := 0
	for n < len(text) && text[n] >= least && text[n] <= most {
		n++
	}
	return n
}

// escape acts on the sequence that text starts with, and returns what follows it.
func (p *painter) escape(text []rune) []rune {
	switch {
	case len(text) == 0:
		return nil
	case text[0] == '[':
		return p.controlSequence(text[1:])
	case text[0] < ' ' || text[0] > '~':
		p.put(lowPictures[esc])
		return text
	case strings.ContainsRune("P]X^_", text[0]): // a control string runs to BEL or ESC \
		end := slices.IndexFunc(text, func(r rune) bool { return r == bel || r == esc })
		if end < 0 {
			return nil
		}
		if text[end] == bel {
			end++
		}
		return text[end:]
	case text[0] == '7':
		p.control('s', nil)
	case text[0] == '8':
		p.control('u', nil)
	}
	return text[min(len(text), span(text, ' ', '/')+1):]
}

func (p *painter) controlSequence(text []rune) []rune {
	end := span(text, ' ', '?')
	if end == len(text) {
		return nil
	}
	parameters, final, rest := string(text[:end]), text[end], text[end+1:]
	switch {
	case parameters == "" && strings.ContainsRune("MN|", final):
		if tune := span(rest, ' ', '~'); tune < len(rest) && rest[tune] == shiftOut {
			return rest[tune+1:]
		}
	case final != 'h' && final != 'l':
		if strings.Trim(parameters, "0123456789;") == "" {
			p.control(final, artNumbers(parameters))
		}
	case parameters == "?33":
		p.ice = final == 'h'
	case parameters == "?7", parameters == "=7":
		p.noWrap = final == 'l'
	}
	return rest
}

func artNumbers(parameters string) []int {
	numbers := []int{0}
	for _, r := range parameters {
		switch last := &numbers[len(numbers)-1]; {
		case r != ';':
			*last = min(maxArtNumber, *last*10+int(r-'0'))
		case len(numbers) == maxArtParameters:
			return numbers
		default:
			numbers = append(numbers, 0)
		}
	}
	return numbers
}

func (p *painter) control(final rune, numbers []int) {
	var n [2]int
	copy(n[:], numbers)
	wrapped := p.wrapped
	p.wrapped = false
	switch step := max(1, n[0]); final {
	case 'A':
		p.y -= step
	case 'B':
		p.y += step
	case 'C':
		p.x += step
		if wrapped {
			p.fullRowsRunOn++
		}
	case 'D':
		p.x -= step
	case 'E':
		p.x, p.y = 0, p.y+step
	case 'F':
		p.x, p.y = 0, p.y-step
	case 'G':
		p.x = step - 1
	case 'd':
		p.y = step - 1
	case 'H', 'f':
		p.x, p.y = n[1]-1, step-1
	case 's':
		p.savedX, p.savedY = p.x, p.y
	case 'u':
		p.x, p.y = p.savedX, p.savedY
	case 'J':
		p.eraseScreen(n[0])
	case 'K':
		p.eraseRow(n[0])
		p.wrapped = wrapped
	case 'm':
		p.colours(numbers)
		p.wrapped = wrapped
	case 't':
		p.trueColour(numbers)
		p.wrapped = wrapped
	}
	p.x, p.y = max(0, min(p.x, p.columns-1)), max(0, min(p.y, MaxArtSize))
}

// The parts of a row or screen that can be erased.
const toEnd, toStart, whole = 0, 1, 2

func (p *painter) eraseRow(part int) {
	if p.y >= Rows {
		return
	}
	switch row := p.art.cells[p.y][:]; part {
	case toEnd:
		clear(row[min(p.x, Columns):])
	case toStart:
		clear(row[:min(p.x+1, Columns)])
	case whole:
		clear(row)
	}
}

func (p *painter) eraseScreen(part int) {
	switch a := p.art; part {
	case toEnd:
		clear(a.cells[min(p.y+1, a.height):a.height])
	case toStart:
		clear(a.cells[:min(p.y, a.height)])
	case whole:
		clear(a.cells[:a.height])
		p.animated = p.animated || a.extent.Rows > 0
		a.height, a.extent, p.x, p.y = 0, Size{}, 0, 0
	}
	p.eraseRow(part)
}
