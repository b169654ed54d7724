package cli

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"

	"galacticdynasty/gd/data/config"
)

// Choose finds the command that args name, and returns the other arguments.
// A command line that names no command runs "play".
func Choose(commands []Command, args []string) (cmd Command, path string, rest []string, err error) {
	cmd, path, rest = Command{Sub: commands}, "gd", slices.Clone(args)
	for cmd.Setup == nil {
		next, at := cmd.pick(rest)
		if at < 0 {
			break
		}
		cmd, rest = next[len(next)-1], slices.Delete(rest, at, at+1)
		path += " " + strings.Join(names(next), " ")
	}
	if cmd.Setup != nil {
		return cmd, path, rest, nil
	}
	flags, _ := cmd.Flags(new(string))
	operands, err := parseArgs(flags, rest)
	atTop := cmd.Name == ""
	switch {
	case len(operands) > 0 && strings.EqualFold(operands[0], "help"):
		rest[slices.Index(rest, operands[0])] = "--help"
		return Choose(commands, append(strings.Fields(path)[1:], rest...))
	case len(operands) > 0 && (!atTop || !couldBeDropfile(operands[0])):
		return cmd, path, nil, unknownCommand(operands[0], cmd.Sub)
	case atTop && !errors.Is(err, flag.ErrHelp):
		cmd, _ = find(cmd.Sub, "play")
		path = "gd play"
	}
	return cmd, path, rest, nil
}

// pick finds the word of args that names a subcommand, or returns -1. Only that
// subcommand's options may come before it, so an option's value is never taken for one.
func (c Command) pick(args []string) (chain []Command, at int) {
	for at, word := range args {
		chain = c.named(word)
		if chain != nil && chain[len(chain)-1].takesOptions(args[:at]) {
			return chain, at
		}
	}
	return nil, -1
}

// named returns the subcommand that a word names. One of the original's flags, such as -ADD,
// names two: "league" and then "add".
func (c Command) named(word string) (chain []Command) {
	words := []string{word}
	name, _, _, _ := splitFlag(word)
	if c.Name == "" && originalFlag(name) != nil {
		words = originalFlag(name)
	}
	for _, word := range words {
		var found bool
		if c, found = find(c.Sub, word); !found {
			return nil
		}
		chain = append(chain, c)
	}
	return chain
}

func (c Command) takesOptions(args []string) bool {
	flags, _ := c.Flags(new(string))
	operands, err := parseArgs(flags, args)
	return errors.Is(err, flag.ErrHelp) || err == nil && len(operands) == 0 ||
		slices.ContainsFunc(c.Sub, func(sub Command) bool { return sub.takesOptions(args) })
}

// originalFlag returns the command that a flag stands for.
func originalFlag(name string) []string {
	switch name {
	case "add":
		return []string{"league", "add"}
	case "del":
		return []string{"league", "remove"}
	case "gid":
		return []string{"league", "game-id"}
	case "version":
		return []string{"version"}
	}
	return nil
}

func find(commands []Command, word string) (Command, bool) {
	word = strings.ToLower(word)
	for _, cmd := range commands {
		if cmd.Name == word || slices.Contains(cmd.Aliases, word) {
			return cmd, true
		}
	}
	return Command{}, false
}

func names(commands []Command) (list []string) {
	for _, cmd := range commands {
		list = append(list, cmd.Name)
	}
	return list
}

func couldBeDropfile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || word == "" || strings.ContainsAny(word, `./\`)
}

func unknownCommand(word string, known []Command) error {
	words := names(known)
	for _, cmd := range known {
		if sub, found := find(cmd.Sub, word); found {
			return Usagef("unknown command %q; did you mean %s %s?", word, cmd.Name, sub.Name)
		}
		words = append(words, cmd.Aliases...)
	}
	if near, found := config.Suggest(word, words); found {
		cmd, _ := find(known, near)
		return Usagef("unknown command %q; did you mean %s?", word, cmd.Name)
	}
	return Usagef("unknown command %q", word)
}
