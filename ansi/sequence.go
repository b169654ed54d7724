package ansi

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// maxSequence is the most of an escape sequence that is kept. A longer one is swallowed, and is no key.
const maxSequence = 64

// sequenceState is a place in the grammar of ECMA-48, with the keyboards' departures from it.
type sequenceState int

const (
	outside        sequenceState = iota
	afterEsc                     // ESC
	afterEscKey                  // an ESC that was taken for the key, though its tail may only be late
	inIntermediate               // ESC ( B
	inControl                    // ESC [ 1 ; 5 C
	inShift                      // ESC O A
	inMouse                      // ESC [ M and three coded numbers
	inString                     // ESC P, ], X, ^ or _, and text
	inStringEnd                  // the ESC of the ESC \ that ends it
)

// sequence is an unfinished escape sequence.
type sequence struct {
	state    sequenceState
	held     []byte // what followed the ESC
	doubtful bool   // it may yet prove to be Esc and then typed keys
	late     bool   // its ESC has already acted
	numbers  int    // still to come in a mouse report
	wide     bool   // the mouse report's last byte may start a number in UTF-8
}

func (s *sequence) hold(b byte) {
	if len(s.held) < maxSequence {
		s.held = append(s.held, b)
	} else {
		s.doubtful = false
	}
}

// abandon ends a sequence early. One that was in doubt turns out to be keys.
func (d *decoder) abandon() {
	s := d.sequence
	d.sequence = sequence{}
	if s.state == afterEsc || s.doubtful && !s.late {
		d.key(tcell.KeyEscape)
	}
	if s.doubtful {
		for _, b := range s.held {
			d.character(rune(b))
		}
	}
	if s.state == inStringEnd {
		d.sequence.state = afterEsc
	}
}

// continueSequence reports whether b belonged to the sequence under way. If not, that has been abandoned.
func (d *decoder) continueSequence(b byte) bool {
	var belongs bool
	switch s := &d.sequence; s.state {
	case afterEsc:
		belongs = d.introduce(b)
	case afterEscKey:
		belongs = (b == '[' || b == 'O' || b == ']') && d.introduce(b)
		s.late = true
	case inIntermediate:
		belongs = d.continueIntermediate(b)
	case inControl, inShift:
		belongs = d.continueControl(b)
	case inMouse:
		belongs = d.continueMouse(b)
	case inString, inStringEnd:
		belongs = d.continueString(b)
	}
	if !belongs {
		d.abandon()
	}
	return belongs
}

// introduce takes the byte after an ESC. Any letter but these is a key of its own, typed soon after Esc.
func (d *decoder) introduce(b byte) bool {
	next := sequence{held: []byte{b}}
	switch {
	case b == '[':
		next.state = inControl
	case b == 'O':
		next.state, next.doubtful = inShift, true
	case b == 'P', b == 'X':
		next.state, next.doubtful = inString, true
	case b == ']', b == '^', b == '_':
		next.state = inString
	case b >= ' ' && b < '0':
		next.state, next.doubtful = inIntermediate, true
	case b == '@':
		d.key(tcell.KeyInsert)
	case b != '\\':
		return false
	}
	d.sequence = next
	return true
}

// eightBitControl takes the one-byte form of ESC and a letter. In CP437 those bytes are letters instead.
func (d *decoder) eightBitControl(b byte) {
	if b != 0x80 && d.introduce(b-0x40) {
		d.sequence.doubtful = false
	}
}

func (d *decoder) continueIntermediate(b byte) bool {
	switch s := &d.sequence; {
	case b < ' ' || b > '~', s.held[0] == ' ' && (b < 'F' || b > 'N'): // no others follow a space
		return false
	case b < '0':
		s.hold(b)
	default:
		d.sequence = sequence{}
	}
	return true
}

func (d *decoder) continueControl(b byte) bool {
	s := &d.sequence
	if b < ' ' || b > '~' {
		return d.cancels(b)
	}
	parameters := s.held[1:]
	switch {
	case b == '$' && len(parameters) > 0 && len(bytes.Trim(parameters, "0123456789")) == 0: // rxvt's Shift ends so
	case b == ' ' && s.state == inShift: // the keypad's space
	case b < '@', b == '[' && len(parameters) == 0: // the Linux console's function keys are ESC [ [ A
		s.hold(b)
		return true
	}
	whole := *s
	d.sequence = sequence{}
	switch numbers := mouseNumbers(b); {
	case whole.state == inControl && len(parameters) == 0 && numbers > 0:
		d.sequence = sequence{state: inMouse, numbers: numbers}
	case len(whole.held) == maxSequence:
	case whole.late && b != 'R': // the screen that the key was meant for has gone
	case whole.state == inShift:
		d.shifted(b)
	default:
		d.control(string(parameters), b)
	}
	return true
}

// cancels ends a sequence at CAN or SUB, which are then no keys.
func (d *decoder) cancels(b byte) bool {
	if d.sequence.doubtful || b != cancel && b != substitute {
		return false
	}
	d.sequence = sequence{}
	return true
}

// mouseNumbers is how many coded numbers follow a final byte in xterm's older mouse reports.
func mouseNumbers(final byte) int {
	switch final {
	case 't':
		return 2
	case 'M':
		return 3
	case 'T':
		return 6
	}
	return 0
}

func (d *decoder) continueMouse(b byte) bool {
	switch s := &d.sequence; {
	case s.wide && b >= 0x80 && b < 0xC0:
		s.wide = false
	case s.numbers == 0, b > 0 && b < ' ':
		return false
	default:
		s.numbers, s.wide = s.numbers-1, b >= 0xC2 && b < 0xE0
	}
	if d.sequence.numbers == 0 && !d.sequence.wide {
		d.sequence = sequence{}
	}
	return true
}

func (d *decoder) continueString(b byte) bool {
	const terminator = 0x9C
	switch s := &d.sequence; {
	case s.state == inStringEnd && b != '\\':
		return false
	case s.state == inStringEnd, b == bel, b == terminator && !s.wide:
		d.sequence = sequence{}
	case b == esc:
		s.state = inStringEnd
	case b < ' ':
		return d.cancels(b)
	default:
		// A terminal's reports start with one of these. Esc and P go on with a letter.
		if len(s.held) == 1 && strings.IndexByte("01>=!$+", b) >= 0 && s.held[0] == 'P' || b > '~' {
			s.doubtful = false
		}
		s.wide = b >= 0x80 && b != 0xC2 // 0x9C may also be part of a character
		s.hold(b)
	}
	return true
}

// The keys of VT and xterm keyboards, by their final byte or by the number before a tilde.
var (
	letterKeys = map[byte]tcell.Key{
		'A': tcell.KeyUp, 'B': tcell.KeyDown, 'C': tcell.KeyRight, 'D': tcell.KeyLeft,
		'a': tcell.KeyUp, 'b': tcell.KeyDown, 'd': tcell.KeyLeft, 'c': tcell.KeyRight,
		'H': tcell.KeyHome, 'F': tcell.KeyEnd, 'Z': tcell.KeyBacktab,
	}
	numberedKeys = map[int]tcell.Key{
		1: tcell.KeyHome, 2: tcell.KeyInsert, 3: tcell.KeyDelete, 4: tcell.KeyEnd,
		5: tcell.KeyPgUp, 6: tcell.KeyPgDn, 7: tcell.KeyHome, 8: tcell.KeyEnd,
	}
	bbsKeys = map[byte]tcell.Key{'K': tcell.KeyEnd, 'V': tcell.KeyPgUp, 'U': tcell.KeyPgDn, '@': tcell.KeyInsert}
)

// shifted emits the key for ESC O and a final byte: an arrow, or the keypad in its application mode.
func (d *decoder) shifted(final byte) {
	key, known := letterKeys[final]
	switch {
	case known:
		d.key(key)
	case final == 'M':
		d.key(tcell.KeyEnter)
	case final == 'I':
		d.key(tcell.KeyTab)
	case final == 'X':
		d.character('=')
	case final == ' ':
		d.character(' ')
	case final >= 'j' && final <= 'y':
		d.character(rune(final - 'j' + '*'))
	}
}

// control emits the key that a whole control sequence stands for, if it is one.
func (d *decoder) control(parameters string, final byte) {
	if strings.Trim(parameters, "0123456789;") != "" {
		return
	}
	var n [3]int
	for i, digits := range strings.SplitN(parameters, ";", len(n)) {
		n[i], _ = strconv.Atoi(digits) // an empty parameter is 0
	}
	switch {
	case final == 'R':
		d.reported = Size{Columns: n[1], Rows: n[0]}
	case final == 'u':
		d.coded(n[0], n[1])
	case final == '~' && n[0] == 27:
		d.coded(n[2], n[1])
	case strings.IndexByte("~$^@", final) >= 0 && numberedKeys[n[0]] != 0: // rxvt ends with its modifier
		d.learn(vtKeyboard)
		d.key(numberedKeys[n[0]])
	case parameters == "" && bbsKeys[final] != 0:
		d.learn(bbsKeyboard)
		d.key(bbsKeys[final])
	case (parameters == "" || n[0] == 1 && final < 'a') && letterKeys[final] != 0:
		d.key(letterKeys[final])
	}
}

// coded emits a key that xterm sent as its code and modifiers. Only Shift and Ctrl make keys of the game.
func (d *decoder) coded(code, modifiers int) {
	const shift, ctrl = 2, 5
	if modifiers == ctrl && code >= 'a' && code <= 'z' {
		code, modifiers = code-'a'+1, 0
	}
	switch {
	case modifiers > shift, code <= 0, code > 0xFFFF, code == xon, code == xoff:
	case code == esc:
		d.key(tcell.KeyEscape)
	case code == del:
		d.key(tcell.KeyBackspace)
	case code < ' ':
		d.single(byte(code))
	default:
		d.character(rune(code))
	}
}
