package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Error is a mistake in a settings file. Its text ends with the cure.
type Error struct {
	File    string
	Line    int // 0 when no one line is at fault
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	}
	return fmt.Sprintf("%s, line %d: %s", e.File, e.Line, e.Message)
}

// Load reads the configuration at path. The error joins an *Error for each mistake.
func Load(path string) (*Config, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	content, err := ReadText(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads a configuration as if it were the file at the absolute path.
func Parse(path, content string) (*Config, error) {
	if err := GuardTOML(path, content); err != nil {
		return nil, err
	}
	p := &parser{config: defaults(filepath.Dir(path)), source: newSource(content), given: map[string]bool{}}
	p.config.Path, p.config.source = path, p.source
	p.keys = keys(p.config, &p.link)

	if line, cure := p.source.windowsPath(); line > 0 {
		return nil, &Error{path, line, cure}
	}
	var document map[string]any
	if _, err := toml.Decode(content, &document); err != nil {
		return nil, p.source.explain(path, err, p.keys)
	}
	p.table("", document)
	if len(p.problems) == 0 {
		p.checkLeague()
		p.checkLinks()
		p.checkServe()
	}
	if len(p.problems) > 0 {
		return nil, p.report()
	}
	p.config.fillDependentDefaults()
	return p.config, nil
}

type parser struct {
	config    *Config
	source    *source
	keys      []key
	link      Link // the one being read
	linkIndex int
	given     map[string]bool
	problems  []*Error
}

func (p *parser) fail(name, format string, args ...any) {
	if len(p.problems) == 200 {
		return // far more than are reported, and each costs a search for its line
	}
	p.problems = append(p.problems, &Error{p.config.Path, p.source.lineOf(name, p.linkIndex), fmt.Sprintf(format, args...)})
}

func (p *parser) report() error {
	const most = 20
	slices.SortStableFunc(p.problems, func(a, b *Error) int { return cmp.Compare(a.Line, b.Line) })
	var errs []error
	for _, problem := range p.problems[:min(len(p.problems), most)] {
		errs = append(errs, problem)
	}
	return errors.Join(errs...)
}

func (p *parser) table(prefix string, table map[string]any) {
	for _, short := range slices.Sorted(maps.Keys(table)) {
		name, value := prefix+short, table[short]
		known := slices.IndexFunc(p.keys, func(k key) bool { return k.name == name })
		section, isSection := value.(map[string]any)
		switch {
		case name == linkSection:
			p.links(value)
		case known >= 0:
			p.given[name] = true
			if err := p.keys[known].set(value); err != nil {
				p.fail(name, "%s %v", name, err)
			}
		case isSection && slices.Contains(sections(), name):
			p.table(name+".", section)
		default:
			p.unknown(name, value)
		}
	}
}

func (p *parser) links(value any) {
	tables, ok := value.([]map[string]any)
	if inline, isList := value.([]any); isList {
		ok = true
		for _, item := range inline {
			table, isTable := item.(map[string]any)
			tables, ok = append(tables, table), ok && isTable
		}
	}
	if !ok {
		p.fail(linkSection, "start each board with [[league.link]], in double brackets")
		return
	}
	for i, table := range tables {
		p.link, p.linkIndex = Link{}, i
		p.table(linkSection+".", table)
		p.config.League.Links = append(p.config.League.Links, p.link)
		p.source.linkNodes = append(p.source.linkNodes, p.link.Node)
	}
}

func sections() []string { return []string{"bbs", "game", "league", linkSection, "serve"} }

func header(section string) string {
	if section == linkSection {
		return "[[" + section + "]]"
	}
	return "[" + section + "]"
}

func allHeaders() string {
	headers := sections()
	for i, section := range headers {
		headers[i] = header(section)
	}
	return strings.Join(headers, ", ")
}

func splitKey(name string) (section, short string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

func (p *parser) unknown(name string, value any) {
	switch value.(type) {
	case map[string]any, []map[string]any:
		if section, found := Suggest(name, sections()); found {
			p.fail(name, "unknown section %.40q; did you mean %s?", name, header(section))
		} else {
			p.fail(name, "unknown section %.40q; remove it, or write one of %s", name, allHeaders())
		}
		return
	}
	section, short := splitKey(name)
	// In a tie, suggest the key of the same section: "nam" under a link means the link's name.
	distance := func(known string) int {
		knownSection, knownShort := splitKey(known)
		d := 2 * editDistance(short, knownShort)
		if knownSection != section {
			d += 3
		}
		if knownShort == short {
			d -= 2
		}
		return d
	}
	closest := slices.MinFunc(Keys(), func(a, b string) int { return cmp.Compare(distance(a), distance(b)) })
	nearSection, nearShort := splitKey(closest)
	_, alike := Suggest(short, []string{nearShort})
	otherServersKeys := []string{"listen", "bind", "host", "port", "http", "https", "telnet"}
	switch {
	case section == "serve" && slices.Contains(otherServersKeys, strings.ToLower(short)):
		p.fail(name, `unknown key %.40q; gd serve listens where web, ssh and rlogin say, like web = "0.0.0.0:8080"`, name)
	case !alike && !strings.Contains(strings.ToLower(short), nearShort):
		p.fail(name, "unknown key %.40q; remove the line, or find the key's name in docs/reference.md", name)
	case nearSection == section:
		p.fail(name, "unknown key %.40q; did you mean %s?", name, nearShort)
	case nearShort == short:
		p.fail(name, "unknown key %.40q; move the line under %s", name, header(nearSection))
	default:
		p.fail(name, "unknown key %.40q; did you mean %s, under %s?", name, nearShort, header(nearSection))
	}
}
