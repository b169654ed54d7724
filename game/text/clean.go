// Package text cleans outside text and words numbers. It is the program's own.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean makes outside text safe to store: valid UTF-8 with no escape
// sequence, and no control or invisible character but the newline. Codes that
// only a BBS or a browser would act on stay, for each output to escape.
func Clean(text string, limit int) string {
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

// CleanLine is Clean on one line, with single spaces.
func CleanLine(text string, limit int) string {
	return strings.Join(strings.Fields(Clean(text, limit)), " ")
}

// Fold returns the form in which names that differ only in case are equal.
func Fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }
