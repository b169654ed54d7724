// Package chamber convenes a caller's council, and reads the sysop's own dilemmas.
//
// The package is the program's own and may change.
package chamber

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"galacticdynasty/gd/data"
	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/galaxy/engine"
	"galacticdynasty/gd/game"
	"galacticdynasty/gd/game/council"
)

// Limits on the sysop's folder. config.ReadText limits each file.
const (
	maxFiles = 100
	maxBytes = 1 << 20
)

// Read returns the game's dilemmas with the sound ones in the folder, which need not exist, and each mistake found there.
func Read(dir string) (book council.Book, mistakes []error) {
	files, mistakes := readFolder(dir)
	book, unsound := council.BuiltIn().With(files)
	for _, m := range unsound {
		if m.Syntax == nil {
			mistakes = append(mistakes, m)
			continue
		}
		file := files[slices.IndexFunc(files, func(f council.File) bool { return f.Name == m.File })]
		mistakes = append(mistakes, config.ExplainTOML(file.Name, file.Text, m.Syntax))
	}
	return book, mistakes
}

// isDilemmas passes over hidden files, such as an editor's. Notepad adds .txt to a name unasked.
func isDilemmas(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".toml")
}

func readFolder(dir string) (files []council.File, mistakes []error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, []error{fmt.Errorf("%w; it must be a folder that the game can read", err)}
	}
	size := 0
	for n, entry := range slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !isDilemmas(e.Name()) }) {
		path := filepath.Join(dir, entry.Name())
		text, err := readFile(path)
		if size += len(text); n >= maxFiles || size > maxBytes {
			return files, append(mistakes, fmt.Errorf("%s and the files after it are over the folder's limit of %d files and %d MiB; "+
				"take some out", path, maxFiles, maxBytes>>20))
		}
		if err != nil {
			mistakes = append(mistakes, err)
		} else {
			files = append(files, council.File{Name: path, Text: text})
		}
	}
	return files, mistakes
}

func readFile(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a named pipe would never end
		return "", fmt.Errorf("%s is not an ordinary file; remove it", path)
	}
	text, err := config.ReadText(path)
	if err != nil {
		return "", err
	}
	return text, config.GuardTOML(path, text)
}

// Convene draws the empire's dilemma from the book and saves it, unless the council has sat today or play is stopped.
// A league's boards must all play for the same stakes, so there it draws from the game's own.
func Convene(t *engine.Tx, e *data.Empire, playerID int64, book council.Book) error {
	state := t.State()
	if !state.CouncilDue(e.Empire) || t.Hold().Holds() {
		return nil
	}
	if t.InLeague() {
		book = council.BuiltIn()
	}
	player, err := t.DB.Player(playerID)
	if err != nil {
		return err
	}
	matter := book.Draw(&council.Realm{State: state, Empire: e.Empire}, player.Dilemmas, t.Dice)
	if _, err := state.Apply(e.Empire, game.Convene{Matter: matter}, t.Dice, t.Now); err != nil || matter == nil {
		return err
	}
	player.Dilemmas = append(state.StillFresh(player.Dilemmas), game.Mark{ID: matter.ID, Day: state.Board.Day})
	return t.DB.SavePlayer(&player)
}
