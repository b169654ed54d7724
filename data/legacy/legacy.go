// Package legacy reads an install of the original Galactic Dynasty. It changes none of its files.
//
// It is the program's own package and may change.
package legacy

import (
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"galacticdynasty/gd/data/config"
	"galacticdynasty/gd/game"
)

// Install is everything that the original kept.
type Install struct {
	Dir string
	Settings
	Counter *Counter // nil if it never wrote a packet
	Empires []Empire
	Mail    []Mail // oldest first
	Scores  []Score
	// Notes tell the sysop of anything that was guessed or left behind.
	Notes []string
}

// Settings is galactic.ini, BBS.CFG and the game id. Folders are as written.
type Settings struct {
	TurnsPerDay       int
	TurnsInProtection int
	Enabled           bool
	Name              string
	Format            string
	League            uint32
	Node              int
	GameID            uint32
	Inbox             string
	DefaultOutbox     string
	Links             []config.Link // each other board once
}

// Counter is the original's position in its sequence of packet file names.
type Counter struct{ Minute, Next int }

// Empire is one player. Its name, like every empire's here, is the bytes that packets carry.
type Empire struct {
	Name     string
	RealName string // at most 35 characters, in the original's own letter case
	Handle   string // the same; empty for some dropfiles
	game.Holdings
	TurnsLeft  int64
	TotalTurns int64
	LastScore  int64 // as last sent to the league
	LastPlayed time.Time
}

// Mail is one message to a local empire.
type Mail struct {
	To   string
	From string // empty for the game's own
	Node int    // the sender's board; 0 is this one
	Sent time.Time
	Seen bool
	Body string
}

// Score is an empire on another board.
type Score struct {
	Node  int
	Name  string
	Score int64
	At    time.Time
}

// Present reports whether dir holds an install. The original runs without either file.
func Present(dir string) bool {
	in := &Install{Dir: dir}
	if _, found := in.Find(iniName); found {
		return true
	}
	// Other programs have a users.db3 too.
	path, found := in.Find("users.db3")
	return found && scanTable(path, "users", []column{text("gamename", new(string))}, func() {}) == nil
}

// Read reads the install in dir.
func Read(dir string) (*Install, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if !Present(dir) {
		return nil, fmt.Errorf("no galactic.ini in %s, and no users.db3 of the original's; name the folder that it runs in", dir)
	}
	in := &Install{Dir: dir}
	for _, read := range []func() error{in.readINI, in.readLinks, in.readGameID, in.readCounter,
		in.readEmpires, in.readLocalMail, in.readLeagueMail, in.readScores} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(in.Mail, func(a, b Mail) int { return a.Sent.Compare(b.Sent) })
	return in, nil
}

func (in *Install) notef(format string, args ...any) {
	in.Notes = append(in.Notes, fmt.Sprintf(format, args...))
}

// Find looks for a file in any letter case, as an install copied from Windows needs.
func (in *Install) Find(name string) (path string, found bool) {
	path = filepath.Join(in.Dir, name)
	if _, err := os.Lstat(path); err == nil {
		return path, true
	}
	entries, _ := os.ReadDir(in.Dir)
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(in.Dir, entry.Name()), true
		}
	}
	return path, false
}

// readWords reads a file of count little-endian integers. It returns none if there is no such file.
func (in *Install) readWords(name string, count int) ([]uint32, error) {
	path, found := in.Find(name)
	if !found {
		return nil, nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	words := make([]uint32, count)
	if err := binary.Read(io.LimitReader(f, int64(4*count)), binary.LittleEndian, words); err != nil {
		in.notef("%s is cut short and was not used", path)
		return nil, nil
	}
	return words, nil
}

func (in *Install) readGameID() error {
	if in.Format != config.Format00009 {
		return nil
	}
	words, err := in.readWords("game_id.dat", 1)
	if words != nil {
		in.GameID = words[0]
	}
	return err
}

func (in *Install) readCounter() error {
	words, err := in.readWords("ibbssync.dat", 2)
	if words != nil {
		in.Counter = &Counter{Minute: int(words[0] & 0xffff), Next: int(min(words[1], 256))}
	}
	return err
}
