package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// NotFoundError says that there is no gd.toml in any of the usual places.
type NotFoundError struct {
	Looked []string
}

func (e *NotFoundError) Error() string {
	return "no " + FileName + " found; looked for " + strings.Join(e.Looked, " and ")
}

// Find returns the configuration's path: the one named, by the caller or else by
// $GD_CONFIG, or gd.toml in the current folder, or beside the program.
// A named folder stands for the gd.toml in it.
func Find(named string) (string, error) {
	if named == "" {
		named = os.Getenv("GD_CONFIG")
	}
	if named != "" {
		if info, err := os.Stat(named); err == nil && info.IsDir() {
			return filepath.Join(named, FileName), nil
		}
		return named, nil
	}
	var looked []string
	if dir, err := os.Getwd(); err == nil {
		looked = append(looked, filepath.Join(dir, FileName))
	}
	if program, err := os.Executable(); err == nil {
		looked = append(looked, filepath.Join(filepath.Dir(program), FileName))
	}
	for _, path := range looked {
		// An unreadable file counts as found, so that loading it reports why it cannot be read.
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, nil
		}
	}
	return "", &NotFoundError{Looked: slices.Compact(looked)}
}

// UserDataDir is where a game with no gd.toml is kept.
func UserDataDir() (string, error) {
	base := os.Getenv("XDG_DATA_HOME")
	if runtime.GOOS == "windows" {
		base = os.Getenv("LocalAppData")
	}
	if !filepath.IsAbs(base) {
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf(`no %s and no home folder to keep the game in (%w); run "gd init" in a folder for it`,
				FileName, err)
		}
		base = filepath.Join(home, ".local", "share")
	}
	return filepath.Join(base, "galactic-dynasty"), nil
}
