package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

const (
	unclosedText  = `the text that begins here with """ is not closed; end it with three straight quotes too`
	unclosedList  = "this list is not closed; end it with ]"
	backslashCure = "a backslash has another meaning inside double quotes; write it twice, or use single quotes"
	listCure      = `a list is written ["one", "two"], with quotes round each item and commas between`
)

// ExplainTOML turns the library's syntax error in any hand-written file into a line and a cure.
func ExplainTOML(path, content string, err error) *Error {
	return newSource(content).explain(path, err, nil)
}

// explain takes the cure for a value from its key, if that is among those known.
func (s *source) explain(path string, err error, known []key) *Error {
	var syntax toml.ParseError
	if !errors.As(err, &syntax) {
		return &Error{path, 0, err.Error()}
	}
	complaint := strings.TrimSuffix(syntax.Message, ".")
	line := min(syntax.Position.Line, len(s.lines))
	if line < 1 {
		return &Error{path, 0, complaint}
	}
	if opened, cure := s.leftOpen(line, complaint); opened > 0 {
		return &Error{path, opened, cure}
	}
	return &Error{path, line, complaint + "; " + s.lines[line-1].cure(complaint, known)}
}

// leftOpen finds a bracket or a long text that is not closed, which the library notices only on a later line.
func (s *source) leftOpen(noticed int, complaint string) (line int, cure string) {
	longText, list := 0, 0
	for i, l := range s.lines[:noticed] {
		switch {
		case list > 0 && l.name != "" && !strings.ContainsAny(l.text[:1], `"'{`):
			return list, unclosedList
		case strings.HasPrefix(l.text, "#"):
		case strings.Count(l.text, `"""`)%2 == 1 && longText == 0:
			longText = i + 1
		case longText > 0 && strings.HasPrefix(l.value, `"""`):
			return longText, unclosedText
		case strings.Count(l.text, `"""`)%2 == 1:
			longText = 0
		case longText > 0:
		case strings.HasPrefix(l.text, "[") && !strings.Contains(l.text, "]"):
			return i + 1, "this section's name is not closed; end it with ]"
		case strings.Contains(l.text, "]"):
			list = 0
		case strings.HasPrefix(l.value, "[") && !strings.Contains(l.value, "{"):
			list = i + 1
		}
	}
	if list > 0 && (strings.Contains(complaint, "end of file") || strings.Contains(complaint, "EOF")) {
		return list, unclosedList
	}
	if longText > 0 && !strings.Contains(complaint, "escape") && !strings.Contains(complaint, "control") {
		return longText, unclosedText
	}
	return 0, ""
}

func (l sourceLine) cure(complaint string, known []key) string {
	value, _, _ := strings.Cut(l.value, "#")
	value = strings.TrimSpace(value)
	repeated := strings.Contains(complaint, "already")
	switch {
	case repeated && strings.HasPrefix(l.text, "["):
		return "join the two sections or rename one; a section that may be repeated has [[double brackets]] each time"
	case repeated && (l.name == "league.name" || l.name == "league.node"):
		return "keep only one of them, or if this is another board's, start that board's lines with [[league.link]]"
	case repeated:
		return "keep only one of them"
	case strings.Contains(complaint, `\u00a0`):
		return "that is a no-break space, as pasted from a web page: type a plain space in its place"
	case strings.Contains(complaint, "escape"), strings.Contains(complaint, "newlines") && strings.Contains(l.text, `\"`):
		return backslashCure
	case strings.HasPrefix(l.text, ";") || strings.Contains(value, " ;"):
		return "a comment starts with #"
	case strings.ContainsAny(value, "“”‘’"), strings.ContainsAny(complaint, "“”‘’"):
		return `use straight quotes (")`
	case strings.HasPrefix(l.text, "["):
		return "a section's name has no spaces, and stands alone on its line between matching brackets"
	case strings.Contains(l.key, " "):
		return "a key has no spaces: write " + strings.ToLower(strings.Join(strings.Fields(l.key), "_"))
	case l.name == "bbs.on_event":
		return commandCure
	case strings.Contains(complaint, "array"), strings.HasPrefix(value, "[") && known == nil:
		return listCure
	case value == "":
		return "a line is a [section], a key = value, or a # comment"
	case value[0] == '"' || value[0] == '\'':
		return `text stands between one pair of quotes, on one line; for a quote inside it, use "double quotes" and write \"`
	}
	return l.bareValueCure(value, known)
}

// bareValueCure advises quotes only where they would help, which a known key can tell by trying the value as text.
func (l sourceLine) bareValueCure(value string, known []key) string {
	at := slices.IndexFunc(known, func(k key) bool { return k.name == l.name })
	switch {
	case at >= 0:
		if err := known[at].set(value); err != nil {
			return l.name + " " + strings.TrimSuffix(err.Error(), withoutQuotes)
		}
	case slices.Contains([]string{"true", "yes", "on", "false", "no", "off"}, strings.ToLower(value)):
		return "write true or false, in small letters"
	case strings.Trim(value, "0123456789,. +-%") == "":
		return "write a number with digits only and no leading zero"
	}
	if strings.Contains(value, `\`) {
		return fmt.Sprintf("put it in single quotes: %s = '%s'", l.key, value)
	}
	return fmt.Sprintf("put text in quotes: %s = %q", l.key, value)
}
