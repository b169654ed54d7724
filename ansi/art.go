package ansi

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// MaxArtSize is the largest art file accepted, in bytes. A full screen takes about 10,000.
// Reading one takes time in proportion to its size, and keeps one screen of cells whatever it asks for.
const MaxArtSize = 256 << 10

// Art is an .ans file as cells. Only its picture survives: its SAUCE
// record, and sequences for music, fonts and modes, never reach a terminal.
type Art struct {
	cells  [Rows][Columns]glyph
	height int
	extent Size // of all that shows in an editor, on the canvas or off it
	losses []string
}

var (
	otherFormats = []string{"XBIN\x1a", "\x89PNG", "GIF8", "\xff\xd8\xff", "PK\x03\x04", "\x18TUNDRA", "\xff\xfe", "\xfe\xff"}
	// hostColours matches the colour codes of Mystic and Renegade, PCBoard, and Synchronet.
	hostColours = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\|[01][0-9]|@X[0-9A-F]{2}|\x01[nhNH]\x01`) })
)

// ParseArt paints an art file as an ANSI editor would, and keeps its top left 80 by 24 cells.
func ParseArt(file []byte) (*Art, error) {
	if len(file) > MaxArtSize {
		return nil, fmt.Errorf("art of %d bytes is over the limit of %d: draw one screen at most", len(file), MaxArtSize)
	}
	data, record := cutSauce(file)
	if record.foreign || slices.ContainsFunc(otherFormats, func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }) {
		return nil, errors.New("it is not ANSI art in CP437 or UTF-8: save it from your editor as an ANSI file")
	}
	data, after, _ := bytes.Cut(data, []byte{substitute})
	page, faithful := record.codePage()
	text := decodeArt(data, page)

	// An editor ends no row that is full, so a line end after one makes an empty row. People and scripts end them all.
	p := paint(text, record, false)
	byHand := p.fullRowsEnded >= p.fullRowsRunOn
	if record.rows > 0 {
		byHand = p.art.extent.Rows > record.rows
	}
	if byHand && p.fullRowsEnded > 0 {
		p = paint(text, record, true)
	}

	a := p.art
	a.noteIf(len(bytes.Trim(after, "\x1a\x00 \r\n")) > 0 && !bytes.HasPrefix(after, []byte("SAUCE")),
		"it stops at an end-of-file mark (the arrow 0x1A) with more to come; draw that cell with another character")
	a.noteIf(!faithful, fmt.Sprintf("it was drawn in the font %q, and callers see their own", record.font))
	a.noteIf(bytes.ContainsAny(data, "|@\x01") && len(hostColours().FindAll(data, 3)) == 3,
		"a BBS's own colour codes, such as |07, show as text; save it as ANSI")
	a.noteIf(p.animated, "it clears the screen, and only what it draws after that is shown")
	a.noteIf(p.blended, "colours beyond the sixteen are shown as the nearest of those")
	a.noteIf(p.blinked, "nothing blinks; if you meant bright backgrounds, save it with iCE colours set in its SAUCE record")
	if record.rows > 0 && a.extent.Rows > record.rows {
		a.noteIf(true, fmt.Sprintf("its SAUCE record ends it at row %d of %d; save it again", record.rows, a.extent.Rows))
		a.extent.Rows, a.height = record.rows, min(a.height, record.rows)
	}
	return a, nil
}

// decodeArt reads UTF-8 if the file is that. A few pairs of CP437 blocks are valid UTF-8
// by chance, but they make letters that no picture uses.
func decodeArt(data []byte, page *charmap.Charmap) []rune {
	data, marked := bytes.CutPrefix(data, []byte("\xef\xbb\xbf"))
	if marked || utf8.Valid(data) {
		text, likely := []rune(string(data)), 0
		for _, r := range text {
			switch _, known := charmap.CodePage437.EncodeRune(r); {
			case r < utf8.RuneSelf:
			case known, r < 0x100, r >= 0x2000:
				likely++
			default:
				likely--
			}
		}
		if marked || likely > 0 {
			return text
		}
	}
	text := make([]rune, len(data))
	for i, b := range data {
		text[i] = page.DecodeByte(b)
	}
	return text
}

func (a *Art) noteIf(lost bool, loss string) {
	if lost {
		a.losses = append(a.losses, loss)
	}
}

// Height is the number of rows down to the last one painted.
func (a *Art) Height() int { return a.height }

// Draw copies the top of the picture into rows y to y+height.
func (a *Art) Draw(c *Canvas, y, height int) { a.DrawAt(c, 0, y, Size{Columns, height}) }

// DrawAt copies as much of the picture as fits the room whose top left cell is given, and touches nothing outside it.
func (a *Art) DrawAt(c *Canvas, left, y int, room Size) {
	for row := range min(room.Rows, a.height) {
		for x, g := range a.cells[row][:min(room.Columns, Columns)] {
			cell := packedCell{r: ' '}
			if g.r != 0 {
				if betweenWords(a.cells[row][:], x) {
					g, _ = onDarkBackground(a.cells[row][x-1])
					g.r = ' '
				}
				g, _ = onDarkBackground(g)
				cell = packedCell{g.r, shade(g.fg) + 1, shade(g.bg) + 1}
			}
			c.set(left+x, y+row, cell)
		}
	}
}

// betweenWords reports a space in text whose bright background must be dimmed. It would stand out as a block.
func betweenWords(row []glyph, x int) bool {
	text := func(g glyph) bool { return g.r > ' ' && !drawing(g.r) && g.bg == row[x].bg && g.fg != g.bg }
	return row[x].r == ' ' && row[x].bg >= bright && x > 0 && x < len(row)-1 && text(row[x-1]) && text(row[x+1])
}

// Losses lists each way in which the picture, cut to its room, differs for callers from what its editor shows.
func (a *Art) Losses(room Size) []string {
	rows, columns := room.Rows, min(room.Columns, Columns)
	var dimmed int
	var replaced []rune
	for _, row := range a.cells[:min(rows, a.height)] {
		for _, g := range row[:columns] {
			if _, exact := onDarkBackground(g); !exact {
				dimmed++
			}
			if _, sent := charmap.CodePage437.EncodeRune(g.r); !sent && !slices.Contains(replaced, g.r) {
				replaced = append(replaced, g.r)
			}
		}
	}
	all := &Art{losses: slices.Clone(a.losses)}
	all.noteIf(a.extent.Rows == 0, "it is blank")
	all.noteIf(a.extent.Rows > rows, fmt.Sprintf("only the first %d of its %d rows have room", rows, a.extent.Rows))
	all.noteIf(a.extent.Columns > columns, fmt.Sprintf("only the first %d of its %d columns have room", columns, a.extent.Columns))
	all.noteIf(dimmed > 0, fmt.Sprintf("a bright background is dimmed under text or another bright colour, in %d of its cells", dimmed))
	var like []rune
	replaced = replaced[:min(len(replaced), 12)]
	for i, r := range replaced {
		replaced[i] = printable(r)
		like = append(like, InCP437(r))
	}
	all.noteIf(len(like) > 0, fmt.Sprintf("callers in CP437 cannot be sent %s, and see %s instead", string(replaced), string(like)))
	return all.losses
}

// onDarkBackground redraws a cell so that it needs no bright background, which few terminals
// have, and reports whether it looks the same. Blocks and shades can swap their two colours.
func onDarkBackground(g glyph) (_ glyph, exact bool) {
	shapes, opposites := []rune("▀▄▌▐░▒▓"), []rune("▄▀▐▌▓▒░")
	switch shape := slices.Index(shapes, g.r); {
	case g.bg < bright:
		return g, true
	case g.r == '█':
		return glyph{'█', ink{g.fg, 0}}, true
	case g.r == ' ', g.fg == g.bg:
		return glyph{'█', ink{g.bg, 0}}, true
	case shape >= 0 && g.fg < bright:
		return glyph{opposites[shape], ink{g.bg, g.fg}}, true
	case shape >= 0 && (g.r == '░' || g.bg == bright): // keep the colour that covers most, and never turn grey to black
		return glyph{opposites[shape], ink{g.bg, g.fg - bright}}, false
	case g.fg == g.bg-bright: // the text would vanish
		return glyph{g.r, ink{g.bg, g.fg}}, false
	}
	return glyph{g.r, ink{g.fg, g.bg - bright}}, false
}
