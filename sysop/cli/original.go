package cli

import (
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

// KitOptions are those of the original's door kit that no flag of ours stands for.
type KitOptions struct {
	Local   bool          // -L: look for no dropfile
	MaxTime time.Duration // -MAXTIME; 0 for none
}

// Limit cuts a caller's time, of which 0 is no limit, down to -MAXTIME.
func (k KitOptions) Limit(left time.Duration) time.Duration {
	if k.MaxTime > 0 && (left == 0 || left > k.MaxTime) {
		return k.MaxTime
	}
	return left
}

// fromOriginal rewrites a command line of the original program, which ignores what it does not know,
// as one of ours. It does so only for an imported game: elsewhere a mistake is still an error.
func (a *App) fromOriginal(commands []Command, args []string) []string {
	line, ok := readOriginal(commands, args)
	if !ok || sameWords(line.args, args) || !isImported(line.config) {
		return args
	}
	a.Kit = line.kit
	return line.args
}

func sameWords(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// originalLine is a command line in one of the original's forms.
type originalLine struct {
	args   []string // as we would write it
	config string
	kit    KitOptions
}

// readOriginal reports false for a line in none of the original's forms.
func readOriginal(commands []Command, args []string) (line originalLine, ok bool) {
	if slices.ContainsFunc(args, asksForHelp) || slices.Contains(args, "--") {
		return line, false
	}
	rest := args
	for len(rest) > 0 && flagName(rest[0]) == "config" {
		rest = rest[wordsOfOption(rest):]
	}
	top := Command{Sub: commands}
	if len(rest) == 0 || top.named(rest[0]) == nil {
		return line, line.readDoor(top, args)
	}
	word := strings.ToLower(rest[0])
	if word != "maintenance" && word != "reset" && !slices.Contains([]string{"add", "del", "gid"}, flagName(word)) {
		return line, false
	}
	chain := top.named(word)
	return line, line.readCommand(chain[len(chain)-1], args)
}

// readCommand keeps the command's word, its operands and its options.
func (l *originalLine) readCommand(cmd Command, args []string) bool {
	flags, _ := cmd.Flags(new(string))
	words := 1 + len(strings.Fields(cmd.Operands))
	for len(args) > 0 {
		n := l.keepOption(flags, args)
		switch {
		case n > 0:
		case words > 0 && (!strings.HasPrefix(args[0], "-") || originalFlag(flagName(args[0])) != nil):
			l.args, words = append(l.args, args[0]), words-1
		case cmd.Name != "maint" && strings.HasPrefix(args[0], "--"):
			return false // whoever types reset --dry-run must not get a reset
		}
		args = args[max(n, 1):]
	}
	return true
}

// readDoor translates the door kit's options. It reports false for what is more likely a mistyped command.
func (l *originalLine) readDoor(top Command, args []string) bool {
	play, _ := find(top.Sub, "play")
	flags, _ := play.Flags(new(string))
	var user, operands []string
	mistyped, isValue := false, false // isValue: an unknown option came last, so the next word may be its value
	for first := true; len(args) > 0; first = false {
		args = withOurName(args)
		word, name, n := args[0], flagName(args[0]), l.keepOption(flags, args)
		unknown := false
		switch {
		case n > 0:
		case name == "l" || name == "local":
			l.kit.Local = true
		case name == "username":
			user = args[1:]
			if end := slices.IndexFunc(user, isOption); end >= 0 {
				user = user[:end]
			}
			n = 1 + len(user)
		case name == "maxtime" && len(args) > 1:
			minutes, _ := strconv.ParseUint(args[1], 10, 16)
			l.kit.MaxTime, n = time.Duration(minutes)*time.Minute, 2
		case isOption(word):
			unknown = name != "silent" && name != "g"
			mistyped = mistyped || originalFlag(name) != nil
		case !isValue && couldBeDropfile(word):
			operands = append(operands, word)
		default:
			mistyped = mistyped || top.named(word) != nil || first && strings.Trim(word, "0123456789") != ""
		}
		args, isValue = args[max(n, 1):], unknown
	}
	switch {
	case l.has("d"):
		return true
	case l.has("user"):
	case l.kit.Local && len(user) > 0:
		l.args = append(l.args, "--user", strings.Join(user, " "))
	case len(operands) > 0:
		l.args = append(l.args, operands[0])
	}
	return !mistyped
}

// keepOption keeps the option that args start with, if it is one of flags, and returns how many words that took.
func (l *originalLine) keepOption(flags *flag.FlagSet, args []string) (words int) {
	f := lookupFlag(flags, flagName(args[0]))
	if f == nil {
		return 0
	}
	if words = 1; !isSwitch(f) {
		words = wordsOfOption(args)
	}
	if f.Name == "config" {
		if _, l.config, _, _ = splitFlag(args[0]); words > 1 {
			l.config = args[1]
		}
	}
	l.args = append(l.args, args[:words]...)
	return words
}

func (l *originalLine) has(name string) bool {
	return slices.ContainsFunc(l.args, func(word string) bool { return flagName(word) == name })
}

// withOurName respells the first word, if it is the door kit's long name for one of our flags.
func withOurName(args []string) []string {
	if ours, found := map[string]string{"dropfile": "-D", "node": "-N"}[flagName(args[0])]; found {
		return append([]string{ours}, args[1:]...)
	}
	return args
}

// wordsOfOption counts the words of an option that takes a value.
func wordsOfOption(args []string) int {
	if _, _, hasValue, _ := splitFlag(args[0]); hasValue {
		return 1
	}
	return min(len(args), 2)
}

func flagName(word string) string {
	name, _, _, _ := splitFlag(word)
	return name
}

// isOption tells /SILENT from a path.
func isOption(word string) bool {
	if flagName(word) == "" || word[0] == '-' {
		return flagName(word) != ""
	}
	_, err := os.Stat(word)
	return err != nil && !strings.ContainsAny(word[1:], `./\`)
}

func asksForHelp(word string) bool {
	return strings.EqualFold(word, "help") || isHelpFlag(flagName(word))
}
