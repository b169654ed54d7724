package sysop

import "flag"

func logCommand() command {
	return command{
		name:    "log",
		summary: "Print the end of the log",
		details: "The whole log is gd.log in the data folder.",
		setup: func(flags *flag.FlagSet) action {
			count := flags.Uint("lines", 40, "print at most `N` lines")
			return func(a *app, _ []string) error {
				if err := a.loadConfig(); err != nil {
					return err
				}
				lines, err := a.logFile.Tail()
				for _, line := range lines[len(lines)-int(min(*count, uint(len(lines)))):] {
					a.printf("%s\n", line)
				}
				return err
			}
		},
	}
}
