package ansi

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Text on a canvas is an ordinary string that may carry marks, made by the
// functions below. Marks are Unicode noncharacters: they take no room, nest,
// survive fmt.Sprintf, and never reach a terminal.
const (
	markEnd rune = 0xFDD0 + iota
	markDrawn
	markSpoken
	markStrong
	markDim
	markFrame
	markTitle
	markAccent
	markKey
	markGood
	markBad
	markWarn
	markTint // the first of sixteen, one for each colour
	markLast = markTint + 15
)

// The palette gives each colour one meaning.
var markColours = [...]tcell.Color{
	markStrong - markEnd: tcell.ColorWhite,
	markDim - markEnd:    tcell.ColorGray,
	markFrame - markEnd:  tcell.ColorNavy,
	markTitle - markEnd:  tcell.ColorAqua,
	markAccent - markEnd: tcell.ColorTeal,
	markKey - markEnd:    tcell.ColorYellow,
	markGood - markEnd:   tcell.ColorLime,
	markBad - markEnd:    tcell.ColorRed,
	markWarn - markEnd:   tcell.ColorFuchsia,
}

func isMark(r rune) bool { return r >= markEnd && r <= markLast }

func marked(mark rune, s string) string {
	if s == "" {
		return ""
	}
	return string(mark) + s + string(markEnd)
}

// Strong marks a figure or a name.
func Strong(s string) string { return marked(markStrong, s) }

// Dim marks what is unavailable or matters least.
func Dim(s string) string { return marked(markDim, s) }

// Frame marks a border.
func Frame(s string) string { return marked(markFrame, s) }

// Title marks a heading.
func Title(s string) string { return marked(markTitle, s) }

// Accent marks charts, column heads and hints.
func Accent(s string) string { return marked(markAccent, s) }

// Key marks a key to press.
func Key(s string) string { return marked(markKey, s) }

// Good marks a gain.
func Good(s string) string { return marked(markGood, s) }

// Bad marks a loss or an error.
func Bad(s string) string { return marked(markBad, s) }

// Warn marks what needs attention.
func Warn(s string) string { return marked(markWarn, s) }

// Tint marks what has a colour of its own, such as a side on a map. Colours are numbered 0 to 15, as in ANSI.
func Tint(colour uint8, s string) string { return marked(markTint+rune(colour%16), s) }

// Drawn marks decoration, which plain mode leaves out.
func Drawn(s string) string { return marked(markDrawn, s) }

// Spoken marks words that only plain mode shows.
func Spoken(s string) string { return marked(markSpoken, s) }

// scan visits the characters of s outside any span opened by skip, each with
// its colour, or ColorDefault when it has none.
func scan(s string, skip rune, visit func(r rune, colour tcell.Color)) {
	type span struct {
		colour  tcell.Color
		skipped bool
	}
	var now span
	outer := make([]span, 0, 8)
	for _, r := range s {
		switch {
		case r == markEnd:
			if n := len(outer); n > 0 {
				now, outer = outer[n-1], outer[:n-1]
			}
		case isMark(r):
			outer = append(outer, now)
			now.skipped = now.skipped || r == skip
			if r >= markTint {
				now.colour = tcell.PaletteColor(int(r - markTint))
			} else if r >= markStrong {
				now.colour = markColours[r-markEnd]
			}
		case !now.skipped && !combining(r):
			visit(r, now.colour)
		}
	}
}

func combining(r rune) bool {
	return r >= 0x300 && !drawing(r) && unicode.In(r, unicode.Mn, unicode.Me)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Len is the number of cells that s takes when drawn.
func Len(s string) int {
	if isASCII(s) {
		return len(s)
	}
	n := 0
	scan(s, markSpoken, func(rune, tcell.Color) { n++ })
	return n
}

// Strip returns s as plain mode shows it, without marks or decoration.
func Strip(s string) string {
	var b strings.Builder
	scan(s, markDrawn, func(r rune, _ tcell.Color) { b.WriteRune(r) })
	return b.String()
}

// AppendFolded appends s as a search sees it: stripped, in lower case and without accents.
func AppendFolded(b []byte, s string) []byte {
	scan(s, markDrawn, func(r rune, _ tcell.Color) {
		if r >= utf8.RuneSelf && ascii(r) != '?' {
			r = rune(ascii(r))
		}
		b = utf8.AppendRune(b, unicode.ToLower(r))
	})
	return b
}

// Left fits s to exactly width cells, flush left.
func Left(s string, width int) string {
	s = Cut(s, width)
	return s + strings.Repeat(" ", max(0, width-Len(s)))
}

// Right pads s to at least width cells, flush right. It never cuts a figure.
func Right(s string, width int) string {
	return strings.Repeat(" ", max(0, width-Len(s))) + s
}

// Centre indents s to the middle of width cells.
func Centre(s string, width int) string {
	return Drawn(strings.Repeat(" ", max(0, width-Len(s))/2)) + s
}

// Cut shortens s to at most width cells, and shows where with two dots.
func Cut(s string, width int) string {
	if Len(s) <= width {
		return s
	}
	if width <= 2 {
		return strings.Repeat(".", max(0, width))
	}
	head, _ := split(s, width-2)
	return head + ".."
}

// split cuts s after n cells, closing and reopening the spans that cross the cut.
func split(s string, n int) (head, tail string) {
	var open []rune
	spoken := 0
	for i, r := range s {
		switch {
		case r == markEnd:
			if last := len(open) - 1; last >= 0 {
				if open[last] == markSpoken {
					spoken--
				}
				open = open[:last]
			}
		case isMark(r):
			open = append(open, r)
			if r == markSpoken {
				spoken++
			}
		case spoken > 0 || combining(r):
		case n == 0:
			return s[:i] + strings.Repeat(string(markEnd), len(open)), string(open) + s[i:]
		default:
			n--
		}
	}
	return s, ""
}

// Wrap breaks each paragraph at its newlines and between words, into lines of at most width cells.
func Wrap(width int, paragraphs ...string) []string {
	width = max(1, width)
	var lines []string
	for _, paragraph := range paragraphs {
		for rest := range strings.SplitSeq(paragraph, "\n") {
			for Len(rest) > width {
				var line string
				line, rest = breakLine(rest, width)
				lines = append(lines, line)
			}
			lines = append(lines, rest)
		}
	}
	return lines
}

func breakLine(s string, width int) (line, rest string) {
	at, space := 0, 0
	scan(s, markSpoken, func(r rune, _ tcell.Color) {
		if r == ' ' && at <= width {
			space = at
		}
		at++
	})
	if space == 0 {
		return split(s, width)
	}
	line, rest = split(s, space)
	_, rest = split(rest, 1)
	return line, rest
}
