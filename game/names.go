package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"galacticdynasty/gd/game/text"
)

// Limits on text, in characters.
const (
	MaxName   = 16 // what a classic packet can carry
	MaxLetter = 2000
)

// CheckName tidies a new empire's name, or refuses one that some caller's
// terminal or some board's packets could not carry.
func CheckName(name string) (string, error) {
	name = text.CleanLine(name, MaxLetter)
	if utf8.RuneCountInString(name) > MaxName {
		return "", refuse("A name has at most %d characters.", MaxName)
	}
	for _, r := range name {
		if _, ok := charmap.CodePage437.EncodeRune(r); !ok {
			return "", refuse("Not every terminal can show %q. Leave it out.", r)
		}
	}
	if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return "", refuse("A name needs at least one letter or digit.")
	}
	return name, nil
}
