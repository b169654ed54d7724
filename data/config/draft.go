package config

import (
	"fmt"
	"slices"
	"strings"
)

// Draft is a new gd.toml: the commented default with some keys set. The program
// never edits an existing one.
type Draft struct {
	lines []string
}

// NewDraft starts from the commented default, which shows every key.
func NewDraft(template string) *Draft {
	return &Draft{lines: strings.Split(strings.TrimRight(DecodeText([]byte(template)), "\n"), "\n")}
}

// Set gives a key, such as "bbs.name", a string, number or boolean, keeping the line's comment.
func (d *Draft) Set(name string, value any) {
	section, short := splitKey(name)
	start := slices.Index(d.lines, header(section))
	at := start + slices.IndexFunc(d.lines[start:], func(line string) bool {
		return strings.HasPrefix(strings.TrimPrefix(line, "# "), short+" = ")
	})
	line := assignment(short, value)
	if comment := strings.Index(d.lines[at], " # "); comment >= 0 {
		line = fmt.Sprintf("%-*s%s", comment, line, d.lines[at][comment:])
	}
	d.lines[at] = line
}

// AddLink appends a board.
func (d *Draft) AddLink(link Link) {
	d.lines = append(d.lines, "", header(linkSection), assignment("node", link.Node))
	if link.Name != "" {
		d.lines = append(d.lines, assignment("name", link.Name))
	}
	if link.Outbox != "" {
		d.lines = append(d.lines, assignment("outbox", link.Outbox))
	}
}

func (d *Draft) String() string { return strings.Join(d.lines, "\n") + "\n" }

func assignment(key string, value any) string {
	text, isText := value.(string)
	switch {
	case !isText:
		return fmt.Sprintf("%s = %v", key, value)
	case strings.Contains(text, `\`) && !strings.Contains(text, "'"):
		return key + " = '" + text + "'"
	}
	return key + ` = "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text) + `"`
}
