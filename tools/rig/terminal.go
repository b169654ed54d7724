package rig

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	columns = 80
	rows    = 24
	escape  = 0x1B
)

// Terminal is a strict 80x24 ANSI-BBS terminal. It notes as a fault anything outside
// the set that every caller's terminal understands, and any output that draws one
// screen where lines wrap at once (SyncTERM) and another where they wrap late (xterm).
// The zero value is a CP437 terminal.
type Terminal struct {
	UTF8 bool
	// Plain makes every escape code a fault.
	Plain bool
	// Lenient ignores what it does not know and wraps late, for programs drawn by tcell.
	Lenient bool

	early, late screen
	pending     []byte
	faults      []string
}

// Feed takes the door's output, cut anywhere.
func (t *Terminal) Feed(output []byte) {
	t.late.wrapsLate = true
	rest := append(t.pending, output...)
	for len(rest) > 0 {
		n := t.next(rest)
		if n == 0 {
			break
		}
		rest = rest[n:]
	}
	t.pending = bytes.Clone(rest)
	if !t.Plain && t.early.cells != t.late.cells {
		t.fault("a screen that depends on when lines wrap")
	}
}

// next acts on the first character or sequence, and returns its length: 0 if it is unfinished.
func (t *Terminal) next(output []byte) int {
	r, n := rune(output[0]), 1
	switch {
	case r == escape:
		return t.sequence(output)
	case r == 0xFF || r == 0x7F || r < ' ' && !strings.ContainsRune("\a\b\r\n", r):
		t.fault(fmt.Sprintf("the byte %#02x", r))
		return 1
	case r == '\n' && t.late.x > 0:
		t.fault("LF without CR")
	case r >= utf8.RuneSelf && !t.UTF8:
		r = charmap.CodePage437.DecodeByte(output[0])
	case !utf8.FullRune(output):
		return 0
	default:
		if r, n = utf8.DecodeRune(output); r == utf8.RuneError {
			t.fault("bytes that are not UTF-8")
		}
	}
	if r >= ' ' && t.early.x == columns-1 && t.early.y == rows-1 && !t.Plain {
		t.fault("a character to the bottom-right cell")
	}
	t.early.put(r)
	t.late.put(r)
	return n
}

func (t *Terminal) sequence(output []byte) int {
	if t.Plain {
		t.fault("an escape code to a plain terminal")
	}
	if len(output) < 2 {
		return 0
	}
	var end int // the last byte's index; 1 until it has come
	switch output[1] {
	case '[':
		end = 2 + slices.IndexFunc(output[2:], func(b byte) bool { return b >= '@' })
	case ']':
		end = 2 + bytes.IndexAny(output[2:], "\a\\")
	case '(', ')':
		end = min(2, len(output)-1)
	default:
		t.fault(fmt.Sprintf("the sequence %q", output[:2]))
		return 2
	}
	if end == 1 {
		return 0
	}
	if output[1] != '[' || !t.control(string(output[2:end]), output[end]) {
		t.fault(fmt.Sprintf("the sequence %q", output[:end+1]))
	}
	return end + 1
}

func (t *Terminal) control(parameters string, final byte) (safe bool) {
	if parameters == "?25" {
		return final == 'h' || final == 'l'
	}
	var numbers []int
	for word := range strings.SplitSeq(parameters, ";") {
		n, err := strconv.ParseUint("0"+word, 10, 16)
		if err != nil {
			return false
		}
		numbers = append(numbers, int(n))
	}
	t.early.control(final, numbers)
	return t.late.control(final, numbers)
}

func (t *Terminal) fault(what string) {
	if !t.Lenient && !slices.Contains(t.faults, what) {
		t.faults = append(t.faults, what)
	}
}

// Faults lists what should not have been sent.
func (t *Terminal) Faults() []string { return t.faults }

// Text is the screen's rows, without colours or trailing spaces.
func (t *Terminal) Text() string {
	var text []byte
	for _, row := range &t.late.cells {
		for _, c := range &row {
			text = utf8.AppendRune(text, max(c, ' '))
		}
		text = append(bytes.TrimRight(text, " "), '\n')
	}
	return string(text)
}

type screen struct {
	cells          [rows][columns]rune // 0 is a space
	x, y           int
	savedX, savedY int
	wrapsLate      bool
	wrapDue        bool
}

func (s *screen) put(r rune) {
	due := s.wrapDue
	s.wrapDue = false
	switch r {
	case '\a':
	case '\b':
		s.x = max(s.x-1, 0)
	case '\r':
		s.x = 0
	case '\n':
		s.lineFeed()
	default:
		if due {
			s.x = 0
			s.lineFeed()
		}
		if r == ' ' {
			r = 0
		}
		s.cells[s.y][s.x] = r
		switch {
		case s.x < columns-1:
			s.x++
		case s.wrapsLate:
			s.wrapDue = true
		default:
			s.x = 0
			s.lineFeed()
		}
	}
}

func (s *screen) lineFeed() {
	if s.y < rows-1 {
		s.y++
		return
	}
	copy(s.cells[:], s.cells[1:])
	clear(s.cells[rows-1][:])
}

func (s *screen) control(final byte, numbers []int) (safe bool) {
	step := max(numbers[0], 1)
	switch final {
	case 'm':
		return !slices.ContainsFunc(numbers, func(n int) bool { return n > 1 && (n < 30 || n > 47 || n%10 > 7) })
	case 'n':
		return numbers[0] == 6
	case 'A':
		s.y -= step
	case 'B':
		s.y += step
	case 'C':
		s.x += step
	case 'D':
		s.x -= step
	case 'H':
		s.y, s.x = step-1, append(numbers, 1)[1]-1
	case 'J':
		s.erase(0, rows*columns, numbers[0])
		if numbers[0] == 2 && !s.wrapsLate { // the terminals that wrap at once also home
			s.x, s.y = 0, 0
		}
	case 'K':
		s.erase(s.y*columns, (s.y+1)*columns, numbers[0])
	case 's':
		s.savedX, s.savedY = s.x, s.y
	case 'u':
		s.x, s.y = s.savedX, s.savedY
	default:
		return false
	}
	s.x, s.y, s.wrapDue = min(max(s.x, 0), columns-1), min(max(s.y, 0), rows-1), false
	return true
}

// erase clears cells counted from the top left: from the cursor (mode 0), up to it (1), or all.
func (s *screen) erase(from, to, mode int) {
	switch cursor := s.y*columns + s.x; mode {
	case 0:
		from = cursor
	case 1:
		to = cursor + 1
	}
	for i := from; i < to; i++ {
		s.cells[i/columns][i%columns] = 0
	}
}
