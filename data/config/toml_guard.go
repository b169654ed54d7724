package config

import (
	"fmt"
	"strings"
)

// Limits on the shape of a TOML file. The library's time and memory grow with the square of a
// key's depth, and with the length of a section's name for every key under it.
const (
	maxNesting   = 8   // lists and inline tables inside one another
	maxKeyParts  = 8   // of one dotted key or section name
	maxKeyLength = 200 // bytes, as written
	maxKeys      = 10_000
)

// GuardTOML refuses text whose shape would be costly to decode. Call it on whatever ReadText
// returned, before the TOML library sees it. It takes one pass, and leaves syntax to the library.
func GuardTOML(path, content string) error {
	g := tomlGuard{inKey: true}
	for at := 0; at < len(content); {
		token := nextTOMLToken(content[at:])
		if excess := g.take(token); excess != "" {
			return &Error{path, 1 + strings.Count(content[:at], "\n"), excess + "; check that it is the right file"}
		}
		at += len(token)
	}
	return nil
}

type tomlGuard struct {
	open         []byte // the brackets of the values that are open
	inKey        bool   // or in a section's name
	dots, length int    // of that key
	keys         int
}

// take reads one token, and says which limit it exceeds, if any.
func (g *tomlGuard) take(token string) (excess string) {
	switch c := token[0]; {
	case c == '#', c == ' ', c == '\t':
	case c == '\n':
		if len(g.open) == 0 {
			g.startKey()
		}
	case c == '[' && g.inKey && len(g.open) == 0: // a section's name follows
	case c == '=', c == ']' && g.inKey && len(g.open) == 0:
		g.inKey = false
		g.keys++
	case c == '[':
		g.open, g.inKey = append(g.open, c), false
	case c == '{':
		g.open = append(g.open, c)
		g.keys++
		g.startKey()
	case c == ']', c == '}':
		g.open, g.inKey = g.open[:max(len(g.open)-1, 0)], false
	case c == ',':
		if len(g.open) > 0 && g.open[len(g.open)-1] == '{' {
			g.startKey()
		}
	case g.inKey:
		g.length += len(token)
		if c == '.' {
			g.dots++
		}
	}
	return g.excess()
}

func (g *tomlGuard) startKey() { g.inKey, g.dots, g.length = true, 0, 0 }

func (g *tomlGuard) excess() string {
	switch {
	case len(g.open) > maxNesting:
		return fmt.Sprintf("brackets are nested over %d deep", maxNesting)
	case g.dots >= maxKeyParts:
		return fmt.Sprintf("a key has over %d parts between dots", maxKeyParts)
	case g.length > maxKeyLength:
		return fmt.Sprintf("a key is over %d bytes long", maxKeyLength)
	case g.keys > maxKeys:
		return fmt.Sprintf("there are over %d keys and sections", maxKeys)
	}
	return ""
}

// nextTOMLToken returns the comment, the string or the one byte that text starts with.
func nextTOMLToken(text string) string {
	quote := text[:1]
	if quote == "#" {
		comment, _, _ := strings.Cut(text, "\n")
		return comment
	}
	if quote != `"` && quote != "'" {
		return quote
	}
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text, triple) {
		quote = triple
	}
	for at := len(quote); at < len(text); at++ {
		switch {
		case text[at] == '\\' && quote[0] == '"':
			at++
		case text[at] == '\n' && len(quote) == 1:
			return text[:at]
		case strings.HasPrefix(text[at:], quote):
			end := at + len(quote)
			// A string in triple quotes may itself end in quotes.
			for len(quote) == 3 && end < len(text) && text[end] == quote[0] {
				end++
			}
			return text[:end]
		}
	}
	return text
}
