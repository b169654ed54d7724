package bulletin

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/ansi"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/text"
)

const (
	width      = 79
	dateLayout = "2 Jan 2006"
	editedMark = "(edited) "
	playerMark = " (player)"
)

// The colours, as parameters of the SGR sequence.
const (
	normal  = "0"
	strong  = "0;1;37"
	gold    = "0;1;33"
	warning = "0;1;31"
	accent  = "0;36"
	frame   = "0;34"
	banner  = "0;1;37;44"
)

// screen builds lines for a BBS or a terminal, with or without colour.
type screen struct {
	bytes.Buffer
	coloured bool
	colour   string
	headed   bool // the sysop's header has named the columns
}

func (s *screen) put(colour string, texts ...string) {
	if s.coloured && colour != s.colour {
		s.colour = colour
		s.WriteString("\x1b[" + colour + "m")
	}
	for _, text := range texts {
		s.WriteString(text)
	}
}

// left puts text in exactly so many cells.
func (s *screen) left(colour, text string, cells int) {
	if n := utf8.RuneCountInString(text); n <= cells {
		s.put(colour, text, strings.Repeat(" ", cells-n))
	} else {
		s.put(colour, string([]rune(text)[:cells-2]), "..")
	}
}

func (s *screen) right(colour, digits string, cells int) {
	s.put(colour, strings.Repeat(" ", max(cells-len(digits), 0)), digits)
}

func (s *screen) title(left, right string) {
	s.left(banner, " GALACTIC DYNASTY   "+disarmBBSCodes(left), width-len(right)-2)
	s.put(banner, " ", right)
	if s.coloured {
		s.put(banner, " ")
	}
	s.put(normal, "\n\n")
}

func (s *screen) rule() {
	line := "-"
	if s.coloured {
		line = "─"
	}
	s.put(frame, " ", strings.Repeat(line, width-2), "\n")
}

// Text returns the table in UTF-8, with ANSI colours or without.
func (t Table) Text(coloured bool) []byte {
	s := &screen{coloured: coloured}
	s.title(t.Title, t.Date.Format(dateLayout))
	t.body(s, len(t.Rows))
	return s.Bytes()
}

func (t Table) body(s *screen, most int) {
	const nameWidth, scoreWidth, middleWidth = 22, 19, width - 50
	middle := ""
	if t.League {
		middle = "Board"
	}
	if !s.headed {
		s.left(accent, "  Rank  Empire", 8+nameWidth)
		s.left(accent, middle, middleWidth)
		s.right(accent, "Score", scoreWidth)
		s.WriteByte('\n')
		s.rule()
	}
	rows := t.Rows[:min(most, len(t.Rows))]
	s.Grow(len(rows) * (width + 32))
	for _, row := range rows {
		colour, name := strong, disarmBBSCodes(row.Empire)
		if row.Rank == 1 {
			colour = gold
		}
		if row.Computer {
			name += " (AI)"
		} else if game.PosesAs(row.Empire) != "" { // an older name, or another board's
			name = ansi.Cut(name, nameWidth-len(playerMark)-1) + playerMark
		}
		s.right(normal, text.Place(row.Rank), 6)
		s.put(normal, "  ")
		s.left(colour, name, nameWidth)
		room := middleWidth
		if row.Edited {
			s.put(warning, editedMark)
			room -= len(editedMark)
		}
		switch {
		case row.Disqualified && !t.League:
			s.left(normal, "disqualified", middleWidth)
		case t.League:
			s.left(normal, disarmBBSCodes(row.BBS), room)
		case s.coloured:
			s.left(accent, strings.Repeat("■", int(row.Score*int64(room-1)/max(t.Rows[0].Score, 1))), room)
		default:
			s.left(normal, "", room)
		}
		s.right(colour, text.Commas(row.Score), scoreWidth)
		s.WriteByte('\n')
	}
	if more := len(t.Rows) - most; more > 0 {
		s.put(normal, "        and ", text.Commas(int64(more)), " more\n")
	}
	if len(t.Rows) == 0 {
		s.put(normal, "        No empires yet. Be the first!\n")
	}
	s.rule()
	if len(rows) > 0 && rows[len(rows)-1].Disqualified {
		s.put(normal, "  DQ: disqualified by the league's coordinator.\n")
	}
	if t.Provisional {
		s.put(gold, "  The season has closed. This table is provisional until the verdict.\n")
	}
	s.put(normal)
}

func newsBody(s *screen, news []NewsRow) {
	lastDay := ""
	for _, item := range news {
		if day := item.At.Format("Monday " + dateLayout); day != lastDay {
			if lastDay != "" {
				s.put(normal, "\n")
			}
			s.put(gold, " ", day, "\n")
			s.rule()
			lastDay = day
		}
		stamp := item.At.Format("  15:04  ")
		for _, line := range ansi.Wrap(width-len(stamp)-1, disarmBBSCodes(item.Text)) {
			s.put(accent, stamp)
			s.put(normal, line, "\n")
			stamp = strings.Repeat(" ", len(stamp))
		}
	}
	if len(news) == 0 {
		s.put(normal, "  All is quiet in the galaxy.\n")
	}
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if (r < ' ' || r > '~') && !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}

// disarmBBSCodes defuses the codes that a BBS acts on in a display file: |07, @X0F, @CODE@, ENiGMA's %UN,
// and the two pairs that Synchronet before October 2020 takes for the start of an escape sequence.
func disarmBBSCodes(text string) string {
	text = printable(text)
	if strings.Contains(text, "[") {
		text = strings.NewReplacer("`[", "'[", "·[", ".[").Replace(text)
	}
	if !strings.ContainsAny(text, "|@%") {
		return text
	}
	out := []byte(text)
	isCapital := func(at int) bool { return at < len(out) && out[at] >= 'A' && out[at] <= 'Z' }
	for i, b := range out {
		switch {
		case b == '|':
			out[i] = '!'
		case b == '@':
			out[i] = 'a'
		case b == '%' && isCapital(i+1) && isCapital(i+2):
			out[i] = '/'
		}
	}
	return string(out)
}

// ForBBS turns UTF-8 lines into what a BBS sends: CP437 with CR LF.
func ForBBS(text []byte) []byte {
	out := make([]byte, 0, len(text)+len(text)/32)
	for _, r := range string(text) {
		b, ok := byte(r), r < utf8.RuneSelf
		if !ok {
			b, ok = charmap.CodePage437.EncodeRune(r)
		}
		switch {
		case !ok:
			// Letters do not just lose their accents here, since that could turn %ŐŐ into a BBS's code.
			out = append(out, ansi.ASCIIPunctuation(r))
		case b == '\n':
			out = append(out, '\r', '\n')
		default:
			out = append(out, b)
		}
	}
	return out
}
