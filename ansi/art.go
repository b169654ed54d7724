package ansi

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
)

// MaxArtSize is the largest art file accepted, in bytes. A full screen takes about 10,000.
const MaxArtSize = 256 << 10

// Art is a CP437 .ans file as cells. Only its picture survives: its SAUCE
// record, and sequences for music, fonts and modes, never reach a terminal.
type Art struct {
	cells  [Rows][Columns]Cell
	height int
}

// ParseArt paints an art file on an 80-column screen. Rows past the 24th are dropped.
func ParseArt(data []byte) (*Art, error) {
	if len(data) > MaxArtSize {
		return nil, fmt.Errorf("art of %d bytes is over the limit of %d: draw one screen at most", len(data), MaxArtSize)
	}
	p := painter{art: new(Art), pen: ink{silver, 0}}
	for data = withoutSauce(data); len(data) > 0; {
		if data[0] == esc {
			data = p.escape(data[1:])
		} else {
			p.put(data[0])
			data = data[1:]
		}
	}
	return p.art, nil
}

// Height is the number of rows down to the last one painted.
func (a *Art) Height() int { return a.height }

// Draw copies the top of the picture into rows y to y+height.
func (a *Art) Draw(c *Canvas, y, height int) {
	for row := range min(height, a.height) {
		for x, cell := range a.cells[row] {
			c.set(x, y+row, cell)
		}
	}
}

func withoutSauce(data []byte) []byte {
	const recordSize, commentCount, commentSize = 128, 104, 64
	if at := len(data) - recordSize; at >= 0 && bytes.HasPrefix(data[at:], []byte("SAUCE")) {
		comments := at - len("COMNT") - commentSize*int(data[at+commentCount])
		if comments >= 0 && bytes.HasPrefix(data[comments:], []byte("COMNT")) {
			at = comments
		}
		data = data[:at]
	}
	data, _, _ = bytes.Cut(data, []byte{0x1A})
	return data
}

type painter struct {
	art            *Art
	x, y           int
	savedX, savedY int
	pen            ink
}

func (p *painter) put(b byte) {
	switch b {
	case '\r':
		p.x = 0
	case '\n':
		p.x, p.y = 0, p.y+1
	case '\t':
		p.x = min(Columns-1, (p.x/8+1)*8)
	case '\b':
		p.x = max(0, p.x-1)
	case '\a', 0x0E:
	default:
		if p.x == Columns { // wrapping late suits full rows both with and without line ends
			p.x, p.y = 0, p.y+1
		}
		r := charmap.CodePage437.DecodeByte(b)
		if b < ' ' || b == 0x7F {
			r = ' ' // some hosts pass CP437's low pictures on as controls
		}
		if p.y < Rows {
			front, back := tcell.PaletteColor(int(p.pen.fg)), tcell.PaletteColor(int(p.pen.bg))
			style := tcell.StyleDefault.Foreground(front).Background(back)
			p.art.cells[p.y][p.x] = Cell{r, style}
			p.art.height = max(p.art.height, p.y+1)
		}
		p.x++
	}
}

// escape acts on the sequence that data starts with, and returns what follows it.
func (p *painter) escape(data []byte) []byte {
	if len(data) == 0 {
		return nil
	}
	if strings.IndexByte("P]X^_", data[0]) >= 0 { // a control string runs to BEL or ESC \
		end := bytes.IndexAny(data, "\a\x1b")
		if end < 0 {
			return nil
		}
		return data[end:]
	}
	if data[0] != '[' {
		return data[1:]
	}
	end := 1
	for end < len(data) && data[end] >= ' ' && data[end] < '@' {
		end++
	}
	if end == len(data) {
		return nil
	}
	parameters, final, rest := string(data[1:end]), data[end], data[end+1:]
	if parameters == "" && strings.IndexByte("MN|", final) >= 0 { // music runs to 0x0E
		if _, after, found := bytes.Cut(rest, []byte{0x0E}); found {
			return after
		}
	}
	if strings.Trim(parameters, "0123456789;") == "" {
		p.control(final, strings.Split(parameters, ";"))
	}
	return rest
}

func (p *painter) control(final byte, parameters []string) {
	number := func(i int) int {
		if i >= len(parameters) {
			return 0
		}
		n, _ := strconv.Atoi(parameters[i]) // an empty parameter is 0
		return min(n, 1000)
	}
	if p.x == Columns && final == 'C' {
		p.x, p.y = 0, p.y+1
	}
	switch step := max(1, number(0)); final {
	case 'A':
		p.y = max(0, p.y-step)
	case 'B':
		p.y += step
	case 'C':
		p.x = min(Columns-1, p.x+step)
	case 'D':
		p.x = max(0, p.x-step)
	case 'H', 'f':
		p.x, p.y = min(Columns, max(1, number(1)))-1, step-1
	case 'J':
		if number(0) == 2 {
			*p.art, p.x, p.y = Art{}, 0, 0
		}
	case 'K':
		if p.y < Rows && number(0) == 0 {
			clear(p.art.cells[p.y][p.x:])
		}
	case 's':
		p.savedX, p.savedY = p.x, p.y
	case 'u':
		p.x, p.y = p.savedX, p.savedY
	case 'm':
		for i := range parameters {
			if number(i) == 38 || number(i) == 48 {
				break // what follows is a colour beyond the sixteen
			}
			p.colour(number(i))
		}
	}
}

func (p *painter) colour(code int) {
	switch {
	case code == 0:
		p.pen = ink{silver, 0}
	case code == 1:
		p.pen.fg |= bright
	case code == 22:
		p.pen.fg &^= bright
	case code >= 30 && code <= 37:
		p.pen.fg = p.pen.fg&bright | uint8(code-30)
	case code >= 40 && code <= 47:
		p.pen.bg = uint8(code - 40)
	case code >= 90 && code <= 97:
		p.pen.fg = bright | uint8(code-90)
	}
}
