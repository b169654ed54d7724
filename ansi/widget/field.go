package widget

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"galacticdynasty/gd/ansi"
)

const amountLength = 19

// Field is one line of a Form: an amount if it has Most, and otherwise text.
type Field struct {
	Label string
	Unit  string // after an amount's limit, such as "%"

	Most    func() int64 // the largest amount allowed; it may depend on the fields above
	Suggest func() int64 // the amount that Enter alone gives; 0 if not set

	Length  int    // the most characters of text
	Default string // the text that Enter alone gives
	Secret  bool   // shown as stars

	typed string
}

// Text returns what was typed, or else the default.
func (f *Field) Text() string {
	if typed := strings.TrimSpace(f.typed); typed != "" {
		return typed
	}
	return f.Default
}

// echo is what was typed, as it is shown.
func (f *Field) echo() string {
	if f.Secret {
		return strings.Repeat("*", utf8.RuneCountInString(f.typed))
	}
	return f.typed
}

// Amount returns what was typed, or else the suggestion. It is 0 while what is typed is not allowed.
func (f *Field) Amount() int64 {
	amount, _ := f.parse()
	return amount
}

func (f *Field) parse() (int64, error) {
	switch {
	case f.Most == nil:
		return 0, nil
	case strings.TrimSpace(f.typed) == "":
		return f.suggestion(), nil
	case f.Unit == "%":
		return parseAmount(strings.TrimSuffix(f.typed, "%"), f.most())
	}
	return parseAmount(f.typed, f.most())
}

func (f *Field) wrong() bool {
	_, err := f.parse()
	return err != nil
}

func (f *Field) most() int64 { return max(0, f.Most()) }

func (f *Field) suggestion() int64 {
	if f.Suggest == nil {
		return 0
	}
	return max(0, min(f.Suggest(), f.most()))
}

func (f *Field) length() int {
	if f.Most != nil {
		return amountLength
	}
	return f.Length
}

// offer is what Enter alone gives.
func (f *Field) offer() string {
	if f.Most != nil {
		return Number(f.suggestion())
	}
	return f.Default
}

// edit applies a key to a line of at most limit characters.
func edit(line string, ev ansi.Event, limit int) string {
	switch ev.Key {
	case tcell.KeyRune:
		if utf8.RuneCountInString(line) < limit {
			return line + string(ev.Rune)
		}
	case tcell.KeyBackspace, tcell.KeyDelete:
		_, size := utf8.DecodeLastRuneInString(line)
		return line[:len(line)-size]
	case tcell.KeyCtrlU:
		return ""
	}
	return line
}
