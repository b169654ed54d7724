package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
)

const commandCure = `write the program and each argument in its own quotes, like on_event = ["./post.sh", "--quiet"]`

// command reads a program and its arguments. One text is a program with none, and an empty list is no command.
func command(field *[]string, base string) setter {
	return func(value any) error {
		items, isList := value.([]any)
		if !isList {
			items = []any{value}
		}
		var words []string
		for _, item := range items {
			word, isText := item.(string)
			switch {
			case !isText:
				return fmt.Errorf("has %s; %s", show(item), commandCure)
			case strings.ContainsFunc(word, unicode.IsControl):
				return errors.New("holds a control character; write a path with backslashes in single quotes")
			}
			words = append(words, word)
		}
		if len(words) == 0 {
			return nil
		}
		*field = words
		if words[0] = strings.TrimSpace(words[0]); words[0] != "" && words[0][0] != '~' && filepath.Base(words[0]) == words[0] {
			if runtime.GOOS != "windows" && strings.Contains(words[0], `\`) {
				return errors.New("is a Windows path; write this machine's path")
			}
			return nil
		}
		return folder(&words[0], base)(words[0])
	}
}

// wordWithLoneBackslash looks at each text in double quotes on a line of TOML.
func wordWithLoneBackslash(line string) (word string, found bool) {
	for {
		start := strings.IndexAny(line, `"'#`)
		if start < 0 || line[start] == '#' {
			return "", false
		}
		quote := line[start : start+1]
		word, line, _ = strings.Cut(line[start+1:], quote)
		// One that ends in a backslash has an escaped quote, and is no path.
		if quote == `"` && !strings.HasSuffix(word, `\`) && hasLoneBackslash(word) {
			return word, true
		}
	}
}
