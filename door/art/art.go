// Package art holds the game's CP437 pictures, and finds a sysop's replacements.
// It is the program's own and may change.
//
// The .ans files are the source, and any ANSI editor can change them. They use
// colour codes only, no blink, and at most 79 columns by 20 rows.
package art

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"galacticdynasty/gd/ansi"
)

// Name is a picture's file name without ".ans".
type Name string

// The pictures. Victory and Defeat leave room for a report beneath them.
const (
	Title   Name = "title"
	Victory Name = "victory"
	Defeat  Name = "defeat"

	Masthead   Name = "masthead"
	Coronation Name = "coronation"
)

// Names lists the pictures.
var Names = slices.Concat([]Name{Title, Victory, Defeat, Masthead, Coronation}, portraits(), crests(), battlePieces)

// The room that the pictures have, in cells. A long report leaves its picture fewer rows.
const (
	TitleRows      = 20
	reportRows     = 11
	MastheadRows   = 5
	CoronationRows = 13

	PortraitColumns, PortraitRows = 16, 8
	CrestColumns, CrestRows       = 10, 5
)

// The top left cell of the place in Coronation where the champion's crest is drawn, counted from 0.
const CoronationCrestX, CoronationCrestY = 35, 5

// Size is the room to draw the picture in.
func (n Name) Size() ansi.Size {
	switch {
	case n == Title:
		return ansi.Size{Columns: ansi.Columns, Rows: TitleRows}
	case n == Masthead:
		return ansi.Size{Columns: ansi.Width, Rows: MastheadRows}
	case n == Coronation:
		return ansi.Size{Columns: ansi.Width, Rows: CoronationRows}
	case strings.HasPrefix(string(n), portraitPrefix):
		return ansi.Size{Columns: PortraitColumns, Rows: PortraitRows}
	case strings.HasPrefix(string(n), battlePrefix):
		return battlePieceSize(n)
	case strings.HasPrefix(string(n), crestPrefix):
		return ansi.Size{Columns: CrestColumns, Rows: CrestRows}
	}
	return ansi.Size{Columns: ansi.Columns, Rows: reportRows}
}

// Rows is the height to draw the picture to.
func (n Name) Rows() int { return n.Size().Rows }

// MaxSize is the largest replacement that is read, in bytes.
const MaxSize = ansi.MaxArtSize

//go:embed *.ans
var builtIn embed.FS

// Own returns the game's own picture.
func Own(name Name) []byte {
	own, _ := builtIn.ReadFile(string(name) + ".ans") // every Name has a file
	return own
}

// Find returns the path of the sysop's picture if dir holds one, in any letter case, and otherwise "".
func Find(dir string, name Name) (string, error) {
	if dir == "" {
		return "", nil
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), string(name)+".ans") {
			return filepath.Join(dir, entry.Name()), nil
		}
	}
	return "", err
}

// Load returns the sysop's picture if dir holds one, and otherwise the game's own. With
// an error, which says why the sysop's cannot be used, it still returns the game's own.
func Load(dir string, name Name) ([]byte, error) {
	path, err := Find(dir, name)
	if path == "" {
		return Own(name), err
	}
	theirs, err := read(path)
	if err != nil {
		return Own(name), err
	}
	return theirs, nil
}

// parsed holds the game's own pictures, which all of a server's callers share.
var parsed = struct {
	sync.Mutex
	byName map[Name]*ansi.Art
}{byName: map[Name]*ansi.Art{}}

// OwnPicture is Own, parsed once. It must not be changed.
func OwnPicture(name Name) *ansi.Art {
	parsed.Lock()
	defer parsed.Unlock()
	if parsed.byName[name] == nil {
		parsed.byName[name], _ = ansi.ParseArt(Own(name)) // a test holds that it can be
	}
	return parsed.byName[name]
}

// Picture is Load, parsed. With an error about the sysop's file it still returns the game's own.
func Picture(dir string, name Name) (*ansi.Art, error) {
	file, err := Load(dir, name)
	if bytes.Equal(file, Own(name)) {
		return OwnPicture(name), err
	}
	picture, unusable := ansi.ParseArt(file)
	if unusable != nil {
		return OwnPicture(name), unusable
	}
	return picture, err
}

func read(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a named pipe would never end
		return nil, fmt.Errorf("%s is not an ordinary file; put the picture there, or remove it", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	content, err := io.ReadAll(io.LimitReader(f, MaxSize+1))
	if len(content) > MaxSize {
		return nil, fmt.Errorf("%s is over %d KiB; cut it down to one screen", path, MaxSize>>10)
	}
	return content, err
}
