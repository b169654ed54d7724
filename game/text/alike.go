package text

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// twins gives each letter the characters that can stand for it on a terminal, after case and accents are gone.
// A capital I passes for an l, so the two are one letter. No two digits share a letter.
var twins = [...]struct{ letter, others string }{
	{"a", "4αа"}, {"b", "8ßβвь"}, {"c", "сς"}, {"d", "δđԁ"}, {"e", "3εσеє"}, {"f", "ƒ"}, {"h", "ηнһ"}, {"j", "ј"}, {"k", "κк"},
	{"l", "1iıłιіӏ"}, {"m", "м"}, {"n", "πп"}, {"o", "0øθοφωоф"}, {"p", "ρр"}, {"r", "γг"}, {"s", "5ѕ"}, {"t", "7τт"},
	{"u", "μυ"}, {"v", "ν"}, {"x", "χх"}, {"y", "у"}, {"z", "ζ"}, {"ae", "æ"},
}

// signs are the marks that can be read either as a letter or as decoration.
var signs = map[rune]rune{'@': 'a', '¢': 'c', '€': 'e', '!': 'l', '¡': 'l', '|': 'l', '│': 'l', '£': 'l', '∩': 'n', '°': 'o',
	'$': 's', '§': 's', '√': 'v', '×': 'x', '¥': 'y'}

// Readings returns the ways in which a name's words may be read by one who does not look closely:
// with its signs as decoration, and as letters if it has any.
func Readings(name string) [][]string {
	if isSimple(name) { // most are, and a table of scores has thousands
		return [][]string{readWords(strings.ToLower(name))}
	}
	name = strings.ReplaceAll(name, "σ", "o") // only its capital is an E
	name = strings.ToLower(norm.NFKD.String(name))
	plain := readWords(name)
	spelt := strings.Map(func(r rune) rune {
		if letter, isSign := signs[r]; isSign {
			return letter
		}
		return r
	}, name)
	if spelt == name {
		return [][]string{plain}
	}
	return [][]string{plain, readWords(spelt)}
}

// isSimple reports whether a name has only ASCII letters, digits and spaces.
func isSimple(name string) bool {
	for _, b := range []byte(name) {
		if lower := b | 0x20; b != ' ' && (b < '0' || b > '9') && (lower < 'a' || lower > 'z') {
			return false
		}
	}
	return true
}

func readWords(name string) []string {
	var out strings.Builder
	out.Grow(len(name))
	for _, r := range name {
		switch {
		case r == ' ', r >= 'a' && r <= 'z' && r != 'i':
			out.WriteByte(byte(r))
		case unicode.IsMark(r):
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			out.WriteString(letterFor(r))
		default:
			out.WriteByte(' ')
		}
	}
	return strings.Fields(strings.ReplaceAll(strings.ReplaceAll(out.String(), "rn", "m"), "vv", "w"))
}

func letterFor(r rune) string {
	if letter, found := lettersByTwin()[r]; found {
		return letter
	}
	return string(r)
}

var lettersByTwin = sync.OnceValue(func() map[rune]string {
	letters := map[rune]string{}
	for _, t := range twins {
		for _, r := range t.others {
			letters[r] = t.letter
		}
	}
	return letters
})

// Looks is how a name looks, whatever its case, accents, spacing, punctuation and look-alike characters.
type Looks []string

// LooksOf returns a name's looks. An empty name has none, and one of only signs has itself.
func LooksOf(name string) (looks Looks) {
	for _, words := range Readings(name) {
		if len(words) > 0 {
			looks = append(looks, strings.Join(words, ""))
		}
	}
	if looks == nil && name != "" {
		return Looks{name}
	}
	return looks
}

// Like reports whether another name could pass for this one.
func (l Looks) Like(name string) bool {
	return slices.ContainsFunc(LooksOf(name), func(look string) bool { return slices.Contains(l, look) })
}

// Alike reports whether one name could pass for the other.
func Alike(a, b string) bool { return LooksOf(a).Like(b) }
