package data

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// markerName is the file that shows that a data folder has held a game.
const markerName = "gd.started"

// logSuffixes end the names of the files that SQLite keeps beside a database.
var logSuffixes = []string{"-wal", "-shm", "-journal"}

// ErrMissing marks a data folder that has lost its database.
var ErrMissing = errors.New("is missing")

func hadGame(dir string) bool { return exists(filepath.Join(dir, markerName)) || len(Backups(dir)) > 0 }

func markStarted(dir string) {
	if path := filepath.Join(dir, markerName); !exists(path) {
		// If this fails, the next command tries again.
		_ = os.WriteFile(path, []byte("A game was started here. If "+FileName+" goes missing, gd will not start another unasked.\n"), 0o666)
	}
}

// Missing reports whether a data folder has held a game, and has no database now.
func Missing(dir string) bool {
	traces := exists(Path(dir)) || hadGame(dir) || hasContent(Path(dir)+"-wal")
	return traces && lacksDatabase(dir)
}

// lacksDatabase must be asked after looking for a game's traces, or one that another process starts in between seems lost.
func lacksDatabase(dir string) bool {
	_, err := os.Stat(Path(dir))
	return errors.Is(err, os.ErrNotExist)
}

func missingError(dir string) error {
	return fmt.Errorf("%s %w, though there was a game here once. Put it back, or start a new game with gd reset; %s",
		Path(dir), ErrMissing, restoreAdvice(dir))
}

// StartAfresh gives a data folder whose database is missing an empty one. The newest
// backup of the lost game is renamed, so that the new game's never push it out.
func StartAfresh(dir string) error {
	if last, found := NewestGoodBackup(dir); found {
		if name, ok := parseBackupName(last); ok && name.why != Requested {
			kept := strings.TrimSuffix(last, string(name.why)+".db") + string(lastOfLostGame) + ".db"
			if err := renameDurably(last, kept); err != nil {
				return err
			}
		}
	}
	scratch, remove, err := Scratch(dir)
	if err != nil {
		return err
	}
	defer remove()
	s, err := Open(scratch)
	if err != nil {
		return err
	}
	return s.Install(dir)
}

// setAside renames those of the database's files that exist, and returns the new name that they share.
func setAside(dir string, now time.Time, suffixes ...string) (moved string, err error) {
	moved = freePath(Path(dir)+".damaged-", now, "")
	for _, suffix := range suffixes {
		if err := os.Rename(Path(dir)+suffix, moved+suffix); err != nil && !errors.Is(err, os.ErrNotExist) {
			return "", err
		}
	}
	return moved, nil
}

// connections counts this process's connections to each database. While there is one, only
// SQLite may open the file: closing any handle on it would drop all of the process's locks.
var connections = struct {
	sync.Mutex
	to map[string]int
}{to: map[string]int{}}

func countConnection(path string, change int) {
	connections.Lock()
	defer connections.Unlock()
	connections.to[path] += change
	if connections.to[path] == 0 {
		delete(connections.to, path)
	}
}

// hasForeignLog reports whether a backup was copied over the database, and the write-ahead log of
// the replaced game is still there. SQLite would mix the two. A backup's header says that it has no log.
func hasForeignLog(dir string) bool {
	connections.Lock()
	defer connections.Unlock()
	if connections.to[Path(dir)] > 0 || !hasContent(Path(dir)+"-wal") {
		return false
	}
	file, err := os.Open(Path(dir))
	if err != nil {
		return false
	}
	defer file.Close()
	const writeVersion, withoutLog = 18, 1
	var header [writeVersion + 1]byte
	_, err = io.ReadFull(file, header[:])
	return err == nil && header[writeVersion] == withoutLog
}
