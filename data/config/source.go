package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// source finds the line of each key in the file, which the TOML library does not report.
type source struct {
	lines     []sourceLine
	linkNodes []int // the node of each link as written, this board's included
}

type sourceLine struct {
	text      string // the whole line, trimmed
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
		}
		line.text, line.linkIndex = text, linkIndex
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

// A Setting is a key in the file.
type Setting struct {
	Key  string // in full, such as "league.link.outbox"
	Node int    // whose link it is in, if any
}

// Locate puts the file and line of a setting before a message about it, as an [Error] has them. It is for
// mistakes that show only when the setting is tried. A default has no line, and the message is left as it is.
func (c *Config) Locate(s Setting, message string) string {
	if c.source == nil {
		return message
	}
	line := c.source.lineOf(s.Key, slices.Index(c.source.linkNodes, s.Node))
	if line == 0 || c.source.lines[line-1].name != s.Key {
		return message
	}
	return (&Error{c.Path, line, message}).Error()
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
