package data

import (
	"os"
	"path/filepath"
)

// displayMarkName is a file that exists only while no player has chosen a display of their own. A door may then draw
// its title before it has opened the database. The file is changed under the writer's lock, and is safe to delete.
const displayMarkName = "gd.auto-display"

// NoDisplayChosen reports whether the game in dir is known to leave every caller's display to their BBS.
func NoDisplayChosen(dir string) bool { return exists(filepath.Join(dir, displayMarkName)) }

// MarkIfNoDisplayChosen makes NoDisplayChosen true, if it is so.
func (t *Tx) MarkIfNoDisplayChosen() error {
	if NoDisplayChosen(t.store.dir) {
		return nil
	}
	chosen, err := t.number(`SELECT EXISTS (SELECT 1 FROM players WHERE instr(record, '"prefs":'))`)
	if err == nil && chosen == 0 {
		_ = os.WriteFile(filepath.Join(t.store.dir, displayMarkName), nil, 0o666) // without it the title is only later
	}
	return err
}

func dropDisplayMark(dir string) {
	_ = os.Remove(filepath.Join(dir, displayMarkName)) // usually there is none
}
