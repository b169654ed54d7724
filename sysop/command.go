// Package sysop is the command line: everything that a sysop types and reads.
//
// It is the program's own package and may change.
package sysop

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"galacticdynasty/gd/data/config"
)

// Build is what the program was compiled with.
type Build struct {
	Version       string
	DefaultConfig string // the commented gd.toml
}

// A command is one word of the command line. It has either setup or sub.
type command struct {
	name    string
	aliases []string
	// operands is shown in the help and enforced: "NAME", "[FILE]", "NAME FIELD=VALUE...".
	operands string
	summary  string // one line, for the list of commands
	details  string // more for the command's own --help
	// setup declares the command's flags and returns what runs once they are parsed.
	setup func(flags *flag.FlagSet) action
	sub   []command
}

type action func(a *app, operands []string) error

func noFlags(run action) func(*flag.FlagSet) action {
	return func(*flag.FlagSet) action { return run }
}

const (
	exitFailed = 1
	exitUsage  = 2
)

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

type usageError struct{ message string }

func (e usageError) Error() string { return e.message }

// usagef makes the error for a wrong command line.
func usagef(format string, args ...any) error { return usageError{fmt.Sprintf(format, args...)} }

// Main runs a command line, given without the program's name, and returns the exit status.
func Main(build Build, args []string) int {
	a := &app{build: build, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	path, err := a.run(args)
	err = a.finish(path, err)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		a.warnf("%v", err)
	}
	if errors.As(err, &usageError{}) {
		fmt.Fprintf(a.stderr, "See \"%s --help\".\n", strings.TrimSuffix(path, " play"))
		return exitUsage
	}
	return exitFailed
}

// run returns the command's full name, as in "gd league add", with its outcome.
func (a *app) run(args []string) (path string, err error) {
	cmd, path, args, err := choose(args)
	if err != nil {
		return path, err
	}
	flags := flag.NewFlagSet(path, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var run action
	if cmd.setup != nil {
		run = cmd.setup(flags)
	}
	flags.StringVar(&a.configFlag, "config", "", "use the gd.toml at `PATH`")
	operands, err := parseArgs(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		a.printHelp(cmd, path, flags)
		return path, a.outputErr
	case err != nil:
		return path, err
	case run == nil:
		return path, usagef("name one of: %s", strings.Join(names(cmd.sub), ", "))
	}
	if err := checkOperands(cmd.operands, operands); err != nil {
		return path, err
	}
	if a.now, err = newClock(os.Getenv("GD_NOW")); err != nil {
		return path, err
	}
	return path, run(a, operands)
}

// choose finds the command that args name, and returns the other arguments.
func choose(args []string) (cmd command, path string, rest []string, err error) {
	cmd, path = command{sub: commands()}, "gd"
	for len(args) > 0 && cmd.setup == nil {
		flagName, _, hasValue, isFlag := splitFlag(args[0])
		next, isCommand := find(cmd.sub, args[0])
		atTop := cmd.name == ""
		switch {
		case isCommand:
			cmd, path, args = next, path+" "+next.name, args[1:]
		case flagName == "config":
			n := min(2, len(args))
			if hasValue {
				n = 1
			}
			rest, args = append(rest, args[:n]...), args[n:]
		case strings.EqualFold(args[0], "help"):
			rest, args = append([]string{"--help"}, rest...), args[1:]
		case atTop && originalFlag(flagName) != nil:
			args = slices.Concat(originalFlag(flagName), args[1:])
		case isHelpFlag(flagName) || isFlag && !atTop:
			return cmd, path, append(rest, args...), nil
		case !atTop || !isFlag && !couldBeDropfile(args[0]):
			return cmd, path, nil, unknownCommand(args[0], cmd.sub)
		default:
			cmd, _ = find(cmd.sub, "play")
			return cmd, "gd play", append(rest, args...), nil
		}
	}
	if cmd.name == "" && !slices.Contains(rest, "--help") {
		cmd, _ = find(cmd.sub, "play")
		path = "gd play"
	}
	return cmd, path, append(rest, args...), nil
}

// originalFlag returns the command that a flag in the first place stands for.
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

func find(commands []command, word string) (command, bool) {
	word = strings.ToLower(word)
	for _, cmd := range commands {
		if cmd.name == word || slices.Contains(cmd.aliases, word) {
			return cmd, true
		}
	}
	return command{}, false
}

func names(commands []command) []string {
	var list []string
	for _, cmd := range commands {
		list = append(list, cmd.name)
	}
	return list
}

func couldBeDropfile(word string) bool {
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `./\`)
}

func unknownCommand(word string, known []command) error {
	return usagef("unknown command %q; did you mean %s?", word, config.Nearest(word, names(known)))
}

func checkOperands(synopsis string, operands []string) error {
	words := strings.Fields(synopsis)
	if len(operands) < len(words) && words[len(operands)][0] != '[' {
		return usagef("%s is missing", strings.TrimSuffix(words[len(operands)], "..."))
	}
	if len(operands) > len(words) && !strings.Contains(synopsis, "...") {
		hint := ""
		if len(words) > 0 {
			hint = "; put a name with spaces in quotes"
		}
		return usagef("unexpected %q%s", operands[len(words)], hint)
	}
	return nil
}
