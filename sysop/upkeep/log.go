package upkeep

import (
	"flag"

	"galacticdynasty/gd/sysop/cli"
)

// LogCommand is "gd log".
func LogCommand() cli.Command {
	return cli.Command{
		Name:    "log",
		Summary: "Print the end of the log",
		Details: "The whole log is gd.log in the data folder.",
		Setup: func(flags *flag.FlagSet) cli.Action {
			count := flags.Uint("lines", 40, "print at most `N` lines")
			return func(a *cli.App, _ []string) error {
				if err := a.LoadConfig(); err != nil {
					return err
				}
				lines, err := a.LogFile.Tail()
				for _, line := range lines[len(lines)-int(min(*count, uint(len(lines)))):] {
					a.Printf("%s\n", line)
				}
				return err
			}
		},
	}
}
