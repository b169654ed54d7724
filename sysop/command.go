// Package sysop is the command line: everything that a sysop types and reads.
//
// It is the program's own package and may change.
package sysop

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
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

// flags returns the command's options, with --config, and its action if it has one.
func (c command) flags(configPath *string) (flags *flag.FlagSet, run action) {
	flags = flag.NewFlagSet(c.name, flag.ContinueOnError)
	if c.setup != nil {
		run = c.setup(flags)
	}
	flags.StringVar(configPath, "config", "", "use the gd.toml at `PATH`")
	return flags, run
}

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
	flags, run := cmd.flags(&a.configFlag)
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
