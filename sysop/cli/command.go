// Package cli finds the command that a command line names, parses its flags, and gives it an App to work with.
//
// It is the program's own package and may change.
package cli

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

// A Command is one word of the command line. It has either Setup or Sub.
type Command struct {
	Name    string
	Aliases []string
	// Operands is shown in the help and enforced: "NAME", "[FILE]", "NAME FIELD=VALUE...".
	Operands string
	Summary  string // one line, for the list of commands
	Details  string // more for the command's own --help
	// Setup declares the command's flags and returns what runs once they are parsed.
	Setup func(flags *flag.FlagSet) Action
	Sub   []Command
	// BadOptions, if set, is told when the command line is refused before the action can run.
	BadOptions func(a *App, args []string, cause error)
}

// An Action is what a command does, once its flags are parsed.
type Action func(a *App, operands []string) error

// Flags returns the command's options, with --config, and its action if it has one.
func (c Command) Flags(configPath *string) (flags *flag.FlagSet, run Action) {
	flags = flag.NewFlagSet(c.Name, flag.ContinueOnError)
	if c.Setup != nil {
		run = c.Setup(flags)
	}
	flags.StringVar(configPath, "config", "", "use the gd.toml at `PATH`")
	return flags, run
}

func NoFlags(run Action) func(*flag.FlagSet) Action {
	return func(*flag.FlagSet) Action { return run }
}

const (
	exitFailed = 1
	exitUsage  = 2
)

// ErrReported fails a command that has already said why.
var ErrReported = errors.New("already reported")

type usageError struct{ message string }

func (e usageError) Error() string { return e.message }

// Usagef makes the error for a wrong command line.
func Usagef(format string, args ...any) error { return usageError{fmt.Sprintf(format, args...)} }

// IsUsage reports whether err is a mistake in the command line.
func IsUsage(err error) bool { return errors.As(err, &usageError{}) }

// Run runs a command line, given without the program's name, and returns the exit status.
// The command named "play" also runs when the line names none.
func (a *App) Run(commands []Command, args []string) int {
	path, err := a.dispatch(commands, args)
	err = a.finish(path, err)
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		a.Warnf("%v", err)
	}
	if IsUsage(err) {
		fmt.Fprintf(a.Stderr, "See \"%s --help\".\n", strings.TrimSuffix(path, " play"))
		return exitUsage
	}
	return exitFailed
}

// dispatch runs the command, and returns the command's full name, as in "gd league add", with its outcome.
func (a *App) dispatch(commands []Command, args []string) (path string, err error) {
	cmd, path, args, err := Choose(commands, a.fromOriginal(commands, args))
	if err != nil {
		return path, err
	}
	flags, run := cmd.Flags(&a.ConfigFlag)
	operands, err := parseArgs(flags, args)
	if err == nil && run != nil {
		err = checkOperands(cmd.Operands, operands)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		a.printHelp(cmd, path, flags)
		return path, a.outputErr
	case err != nil:
		if cmd.BadOptions != nil {
			cmd.BadOptions(a, args, err)
		}
		return path, err
	case run == nil:
		return path, Usagef("name one of: %s", strings.Join(names(cmd.Sub), ", "))
	}
	if a.Now, err = newClock(os.Getenv("GD_NOW")); err != nil {
		return path, err
	}
	if a.Seed, err = parseSeed(os.Getenv("GD_SEED")); err != nil {
		return path, err
	}
	return path, run(a, operands)
}

func checkOperands(synopsis string, operands []string) error {
	words := strings.Fields(synopsis)
	if len(operands) < len(words) && words[len(operands)][0] != '[' {
		return Usagef("%s is missing", strings.TrimSuffix(words[len(operands)], "..."))
	}
	if len(operands) > len(words) && !strings.Contains(synopsis, "...") {
		hint := ""
		if len(words) > 0 {
			hint = "; put a name with spaces in quotes"
		}
		return Usagef("unexpected %q%s", operands[len(words)], hint)
	}
	return nil
}
