package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// source finds the line of each key in the file, which the TOML library does not report.
type source struct {
	lines []sourceLine
}

type sourceLine struct {
	name      string // dotted key or section; empty for anything else
	key       string // as written
	value     string // as written, with any comment
	linkIndex int
}

func newSource(content string) *source {
	s := &source{}
	prefix, linkIndex := "", -1
	bare := strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "")
	for text := range strings.Lines(content) {
		text = strings.TrimSpace(text)
		var line sourceLine
		if strings.HasPrefix(text, "[") {
			name, _, _ := strings.Cut(strings.TrimLeft(text, "["), "]")
			line.name = bare.Replace(name)
			prefix = line.name[:min(len(line.name), maxKeyLength)] + "."
			if line.name == linkSection {
				linkIndex++
			}
		} else if key, value, ok := strings.Cut(text, "="); ok && text[0] != '#' {
			line = sourceLine{name: prefix + bare.Replace(key), key: strings.TrimSpace(key), value: strings.TrimSpace(value)}
		} else if strings.HasPrefix(text, ";") {
			line.key = text
		}
		line.linkIndex = linkIndex
		s.lines = append(s.lines, line)
	}
	return s
}

// lineOf returns the line of a key, or failing that of the section around it, or 0. A section
// that is only implied, as [a.b] implies a, has the first line that implies it.
func (s *source) lineOf(name string, linkIndex int) int {
	for ; name != ""; name, _ = splitKey(name) {
		inLink := name == linkSection || strings.HasPrefix(name, linkSection+".")
		find := func(matches func(string) bool) int {
			return 1 + slices.IndexFunc(s.lines, func(l sourceLine) bool {
				return matches(l.name) && (!inLink || l.linkIndex == linkIndex || l.linkIndex < 0)
			})
		}
		written := find(func(other string) bool { return other == name })
		implied := find(func(other string) bool { return strings.HasPrefix(other, name+".") })
		if line := cmp.Or(written, implied); line > 0 {
			return line
		}
	}
	return 0
}

// windowsPath finds a folder in double quotes with single backslashes. It is
// looked for before parsing because "C:\temp\new" is valid TOML for something else.
func (s *source) windowsPath() (line int, cure string) {
	for i, l := range s.lines {
		if l.name == "bbs.on_event" {
			if word, found := wordWithLoneBackslash(l.value); found {
				return i + 1, fmt.Sprintf("a backslash has another meaning inside double quotes; write '%s' in single quotes", word)
			}
		}
		isFolder := strings.HasSuffix(l.name, "_dir") || strings.HasSuffix(l.name, "box") || strings.HasSuffix(l.name, "_file")
		if !isFolder || !strings.HasPrefix(l.value, `"`) {
			continue
		}
		path, _, _ := strings.Cut(l.value[1:], `"`)
		if hasLoneBackslash(path) {
			return i + 1, fmt.Sprintf("a backslash has another meaning inside double quotes; "+
				"write this path in single quotes: %s = '%s'", l.key, path)
		}
	}
	return 0, ""
}

func hasLoneBackslash(s string) bool {
	parts := strings.Split(strings.ReplaceAll(s, `\\`, ""), `\`)
	return slices.ContainsFunc(parts[1:], func(after string) bool {
		// Programs that write TOML spell an accented letter \u00e9.
		return len(after) < 5 || after[0] != 'u' || strings.Trim(after[1:5], "0123456789abcdefABCDEF") != ""
	})
}

// explain turns the library's syntax error into a line and a cure.
func (s *source) explain(err error) (line int, message string) {
	var syntax toml.ParseError
	if !errors.As(err, &syntax) {
		return 0, err.Error()
	}
	line = min(syntax.Position.Line, len(s.lines))
	if line < 1 {
		return 0, syntax.Message
	}
	return line, strings.TrimSuffix(syntax.Message, ".") + "; " + s.lines[line-1].cure(syntax.Message)
}

func (l sourceLine) cure(complaint string) string {
	value, _, _ := strings.Cut(l.value, "#")
	value = strings.TrimSpace(value)
	word := strings.ToLower(value)
	switch {
	case strings.Contains(complaint, "already"):
		return "keep only one of them"
	case strings.Contains(complaint, `\u00a0`):
		return "that is a no-break space, as pasted from a web page: type a plain space in its place"
	case strings.HasPrefix(l.key, ";") || strings.Contains(value, " ;"):
		return "a comment starts with #"
	case strings.ContainsAny(value, "“”‘’"):
		return `use straight quotes (")`
	case strings.Contains(l.key, " "):
		return "a key has no spaces: write " + strings.ToLower(strings.Join(strings.Fields(l.key), "_"))
	case value == "":
		return "a line is a [section], a key = value, or a # comment"
	case slices.Contains([]string{"true", "yes", "on", "false", "no", "off"}, word):
		return "write true or false, in small letters"
	case l.name == "bbs.on_event":
		return commandCure
	case value[0] == '"' || value[0] == '\'':
		return "text stands between one pair of quotes, on one line"
	case strings.Trim(value, "0123456789,. +-") == "" && l.name != "league.format":
		return "write a number with digits only and no leading zero"
	case strings.Contains(value, `\`):
		return fmt.Sprintf("put it in single quotes: %s = '%s'", l.key, value)
	}
	return fmt.Sprintf("put text in quotes: %s = %q", l.key, value)
}
