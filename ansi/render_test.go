package ansi

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"
)

// strictTerminal knows only the safe sequences, and fails the test on any other or on a scroll.
type strictTerminal struct {
	t        rapid.TB
	lateWrap bool
	cells    [Rows][Columns]glyph
	x, y     int
	pending  bool
	pen      ink
}

var safeToken = regexp.MustCompile(`^(?:\x1b\[\?25[hl]|\x1b\[([0-9;]*)([ABCDHJKm])|\r\n|\r|[^\x00-\x1f\x7f\x{a0}])`)

func (s *strictTerminal) feed(data string) {
	for data != "" {
		m := safeToken.FindStringSubmatch(data)
		if m == nil {
			s.t.Fatalf("unsafe output %q", data)
		}
		data = data[len(m[0]):]
		switch {
		case m[2] != "":
			s.control(m[2][0], strings.Split(m[1], ";"))
		case m[0] == "\r":
			s.x, s.pending = 0, false
		case m[0] == "\r\n":
			s.newLine()
		case m[0][0] != esc:
			s.put([]rune(m[0])[0])
		}
	}
}

func (s *strictTerminal) newLine() {
	if s.x, s.y, s.pending = 0, s.y+1, false; s.y == Rows {
		s.t.Fatalf("the screen scrolled")
	}
}

func (s *strictTerminal) put(r rune) {
	if s.pending {
		s.newLine()
	}
	if s.cells[s.y][s.x] = (glyph{r, s.pen}); r == ' ' {
		s.cells[s.y][s.x].fg = 0
	}
	switch {
	case s.x < Columns-1:
		s.x++
	case s.lateWrap:
		s.pending = true
	default:
		s.newLine()
	}
}

func (s *strictTerminal) control(final byte, parameters []string) {
	var args []int
	for _, p := range append(parameters, "") {
		n, _ := strconv.Atoi(p)
		args = append(args, n)
	}
	s.pending = s.pending && final == 'm'
	switch step := max(1, args[0]); final {
	case 'A':
		s.y -= step
	case 'B':
		s.y += step
	case 'C':
		s.x += step
	case 'D':
		s.x -= step
	case 'H':
		s.y, s.x = step-1, max(1, args[1])-1
	case 'J':
		for i := range Rows * Columns {
			s.cells[i/Columns][i%Columns] = glyph{' ', ink{0, s.pen.bg}}
		}
	case 'K':
		for x := s.x; x < Columns; x++ {
			s.cells[s.y][x] = glyph{' ', ink{0, s.pen.bg}}
		}
	case 'm':
		for _, code := range args[:len(parameters)] {
			switch {
			case code == 0:
				s.pen = ink{silver, 0}
			case code == 1:
				s.pen.fg |= bright
			case code >= 30 && code <= 37:
				s.pen.fg = s.pen.fg&bright | uint8(code-30)
			case code >= 40 && code <= 47:
				s.pen.bg = uint8(code - 40)
			default:
				s.t.Fatalf("unsafe colour %d", code)
			}
		}
	}
}

func scribble(t *rapid.T, c *Canvas) {
	if rapid.IntRange(0, 9).Draw(t, "dense") == 9 { // large enough to be painted a colour at a time
		period := rapid.IntRange(2, 5).Draw(t, "period")
		for y := range Rows {
			c.Put(0, y, strings.Repeat(Good("ab c"[:period-1])+Frame("│ "), Columns))
		}
		c.Highlight(period, period, Columns)
	}
	for range rapid.IntRange(0, 8).Draw(t, "runs") {
		x := rapid.SampledFrom([]int{0, 1, 3, 40, 43, 74, 77, 79}).Draw(t, "x")
		y := rapid.SampledFrom([]int{0, 1, 2, 11, 22, 23}).Draw(t, "y")
		style := tcell.StyleDefault.Foreground(tcell.PaletteColor(rapid.IntRange(0, 15).Draw(t, "fg"))).
			Background(tcell.PaletteColor(rapid.SampledFrom([]int{0, 0, 0, 4, 7}).Draw(t, "bg")))
		for i, r := range []rune(rapid.SampledFrom([]string{"a", "  ", "a b", "█▀é", "      ", "\x1b[2J\x0e", "日\u00a0"}).Draw(t,
			"text")) {
			front, back, _ := style.Decompose()
			c.set(x+i, y, packedCell{r, shadeOf(front), shadeOf(back)})
		}
		if rapid.IntRange(0, 5).Draw(t, "clear") == 0 {
			c.Clear(Rect{X: x, Y: y, W: Columns, H: 1})
		}
	}
	c.Cursor(rapid.IntRange(0, 90).Draw(t, "cursor x"), rapid.IntRange(0, 30).Draw(t, "cursor y"))
	c.cursorShown = rapid.Bool().Draw(t, "cursor")
}

func TestAnyFramesLookTheSameUnderEarlyAndLateWrap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, c := renderer{charset: Charset(rapid.IntRange(0, 1).Draw(t, "charset"))}, NewCanvas(false)
		terminals := []*strictTerminal{{t: t}, {t: t, lateWrap: true}}
		for range 5 {
			scribble(t, c)
			sent := string(r.frame(c))
			if r.charset == CP437 {
				sent, _ = charmap.CodePage437.NewDecoder().String(sent)
			}
			for _, term := range terminals {
				term.feed(sent)
				for i := range Rows*Columns - 1 {
					x, y := i%Columns, i/Columns
					if got, want := term.cells[y][x], glyphOf(c.cells[y][x]); got != want {
						t.Fatalf("late wrap %v: cell %d,%d is %v, want %v", term.lateWrap, x, y, got, want)
					}
				}
				if c.cursorShown && (term.x != c.cursorX || term.y != c.cursorY) {
					t.Fatalf("the cursor is at %d,%d, want %d,%d", term.x, term.y, c.cursorX, c.cursorY)
				}
			}
		}
		terminals[0].feed(string(r.leave()))
	})
}

func TestOnlyChangesAreSent(t *testing.T) {
	r, c := renderer{}, NewCanvas(false)
	c.Put(10, 5, "Credits "+Strong("101,645"))
	r.frame(c)
	if sent := r.frame(c); len(sent) > 0 {
		t.Errorf("an unchanged frame sent %q", sent)
	}
	c.Put(10, 5, "Credits "+Strong("102,745"))
	if got, want := string(r.frame(c)), "\x1b[5D2,7"; got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestCharactersThatATerminalLacksTakeOneCell(t *testing.T) {
	for charset, want := range map[Charset]string{CP437: "\x82a'??", UTF8: "éā’?ж"} {
		r, c := renderer{charset: charset}, NewCanvas(false)
		r.frame(c)
		c.Put(0, 0, "éā\u0301’日ж")
		if got := string(r.frame(c)); got != want {
			t.Errorf("charset %d sent %q, want %q", charset, got, want)
		}
	}
}
