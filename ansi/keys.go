package ansi

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
)

// Event is a key, or else a call to refresh.
type Event struct {
	Key  tcell.Key
	Rune rune // the character, when Key is tcell.KeyRune
	// Refresh asks a screen to load what it shows: it has just come to the top, or time has passed.
	Refresh bool
}

// Letter returns the character typed, in upper case, or 0 for any other event.
func (e Event) Letter() rune {
	if e.Key != tcell.KeyRune {
		return 0
	}
	return unicode.ToUpper(e.Rune)
}

// Keys decodes UTF-8 keystrokes as a terminal would send them.
func Keys(typed string) []Event {
	var d decoder
	return append(d.feed([]byte(typed), UTF8), d.flush()...)
}

const (
	esc = 0x1B
	// maxSequence is the most of an escape sequence that is kept; the rest is swallowed.
	maxSequence = 16
)

// decoder turns a caller's bytes into keys, however they are split across reads.
type decoder struct {
	sequence []byte // an unfinished escape sequence
	partial  []byte // an unfinished UTF-8 character
	afterCR  bool
	events   []Event
}

func (d *decoder) feed(data []byte, charset Charset) []Event {
	d.events = nil
	for _, b := range data {
		if len(d.sequence) == 0 || !d.continueSequence(b) {
			d.single(b, charset)
		}
	}
	return d.events
}

// waiting reports whether only a pause can tell Esc from the start of a sequence.
func (d *decoder) waiting() bool {
	return len(d.sequence) == 1 || len(d.sequence) == 2 && d.sequence[1] == 'O'
}

// flush is called after that pause.
func (d *decoder) flush() []Event {
	d.events = nil
	if d.waiting() {
		d.notASequence()
	}
	return d.events
}

func (d *decoder) notASequence() {
	d.key(tcell.KeyEscape)
	if len(d.sequence) == 2 {
		d.character('O')
	}
	d.sequence = nil
}

// continueSequence reports whether b belonged to the sequence under way.
func (d *decoder) continueSequence(b byte) bool {
	switch {
	case len(d.sequence) == 1 && (b == '[' || b == 'O'):
		d.sequence = append(d.sequence, b)
		return true
	case len(d.sequence) == 1 && b == '@':
		d.key(tcell.KeyInsert)
	case len(d.sequence) == 2 && d.sequence[1] == 'O' && strings.IndexByte("ABCDFHMPQRS", b) >= 0:
		if b == 'M' {
			d.key(tcell.KeyEnter)
		}
		d.final(b, "")
	case d.waiting():
		d.notASequence()
		return false
	case b < ' ' || b > '~':
		d.sequence = nil
		return false
	case b < '@' || b == '[' && len(d.sequence) == 2: // the Linux console's function keys are ESC [ [ A
		if len(d.sequence) < maxSequence {
			d.sequence = append(d.sequence, b)
		}
		return true
	default:
		d.final(b, string(d.sequence[2:]))
	}
	d.sequence = nil
	return true
}

// final emits the key that a whole sequence stands for, if it is one.
func (d *decoder) final(b byte, parameters string) {
	number, _, _ := strings.Cut(parameters, ";")
	name := string(rune(b))
	if b == '~' || number != "1" {
		name = number + name
	}
	switch name {
	case "A":
		d.key(tcell.KeyUp)
	case "B":
		d.key(tcell.KeyDown)
	case "C":
		d.key(tcell.KeyRight)
	case "D":
		d.key(tcell.KeyLeft)
	case "H", "1~", "7~":
		d.key(tcell.KeyHome)
	case "K", "F", "4~", "8~":
		d.key(tcell.KeyEnd)
	case "V", "5~":
		d.key(tcell.KeyPgUp)
	case "U", "6~":
		d.key(tcell.KeyPgDn)
	case "@", "2~":
		d.key(tcell.KeyInsert)
	case "3~":
		d.key(tcell.KeyDelete)
	case "Z":
		d.key(tcell.KeyBacktab)
	}
}

func (d *decoder) single(b byte, charset Charset) {
	afterCR := d.afterCR
	d.afterCR = b == '\r'
	if b < utf8.RuneSelf {
		d.partial = nil
	}
	switch {
	case b == 0, b == 0xFF, b == '\n' && afterCR:
	case b == '\r', b == '\n':
		d.key(tcell.KeyEnter)
	case b == '\b', b == 0x7F:
		d.key(tcell.KeyBackspace)
	case b == '\t':
		d.key(tcell.KeyTab)
	case b == esc:
		d.sequence = []byte{esc}
	case b < esc:
		d.key(tcell.KeyCtrlA + tcell.Key(b-1))
	case b < utf8.RuneSelf:
		d.character(rune(b))
	case charset == CP437:
		d.character(charmap.CodePage437.DecodeByte(b))
	default:
		if utf8.RuneStart(b) {
			d.partial = nil
		}
		d.partial = append(d.partial, b)
		if utf8.FullRune(d.partial) {
			r, _ := utf8.DecodeRune(d.partial)
			d.character(r)
			d.partial = nil
		}
	}
}

func (d *decoder) key(k tcell.Key) { d.events = append(d.events, Event{Key: k}) }

func (d *decoder) character(r rune) {
	if unicode.IsPrint(r) && r != utf8.RuneError {
		d.events = append(d.events, Event{Key: tcell.KeyRune, Rune: r})
	}
}
