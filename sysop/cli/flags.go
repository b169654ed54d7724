package cli

import (
	"errors"
	"flag"
	"strings"

	"galacticdynasty/gd/data/config"
)

// parseArgs sets flags from anywhere on the command line and returns the operands:
// with an error, those that came before it.
// As in the original game, a flag is in any letter case and starts with -, -- or /.
// A word starting with / that names no flag is a path. Everything after -- is an operand.
func parseArgs(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			return append(operands, args[i+1:]...), nil
		}
		name, value, hasValue, isFlag := splitFlag(arg)
		f := lookupFlag(flags, name)
		switch {
		case f == nil && isHelpFlag(name):
			return operands, flag.ErrHelp
		case f == nil && (!isFlag || arg[0] == '/'):
			operands = append(operands, arg)
			continue
		case f == nil:
			return operands, unknownFlag(flags, arg, name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case i+1 == len(args):
			return operands, Usagef("%s needs a value", arg)
		default:
			i++
			value = args[i]
		}
		if err := flags.Set(f.Name, value); err != nil {
			return operands, badFlagValue(f, value, err)
		}
	}
	return operands, nil
}

// splitFlag returns the lower-case name and the =value of a word shaped like a flag.
func splitFlag(arg string) (name, value string, hasValue, isFlag bool) {
	if len(arg) < 2 || arg[0] != '-' && arg[0] != '/' || arg[1] >= '0' && arg[1] <= '9' {
		return "", "", false, false
	}
	name, value, hasValue = strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	return strings.ToLower(name), value, hasValue, true
}

func lookupFlag(flags *flag.FlagSet, name string) (found *flag.Flag) {
	flags.VisitAll(func(f *flag.Flag) {
		if strings.EqualFold(f.Name, name) {
			found = f
		}
	})
	return found
}

func isHelpFlag(name string) bool { return name == "help" || name == "h" || name == "?" }

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

func SpellFlag(f *flag.Flag) string {
	if len(f.Name) == 1 {
		return "-" + f.Name
	}
	return "--" + f.Name
}

func unknownFlag(flags *flag.FlagSet, arg, name string) error {
	var known []string
	flags.VisitAll(func(f *flag.Flag) { known = append(known, f.Name) })
	if near, found := config.Suggest(name, known); found {
		return Usagef("unknown option %s; did you mean %s?", arg, SpellFlag(flags.Lookup(near)))
	}
	return Usagef("unknown option %s", arg)
}

func badFlagValue(f *flag.Flag, value string, err error) error {
	reason := err.Error()
	// For a bad number the flag package says only "parse error", so say what the flag takes.
	if reason == "parse error" {
		placeholder, usage := flag.UnquoteUsage(f)
		reason = strings.TrimSpace("it takes "+placeholder) + ": " + usage
	}
	return Usagef("%s cannot be %q; %s", SpellFlag(f), value, reason)
}

func JSONFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

func YesFlag(flags *flag.FlagSet) *bool {
	return flags.Bool("yes", false, "do not ask, even at a terminal")
}

func OneOf[S ~string](chosen *S, choices ...S) func(string) error {
	return func(word string) error {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(strings.ReplaceAll(word, "-", ""), strings.ReplaceAll(string(choice), "-", "")) {
				*chosen = choice
				return nil
			}
			names = append(names, string(choice))
		}
		return errors.New("choose from " + strings.Join(names, ", "))
	}
}
