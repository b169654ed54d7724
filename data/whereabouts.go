package data

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Whereabouts is kept beside a configuration file, so that it outlives the data folder.
type Whereabouts struct {
	Dir string // of the last game; "" if there has been none
	// Disposable says that the game played alone in a plain folder beside the file. Such
	// a folder cannot fail to be mounted, and deleting it is a way to start again.
	Disposable bool
}

const (
	disposableLine = "The game is in that folder."
	guardedLine    = "The game is in that folder. If it goes missing, gd will not start another unasked."
)

func whereaboutsFile(configPath string) string { return configPath + ".started" }

// ReadWhereabouts returns those of a configuration file, whose path may be "".
func ReadWhereabouts(configPath string) Whereabouts {
	if configPath == "" {
		return Whereabouts{}
	}
	file, err := os.Open(whereaboutsFile(configPath))
	if err != nil {
		return Whereabouts{}
	}
	defer file.Close()
	const limit = 8 << 10
	start, _ := io.ReadAll(io.LimitReader(file, limit))
	dir, rest, _ := strings.Cut(string(start), "\n")
	return Whereabouts{Dir: dir, Disposable: rest == disposableLine+"\n"}
}

// NoteWhereabouts records the folder of a game that is open. Others rely on a game that is in a league or has callers'
// accounts. A sealed league is known here by its keys.
func NoteWhereabouts(configPath, dir string, reliedOn bool) {
	now := Whereabouts{Dir: dir}
	now.Disposable = !reliedOn && !exists(filepath.Join(dir, "keys")) && isPlainlyWithin(dir, filepath.Dir(configPath))
	if configPath == "" || ReadWhereabouts(configPath) == now {
		return
	}
	line := guardedLine
	if now.Disposable {
		line = disposableLine
	}
	_ = os.WriteFile(whereaboutsFile(configPath), []byte(dir+"\n"+line+"\n"), 0o666) // this user may not write there
}

// isPlainlyWithin reports whether dir is directly in parent, and neither a link nor another disk.
func isPlainlyWithin(dir, parent string) bool {
	own, ownErr := os.Lstat(dir)
	above, aboveErr := os.Stat(filepath.Dir(dir))
	wanted, err := os.Stat(parent)
	return errors.Join(ownErr, aboveErr, err) == nil && own.Mode().Type() == os.ModeDir && os.SameFile(above, wanted) &&
		onOneDisk(own, above)
}

// ForgetWhereabouts is for a configuration file that has just been made, whatever had its name before.
func ForgetWhereabouts(configPath string) { _ = os.Remove(whereaboutsFile(configPath)) }

// MissingError returns an ErrMissing if dir has no database, and a new game there could be taken for the old one.
func MissingError(dir, configPath string) error {
	if Missing(dir) {
		return missingError(dir)
	}
	former := ReadWhereabouts(configPath)
	if former.Dir == "" || former.Disposable && former.Dir == dir || !lacksDatabase(dir) {
		return nil
	}
	return fmt.Errorf("%s %w, though this board had a game in %s. Mount its disk, put the folder back or correct bbs.data_dir; "+
		"or else give gd restore a copy of your own, or start a new game with gd reset", Path(dir), ErrMissing, former.Dir)
}
