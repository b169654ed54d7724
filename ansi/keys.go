package ansi

import (
	"time"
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
	return append(d.feed([]byte(typed), UTF8), d.finish()...)
}

const (
	bel, xon, xoff, cancel, substitute, esc, del = 0x07, 0x11, 0x13, 0x18, 0x1A, 0x1B, 0x7F

	// escapeWait tells the Esc key from the start of a sequence.
	escapeWait = 200 * time.Millisecond
	// doubtWait tells Esc and a quick capital, such as O, from a sequence that starts alike.
	doubtWait = 500 * time.Millisecond
	// togetherWait is less than the time between two keys that a person presses.
	togetherWait = 30 * time.Millisecond
	// stallWait is how long the rest of a sequence is expected.
	stallWait = 3 * time.Second
)

// keyboard is what the keys so far say about byte 0x7F.
type keyboard int

const (
	unknownKeyboard keyboard = iota
	bbsKeyboard              // Backspace is 0x08, and Delete 0x7F
	vtKeyboard               // Backspace is either, and Delete a sequence
)

// decoder turns a caller's bytes into keys, however they are split across reads, and swallows
// what a terminal sends by itself. It holds at most maxSequence bytes, and reads none more than twice.
type decoder struct {
	charset  Charset
	sequence sequence
	partial  []byte // what may be the start of a UTF-8 character
	seenUTF8 bool
	afterCR  bool
	keyboard keyboard
	reported Size // the last cursor position that the terminal gave
	events   []Event
}

func (d *decoder) feed(data []byte, charset Charset) []Event {
	d.events, d.charset = nil, charset
	for _, b := range data {
		// Padding and flow control may fall anywhere. A mouse report has NUL for "off the scale".
		if b != xon && b != xoff && (b != 0 || d.sequence.state == inMouse) {
			d.take(b)
		}
		d.afterCR = d.afterCR && b != 0
	}
	return d.events
}

func (d *decoder) take(b byte) {
	for d.sequence.state != outside {
		if d.continueSequence(b) {
			return
		}
	}
	d.single(b)
}

// patience is the pause after which flush is due, or 0 if nothing is unfinished.
func (d *decoder) patience() time.Duration {
	switch s := &d.sequence; {
	case s.state == afterEsc:
		return escapeWait
	case s.doubtful && s.late:
		return togetherWait
	case s.doubtful:
		return doubtWait
	case s.state != outside:
		return stallWait
	case len(d.partial) == 0:
		return 0
	case len(d.partial) == 1 && !d.seenUTF8 && d.charset == CP437 && unicode.IsLetter(fromCP437(d.partial[0])):
		return escapeWait // such as ß
	}
	return stallWait
}

// flush settles what is unfinished.
func (d *decoder) flush() []Event {
	d.events = nil
	alone := d.sequence.state == afterEsc
	d.abandon()
	d.notUTF8()
	if alone {
		d.sequence.state = afterEscKey
	}
	return d.events
}

// finish is flush at the end of input.
func (d *decoder) finish() (events []Event) {
	for d.patience() > 0 {
		events = append(events, d.flush()...)
	}
	return events
}

func (d *decoder) single(b byte) {
	afterCR := d.afterCR
	d.afterCR = b == '\r'
	if b >= utf8.RuneSelf {
		d.high(b)
		return
	}
	d.notUTF8()
	switch {
	case b == '\n' && afterCR:
	case b == '\r', b == '\n':
		d.key(tcell.KeyEnter)
	case b == '\b':
		d.learn(bbsKeyboard)
		d.key(tcell.KeyBackspace)
	case b == del && d.keyboard == bbsKeyboard:
		d.key(tcell.KeyDelete)
	case b == del:
		d.key(tcell.KeyBackspace)
	case b == '\t':
		d.key(tcell.KeyTab)
	case b == esc:
		d.sequence = sequence{state: afterEsc}
	case b > 0 && b < esc:
		d.key(tcell.KeyCtrlA + tcell.Key(b-1))
	default:
		d.character(rune(b))
	}
}

// learn notes the kind of keyboard. A VT's keys outweigh 0x08, which is also its Ctrl-H.
func (d *decoder) learn(kind keyboard) { d.keyboard = max(d.keyboard, kind) }

// high reads UTF-8 whatever the display's character set, because hosts that convert the output pass keys
// through. Nobody types the CP437 that would be valid UTF-8: nearly all of it starts with a piece of a frame.
func (d *decoder) high(b byte) {
	if utf8.RuneStart(b) {
		d.notUTF8()
	}
	if len(d.partial) == 0 && b < 0xA0 && d.charset != CP437 {
		d.eightBitControl(b)
		return
	}
	d.partial = append(d.partial, b)
	if !utf8.FullRune(d.partial) {
		return
	}
	r, size := utf8.DecodeRune(d.partial)
	if size == 1 {
		d.notUTF8()
		return
	}
	d.partial, d.seenUTF8 = nil, true
	if r < 0xA0 {
		d.eightBitControl(byte(r))
	} else {
		d.character(r)
	}
}

// notUTF8 gives up on the bytes held, which are then CP437 or nothing.
func (d *decoder) notUTF8() {
	for _, b := range d.partial {
		if d.charset == CP437 && b != 0xFF {
			d.character(fromCP437(b))
		}
	}
	d.partial = nil
}

func fromCP437(b byte) rune { return charmap.CodePage437.DecodeByte(b) }

func (d *decoder) key(k tcell.Key) { d.events = append(d.events, Event{Key: k}) }

func (d *decoder) character(r rune) {
	if unicode.IsPrint(r) && r != utf8.RuneError {
		d.events = append(d.events, Event{Key: tcell.KeyRune, Rune: r})
	}
}
