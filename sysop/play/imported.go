package play

import (
	"errors"
	"os"
	"time"

	"galacticdynasty/gd/door/dropfile"
	"galacticdynasty/gd/sysop/cli"
)

// freshFor is how long a dropfile that nobody named is taken for this call's. An older one is the last caller's.
const freshFor = time.Minute

// dropfileInFolder returns the dropfile that a BBS has just written in the current folder, as the
// original program expects when it is given none. It returns "" in a game that was not imported.
func dropfileInFolder(a *cli.App, node int) string {
	if a.Kit.Local {
		return ""
	}
	var path string
	call, err := dropfile.Read(".", node)
	if fault, ok := errors.AsType[*dropfile.Error](err); ok {
		path = fault.Path // a bad one must stop the call, and not let it in as the sysop
	} else if err == nil {
		path = call.Path
	}
	// The file's time is the system's, whatever GD_NOW says.
	info, err := os.Stat(path)
	if err != nil || info.IsDir() || time.Since(info.ModTime()).Abs() > freshFor || !a.GameIsImported() {
		return ""
	}
	return path
}
