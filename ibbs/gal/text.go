package gal

import (
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// ToUTF8 reads a packet's text as CP437. Control characters are kept: clean the
// result before showing it.
func ToUTF8(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for i := range len(text) {
		out.WriteRune(charmap.CodePage437.DecodeByte(text[i]))
	}
	return out.String()
}

// FromUTF8 makes a packet's text of at most limit bytes, such as MaxName. A NUL
// or a character that CP437 lacks becomes a question mark.
func FromUTF8(s string, limit int) string {
	var out []byte
	for _, r := range s {
		if len(out) >= limit {
			break
		}
		b, ok := charmap.CodePage437.EncodeRune(r)
		if !ok || b == 0 {
			b = '?'
		}
		out = append(out, b)
	}
	return string(out)
}
