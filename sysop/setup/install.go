package setup

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"
)

// install says where a game is, in the paths of the system that it runs on.
type install struct {
	windows         bool
	program, config string
	bulletins       string
	home            string // the user's folder; may be empty
}

// A field is what a host allows in a command.
type field struct {
	length int
	quotes bool // it understands a path in quotes
}

func (in install) separator() string {
	if in.windows {
		return `\`
	}
	return "/"
}

func (in install) join(dir, name string) string {
	return strings.TrimSuffix(dir, in.separator()) + in.separator() + name
}

func (in install) split(path string) (dir, name string) {
	at := strings.LastIndex(path, in.separator())
	return path[:max(at, 1)], path[at+1:]
}

func (in install) dir() string {
	dir, _ := in.split(in.config)
	return dir
}

// isPlain reports whether a word means only itself to every shell and every host.
func (in install) isPlain(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool {
		return r > unicode.MaxASCII ||
			!unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_./:+"+in.separator(), r)
	})
}

func (in install) quote(word string) string {
	switch {
	case in.isPlain(word):
		return word
	case in.windows:
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// words run this game from any folder.
func (in install) words() []string {
	if dir, _ := in.split(in.program); in.config == in.join(dir, "gd.toml") {
		return []string{in.program}
	}
	return []string{in.program, "--config", in.config}
}

// command is words for a shell.
func (in install) command() string {
	words := in.words()
	for i, word := range words {
		words[i] = in.quote(word)
	}
	return strings.Join(words, " ")
}

// fits reports whether a host can take the command, with room for some more characters.
// Hosts start their own codes with % and |, even in quotes.
func (in install) fits(f field, more int) bool {
	command := in.command()
	return len(command)+more <= f.length && !strings.ContainsAny(command, "%|") &&
		(f.quotes || command == strings.Join(in.words(), " "))
}

// commandFor returns the command to put in a host's field. If the true one does not fit, that is a
// script at a short path, and first is the step that makes it.
func (in install) commandFor(f field, more int) (command, first string) {
	if in.fits(f, more) {
		return in.command(), ""
	}
	// The number keeps two games on one machine apart.
	name := fmt.Sprintf("gd-%.2x", sha256.Sum256([]byte(in.config)))
	script := in.join(in.home, name)
	switch {
	case in.windows:
		script = `C:\Users\Public\` + name + ".bat"
	case in.home == "" || !in.isPlain(script) || len(script)+more > f.length:
		script = "/usr/local/bin/" + name
	}
	return script, in.shortcut(script)
}

// commandInFolder is commandFor for Synchronet, which starts a door in the game's folder.
func (in install) commandInFolder(more int) (command, first string) {
	const longest = 100
	_, name := in.split(in.program)
	switch beside := len(in.words()) == 1 && in.isPlain(name); {
	case beside && in.windows:
		return name, ""
	case beside:
		return "./" + name, ""
	case in.windows || in.fits(field{length: longest}, more):
		return in.commandFor(field{length: longest, quotes: in.windows}, more)
	}
	return "./gd-door", in.shortcut(in.join(in.dir(), "gd-door"))
}

func (in install) shortcut(script string) string {
	arguments := `"$@"`
	if in.windows {
		arguments = "%*"
	}
	return "This BBS cannot take the game's path as it is, so first make a script that stands for it.\n" +
		in.script(script, arguments) + "\n\n"
}

// script tells how to make a script that runs the game with some arguments.
func (in install) script(path, arguments string) string {
	if in.windows {
		return fmt.Sprintf("Save this line as %s:\n\n    @%s %s", path, strings.ReplaceAll(in.command(), "%", "%%"), arguments)
	}
	return fmt.Sprintf("At a shell prompt:\n\n    printf '%%s\\n' '#!/bin/sh' %s > %s && chmod +x %[2]s",
		in.quote("exec "+in.command()+" "+arguments), in.quote(path))
}
