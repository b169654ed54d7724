package ansi

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Charset is how a terminal's bytes stand for characters.
type Charset int

// CP437 is what BBS terminals expect. In plain mode it is narrowed to ASCII.
const (
	CP437 Charset = iota
	UTF8
	ASCII // for a local terminal in some other character set
)

// drawing reports whether r is a line or a block. Frames are full of them, so they skip the Unicode tables.
func drawing(r rune) bool { return r >= '─' && r <= '■' }

// printable returns r if it takes exactly one cell and controls nothing, or else a stand-in.
func printable(r rune) rune {
	switch {
	case r >= ' ' && r < 0x7F, drawing(r):
		return r
	case unicode.IsSpace(r), r == 0:
		return ' '
	case !unicode.IsPrint(r):
		return '?'
	}
	kind := width.LookupRune(r).Kind()
	if kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return '?'
	}
	return r
}

// append encodes a printable character as one cell.
func (cs Charset) append(b []byte, r rune) []byte {
	if cs == UTF8 || r < utf8.RuneSelf {
		return utf8.AppendRune(b, r)
	}
	if cs == ASCII {
		return append(b, asciiPicture(r))
	}
	if code, ok := charmap.CodePage437.EncodeRune(r); ok && code != 0xFF {
		return append(b, code)
	}
	if like := standIn(r); like != r {
		return cs.append(b, like)
	}
	return append(b, ascii(r))
}

// InCP437 returns the character that a caller in CP437 is shown for r.
func InCP437(r rune) rune { return fromCP437(CP437.append(nil, printable(r))[0]) }

// lowPictures are what a PC shows for the bytes below 0x20. They are never sent as those
// bytes, which hosts and terminals take for controls.
var lowPictures = []rune(" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼")

var (
	lacking  = []rune("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂╭╮╰╯━┃●▶◀")
	standIns = []rune("oO****∙■o■oo~~*><|!PS■|^v><└-^v^┌┐└┘─│∙><")
)

// standIn returns the character of CP437 that is sent for a picture, or else r.
func standIn(r rune) rune {
	if i := slices.Index(lacking, r); i >= 0 {
		return standIns[i]
	}
	return r
}

// asciiPicture is ascii for a full screen, where frames and blocks must keep their shape.
func asciiPicture(r rune) byte {
	switch r = standIn(r); {
	case r == '═':
		return '='
	case r == '│', r == '║':
		return '|'
	case r == '░', r == '∙':
		return '.'
	case r == '▒':
		return ':'
	case r >= '▀' && r <= '■':
		return '#'
	case r != '─' && drawing(r):
		return '+'
	}
	return ascii(r)
}

// ascii returns the nearest ASCII character to a printable one.
func ascii(r rune) byte {
	if mark := ASCIIPunctuation(r); mark != '?' {
		return mark
	}
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf {
		return base
	}
	return '?'
}

// ASCIIPunctuation returns the ASCII form of a typographic quote, dash or sign, and '?' for any other character.
func ASCIIPunctuation(r rune) byte {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	case '–', '—', '−', '─', '·':
		return '-'
	case '…':
		return '.'
	case '×':
		return 'x'
	}
	return '?'
}
