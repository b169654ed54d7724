package ansi

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// The least screen that is catered for. A host that reports less is taken not to know.
const leastColumns, leastRows = 20, 5

// Size is a screen's, in cells. Either figure is 0 if it is not known.
type Size struct{ Columns, Rows int }

// Small reports whether the screen is known to have no room for a canvas.
func (s Size) Small() bool { return s.width() < Width || s.Rows >= leastRows && s.Rows < Rows }

func (s Size) believable() bool { return s.Columns >= leastColumns && s.Rows >= leastRows }

// width is the longest line of plain mode. It leaves the last column, where terminals disagree on wrapping.
func (s Size) width() int {
	if s.Columns < leastColumns {
		return Width
	}
	return min(Width, s.Columns-1)
}

var columnGap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`  +`) })

// reflow fits a passage that was laid out for 79 columns to fewer. Prose is wrapped
// anew. A table loses its spare columns, and then its rows run on, indented.
func reflow(passage string, width int) string {
	lines := strings.Split(passage, "\n")
	if width >= Width || !slices.ContainsFunc(lines, func(line string) bool { return Len(line) > width }) {
		return passage
	}
	var fitted []string
	for _, line := range closeGaps(rejoin(lines)) {
		switch {
		case Len(line) <= width:
			fitted = append(fitted, line)
		case !columnGap().MatchString(line):
			fitted = append(fitted, Wrap(width, line)...)
		default:
			fitted = append(fitted, runOn(columnGap().Split(strings.TrimSpace(line), -1), width)...)
		}
	}
	return strings.Join(fitted, "\n")
}

// runOn sets a row's cells on as few lines as it can, and breaks only a cell that no line could hold.
func runOn(cells []string, width int) []string {
	const gap = "  "
	var lines []string
	for _, cell := range cells {
		if last := len(lines) - 1; last >= 0 && Len(lines[last]+gap+cell) <= width {
			lines[last] += gap + cell
			continue
		}
		for _, part := range Wrap(width-len(gap), cell) {
			if len(lines) > 0 {
				part = gap + part
			}
			lines = append(lines, part)
		}
	}
	return lines
}

// rejoin undoes the wrapping of prose: a long line with no columns in it goes on in the next.
func rejoin(lines []string) (joined []string) {
	const wrapped = 48 // no panel breaks a line sooner
	long, runsOn := false, false
	for _, line := range lines {
		words := strings.TrimSpace(line)
		prose := words != "" && words[0] != '[' && !columnGap().MatchString(words)
		if prose && (runsOn || long && strings.HasPrefix(line, "   ")) {
			joined[len(joined)-1] += " " + words
		} else {
			joined = append(joined, line)
		}
		long = Len(line) >= wrapped && len(columnGap().FindAllString(words, 2)) < 2
		runsOn = long && !strings.ContainsAny(line[len(line)-1:], ".!?:")
	}
	return joined
}

// closeGaps narrows to two cells each gap that runs through all the rows of a table.
func closeGaps(lines []string) []string {
	var used [Width]bool
	for _, line := range lines {
		for x, r := range []rune(line) {
			if x < Width && r != ' ' && columnGap().MatchString(line) {
				used[x] = true
			}
		}
	}
	closed := slices.Clone(lines)
	for i, line := range lines {
		if !columnGap().MatchString(line) {
			continue
		}
		var kept []rune
		for x, r := range []rune(line) {
			if x < 2 || x >= Width || used[x] || used[x-1] || used[x-2] {
				kept = append(kept, r)
			}
		}
		closed[i] = string(kept)
	}
	return closed
}

// reflowPrompt fits a prompt, and leaves room after it for an answer.
func reflowPrompt(prompt string, width int) string {
	const answerRoom = 8
	if width >= Width {
		return prompt
	}
	lines := Wrap(width, strings.TrimSpace(strings.ReplaceAll(strings.TrimSuffix(prompt, "\n> "), "\n", " ")))
	switch last := Len(lines[len(lines)-1]); {
	case last == 0:
		return ""
	case last > width-answerRoom:
		lines = append(lines, ">")
	}
	return strings.Join(lines, "\n") + " "
}

const morePrompt = "-- Enter: more --"

// pages holds back what would scroll off a small screen before it was read.
type pages struct {
	held   []byte
	turned bool
}

// turn reports whether a key asks for the next page. Any other key acts as usual.
func (p *pages) turn(ev Event) bool {
	asks := len(p.held) > 0 && (ev.Key == tcell.KeyEnter || ev.Letter() == ' ')
	p.turned = p.turned || asks
	return asks
}

// show returns what can be sent now. Fresh text lets go of all that was held before it.
func (p *pages) show(fresh []byte, rows int) []byte {
	var out []byte
	switch {
	case len(fresh) > 0:
		out = p.release()
	case p.turned:
		out, fresh, p.held = eraseMore(), p.held, nil
	}
	p.turned = false
	if lines := bytes.SplitAfter(fresh, []byte("\n")); rows >= leastRows && len(lines) > rows {
		p.held = bytes.Join(lines[rows-1:], nil)
		fresh = append(bytes.Join(lines[:rows-1], nil), morePrompt...)
	}
	return append(out, fresh...)
}

// release returns all that is held.
func (p *pages) release() []byte {
	if len(p.held) == 0 {
		return nil
	}
	rest := append(eraseMore(), p.held...)
	p.held = nil
	return rest
}

func eraseMore() []byte { return []byte("\r" + strings.Repeat(" ", len(morePrompt)) + "\r") }
