package dropfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// file is a dropfile's lines, counted from 1. It keeps the first fault it meets.
type file struct {
	path   string
	format Format
	lines  []string
	latin1 bool
	err    *Error
}

func splitLines(content []byte) []string {
	text := strings.TrimPrefix(fromUTF16(content), "\uFEFF")
	text, _, _ = strings.Cut(text, "\x1a")
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.Split(strings.TrimSuffix(strings.ReplaceAll(text, "\r", ""), "\n"), "\n")
}

// fromUTF16 converts content that starts with a UTF-16 byte order mark, and returns any
// other content unchanged.
func fromUTF16(content []byte) string {
	if len(content) < 2 || string(content[:2]) != "\xff\xfe" && string(content[:2]) != "\xfe\xff" {
		return string(content)
	}
	high := int(content[0] & 1)
	units := make([]uint16, len(content)/2)
	for i := range units {
		units[i] = uint16(content[2*i+high])<<8 | uint16(content[2*i+1-high])
	}
	return string(utf16.Decode(units))
}

// looksLatin1 judges the encoding by a person's real name: where Latin-1 has its
// accented letters, CP437 has box lines, Greek and (at 0xE1) the sharp s.
func looksLatin1(realName string) bool {
	found := false
	for _, b := range []byte(realName) {
		if b >= 0x80 && b < 0xC0 {
			return false
		}
		found = found || b >= 0xC0 && b != 0xE1
	}
	return found
}

func (f *file) fail(line int, problem string) {
	if f.err == nil {
		cure := fmt.Sprintf("check that the BBS's entry for this door writes a %s, and that this is the file it wrote", f.format)
		f.err = &Error{Path: f.path, Line: line, Problem: problem, Cure: cure}
	}
}

func (f *file) blank() bool {
	return !slices.ContainsFunc(f.lines, func(line string) bool { return strings.TrimSpace(line) != "" })
}

func (f *file) raw(line int) string {
	if line > len(f.lines) {
		return ""
	}
	return f.lines[line-1]
}

// text decodes each line alone, so that a stray byte in one cannot change the name in another.
func (f *file) text(line int) string {
	raw, _, _ := strings.Cut(f.raw(line), "\x00")
	if !utf8.ValidString(raw) {
		table := charmap.CodePage437
		if f.latin1 {
			table = charmap.ISO8859_1
		}
		var decoded strings.Builder
		for _, b := range []byte(raw) {
			decoded.WriteRune(table.DecodeByte(b))
		}
		raw = decoded.String()
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, raw))
}

func (f *file) is(line int, words ...string) bool {
	text := f.text(line)
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

func (f *file) starts(line int, prefix string) bool {
	return strings.HasPrefix(strings.ToUpper(f.text(line)), strings.ToUpper(prefix))
}

// parseNumber reads the whole part of a decimal, stopping at the limits of int32.
func parseNumber(text string) (int, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	n, err := strconv.ParseInt(whole, 10, 32)
	return int(n), (err == nil || errors.Is(err, strconv.ErrRange)) && strings.Trim(fraction, "0123456789") == ""
}

func (f *file) numeric(lines ...int) bool {
	return !slices.ContainsFunc(lines, func(line int) bool {
		_, ok := parseNumber(f.text(line))
		return !ok
	})
}

// number returns 0 for a blank line. Any other text that is not a number is a fault: the
// lines may be out of place, and then the caller's name would be wrong too.
func (f *file) number(line int, what string) int {
	text := f.text(line)
	n, ok := parseNumber(text)
	if !ok && text != "" {
		f.fail(line, what+" is not a number")
	}
	return n
}

// hint reads a number that a door can do without. It returns 0 if the line is not valid.
func (f *file) hint(line int) int {
	if n, ok := parseNumber(f.text(line)); ok && n > 0 && n <= math.MaxUint16 {
		return n
	}
	return 0
}

func (f *file) userNumber(line int) string {
	text := f.text(line)
	if n := f.number(line, "the user number"); text == "" || n < 0 {
		return ""
	}
	whole, _, _ := strings.Cut(text, ".")
	if digits := strings.TrimLeft(whole, "+-0"); digits != "" {
		return digits
	}
	return "0"
}

func (f *file) duration(line int, unit time.Duration) (time.Duration, bool) {
	n := time.Duration(f.number(line, "the time left"))
	return min(max(n, -1), math.MaxInt64/unit) * unit, f.text(line) != ""
}
