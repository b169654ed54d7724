package sysop

import "runtime"

func versionCommand() command {
	return command{
		name:    "version",
		summary: "Print the program's version",
		setup: noFlags(func(a *app, _ []string) error {
			a.printf("Galactic Dynasty %s (%s/%s)\n", a.build.Version, runtime.GOOS, runtime.GOARCH)
			return nil
		}),
	}
}
