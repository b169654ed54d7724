package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Limits on text, in characters.
const (
	MaxName   = 16 // what a classic packet can carry
	MaxLetter = 2000
)

// CleanText makes outside text safe to store: valid UTF-8 with no escape
// sequence, and no control or invisible character but the newline. Codes that
// only a BBS or a browser would act on stay, for each output to escape.
func CleanText(text string, limit int) string {
	var out strings.Builder
	runes := []rune(strings.ReplaceAll(text, "\r\n", "\n"))
	for at, kept := 0, 0; at < len(runes) && kept < limit; at++ {
		r := runes[at]
		switch {
		case r == 0x1b:
			at = escapeEnd(runes, at)
			continue
		case r == '\n' || r == '\r':
			r = '\n'
		case unicode.IsSpace(r):
			r = ' '
		case r == utf8.RuneError:
			r = '?'
		case !unicode.IsPrint(r):
			continue
		}
		if kept == 0 && (r == ' ' || r == '\n') {
			continue
		}
		out.WriteRune(r)
		kept++
	}
	return strings.TrimSpace(out.String())
}

// escapeEnd returns the index of the last rune of the sequence starting at at.
func escapeEnd(runes []rune, at int) int {
	if at+1 == len(runes) || runes[at+1] != '[' {
		return at
	}
	for at += 2; at < len(runes) && runes[at] >= ' ' && runes[at] < '@'; {
		at++
	}
	if at < len(runes) && (runes[at] < '@' || runes[at] > '~') {
		return at - 1 // cut short: what follows is text
	}
	return at
}

// CleanLine is CleanText on one line, with single spaces.
func CleanLine(text string, limit int) string {
	return strings.Join(strings.Fields(CleanText(text, limit)), " ")
}

// CheckName tidies a new empire's name, or refuses one that some caller's
// terminal or some board's packets could not carry.
func CheckName(name string) (string, error) {
	name = CleanLine(name, MaxLetter)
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

// Fold returns the form in which names that differ only in case are equal.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }
