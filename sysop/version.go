package sysop

import (
	"runtime"

	"galacticdynasty/gd/sysop/cli"
)

func versionCommand() cli.Command {
	return cli.Command{
		Name:    "version",
		Summary: "Print the program's version",
		Setup: cli.NoFlags(func(a *cli.App, _ []string) error {
			a.Printf("Galactic Dynasty %s (%s/%s)\n", a.Build.Version, runtime.GOOS, runtime.GOARCH)
			return nil
		}),
	}
}
