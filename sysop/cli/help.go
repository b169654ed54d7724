package cli

import (
	"flag"
	"fmt"
	"strings"
	"text/tabwriter"
)

const overview = `Galactic Dynasty: rule a space empire, on one BBS or across a league of them.

Usage:
  gd                 play at this terminal
  gd DROPFILE        the door, for a BBS to start (options: gd play --help)
  gd COMMAND ...     the sysop's tools; each has its own --help
`

const conventions = `
Options go anywhere, in any letter case, with -, -- or /. The original's -ADD, -DEL
and -GID work too. gd.toml is found by --config, $GD_CONFIG, the current folder,
then beside the program. Exit status: 0 done, 1 failed, 2 wrong usage.
`

func (a *App) printHelp(cmd Command, path string, flags *flag.FlagSet) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	switch {
	case cmd.Name == "":
		text.WriteString(overview)
	case cmd.Setup == nil:
		fmt.Fprintf(&text, "Usage: %s COMMAND\n\n%s.\n", path, cmd.Summary)
	default:
		fmt.Fprintf(&text, "Usage: %s [options]\n\n%s.\n", strings.TrimSpace(path+" "+cmd.Operands), cmd.Summary)
	}
	if cmd.Details != "" {
		fmt.Fprintf(&text, "\n%s\n", strings.TrimSpace(cmd.Details))
	}
	if cmd.Setup == nil {
		text.WriteString("\nCommands:\n")
		for _, sub := range cmd.Sub {
			fmt.Fprintf(table, "  %s\t%s\n", sub.Name, sub.Summary)
		}
	} else {
		text.WriteString("\nOptions:\n")
		flags.VisitAll(func(f *flag.Flag) {
			placeholder, usage := flag.UnquoteUsage(f)
			d := f.DefValue
			if d != "" && d != "false" && d != "0" && d != "-1" && d != "0s" {
				usage += " (default " + d + ")"
			}
			fmt.Fprintf(table, "  %s %s\t%s\n", SpellFlag(f), placeholder, usage)
		})
	}
	_ = table.Flush() // into memory
	if cmd.Name == "" {
		text.WriteString(conventions)
	}
	a.Printf("%s", text.String())
}
