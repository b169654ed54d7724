package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/data/legacy"
	"galacticdynasty/gd/galaxy"
)

// GameIsImported reports whether the board's game was taken over from the original program.
func (a *App) GameIsImported() bool { return isImported(a.ConfigFlag) }

// isImported says yes when a fault hides the answer. The command then meets that fault and reports it,
// where it would otherwise blame a menu entry that is sound.
func isImported(configFlag string) bool {
	path, err := config.Find(configFlag)
	if err != nil {
		return false
	}
	cfg, err := config.Load(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	imported, err := galaxy.IsImported(cfg)
	return imported || err != nil
}

// RefuseOldGame fails if there is no game of ours, and a new one would stand in for a game of the original.
// That is looked for beside gd.toml or, if there is none, wherever gd.toml was looked for.
func (a *App) RefuseOldGame() error {
	if cfg := a.Config; cfg != nil && (galaxy.Exists(cfg) || galaxy.Missing(cfg)) {
		return nil
	}
	if a.Config != nil && a.Config.Path != "" {
		return OldGameBeside(a.Config.Path)
	}
	_, err := config.Find(a.ConfigFlag)
	if none, ok := errors.AsType[*config.NotFoundError](err); ok {
		return OldGameBeside(none.Looked...)
	}
	return nil
}

// OldGameBeside returns an error that says to import, if the original's game is in the folder of any of these files.
func OldGameBeside(paths ...string) error {
	for _, path := range paths {
		if dir := filepath.Dir(path); legacy.Present(dir) {
			return fmt.Errorf(`%s holds a game of the original Galactic Dynasty; to keep its empires, run "gd import ." there. `+
				"To start afresh instead, move galactic.ini and users.db3 away", dir)
		}
	}
	return nil
}
