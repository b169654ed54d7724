package config

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the known word that typed may be a misspelling of. found is false if none is near enough.
func Suggest(typed string, known []string) (word string, found bool) {
	word = nearest(typed, known)
	return word, editDistance(typed, word) <= (len(typed)+2)/3
}

// nearest returns the known word that is most like typed.
func nearest(typed string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int {
		return cmp.Compare(editDistance(typed, a), editDistance(typed, b))
	})
}

func editDistance(typed, known string) int {
	typed, known = strings.ToLower(typed[:min(len(typed), 64)]), strings.ToLower(known)
	d := levenshtein.ComputeDistance(typed, known)
	if len(typed) >= 4 && strings.Contains(known, typed) {
		return min(d, 2)
	}
	return d
}
