package council

import (
	"cmp"
	"strings"
)

// The TOML library gives no positions, so a mistake's line is looked for in the text.

// lineOf returns the first line from one on that has the words, or else that one.
func (r *reader) lineOf(from int, words string) int {
	for at := max(from, 1); at <= len(r.lines) && words != ""; at++ {
		line := strings.TrimSpace(r.lines[at-1])
		if !strings.HasPrefix(line, "#") && strings.Contains(line, words) {
			return at
		}
	}
	return from
}

// keyLine returns the next line of this dilemma that sets the key, passing over values that are sound, or else 0.
func (r *reader) keyLine(key string, sound func(value string) bool) int {
	for at := max(r.from, 1); at <= len(r.lines); at++ {
		line := strings.TrimSpace(r.lines[at-1])
		if at > r.from && strings.HasPrefix(line, "[") && !strings.Contains(line, r.ID+".") {
			break
		}
		name, value, sets := strings.Cut(line, "=")
		name = strings.TrimSpace(name[strings.LastIndexByte(name, '.')+1:])
		if sets && name == key && line[0] != '#' && (sound == nil || !sound(strings.TrimSpace(value))) {
			return at
		}
	}
	return 0
}

func (r *reader) findSection() {
	r.Line = cmp.Or(r.lineOf(0, "["+r.ID+"]"), r.lineOf(1, r.ID))
	r.from = r.Line
}

func (r *reader) fail(near, format string, args ...any) {
	r.failAt(r.lineOf(r.from, near), format, args...)
}

func (r *reader) failKey(key, format string, args ...any) {
	r.failAt(r.keyLine(key, nil), format, args...)
}

func (r *reader) failAt(line int, format string, args ...any) {
	if r.err == nil {
		r.err = r.mistake(format, args...)
		r.err.Line = cmp.Or(line, r.from)
	}
}

// wrongKind says what the key takes. Several answers may set it, so the line is the first that has something else.
func (r *reader) wrongKind(key string) {
	form, cure := pattern(`^["']`), "write one text in quotes"
	switch strings.ToLower(key) {
	case "weight", "default", "chance":
		form, cure = pattern(`^\d+\s*(#|$)`), "write a whole number, without quotes"
	case "sequel":
		form, cure = pattern(`^(true|false)`), "write true or false, without quotes"
	case "when", "effects":
		form, cure = pattern(`^\[\s*(["'#\]]|$)`), "a list needs [brackets], and quotes round each item"
	case "answer":
		cure = "start each with [[" + r.ID + ".answer]], in double brackets"
	case "win", "lose":
		cure = "write " + key + `.after = "..."`
	}
	r.failAt(cmp.Or(r.keyLine(key, form().MatchString), r.keyLine(key, nil)), "%s has the wrong kind of value; %s", key, cure)
}
