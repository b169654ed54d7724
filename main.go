// Command gd is Galactic Dynasty, an InterBBS door game, and its sysop's tools.
package main

import (
	_ "embed"
	"os"

	"galacticdynasty/gd/sysop"
	"galacticdynasty/gd/sysop/cli"
)

// A release build sets this with -ldflags "-X main.version=...".
var version = "2.0.0"

//go:embed gd.toml
var defaultConfig string

func main() {
	os.Exit(sysop.Main(cli.Build{Version: version, DefaultConfig: defaultConfig}, os.Args[1:]))
}
