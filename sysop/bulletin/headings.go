package bulletin

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	colourCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;]*m`) })
	// betweenColumns is a cursor movement, a run of spaces, or anything that is no part of a word, such as a box's line.
	betweenColumns = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]|[^A-Za-z ]+| {2,}`) })
)

// endsInHeadings reports whether a header names the table's columns itself, as the original's do.
// They are on its last line of words, and one of them is "Score".
func endsInHeadings(header []byte) bool {
	lines := strings.Split(colourCode().ReplaceAllString(string(header), ""), "\n")
	for _, line := range slices.Backward(lines) {
		var headings []string
		for _, cell := range betweenColumns().Split(line, -1) {
			if cell = strings.TrimSpace(cell); cell != "" {
				headings = append(headings, strings.ToLower(cell))
			}
		}
		if len(headings) > 0 {
			return len(headings) > 1 && slices.Contains(headings, "score")
		}
	}
	return false
}
